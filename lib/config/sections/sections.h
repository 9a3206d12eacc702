/* The readers of campaign.yaml's sections, in the order they run. Each records its faults in the
 * YAML tree. `earlier` is the setup in force, or NULL for a campaign that has not begun. */
#pragma once

#include "config/yaml/field.h"
#include "game/setup.h"

void factions_read(struct field factions, struct setup *setup, const struct setup *earlier);
void aliases_read(struct field aliases, struct setup *setup);
/* The same for another section that lists players, each with values that `read` makes names of. */
typedef bool alias_reader(struct field field, char other[NAME_BYTES]);
void aliases_read_as(struct field aliases, alias_reader *read, struct setup *setup);
/* All the rest but the board and the start. */
void settings_read(struct field root, struct setup *setup);
void territories_read(struct field territories, struct setup *setup, const struct setup *earlier);
/* Needs a setup without faults. */
void start_read(struct field start, const struct setup *setup, int64_t now,
                struct position *position);

/* Calls `visit` with each setting's key, such as "rules.army_cost", and its value in both setups as
 * campaign.yaml would write it ("" for none). */
typedef void setting_visitor(const char *key, const char *before, const char *after, bool is_rule,
                             void *context);
void settings_compare(const struct setup *before, const struct setup *after, setting_visitor *visit,
                      void *context);
