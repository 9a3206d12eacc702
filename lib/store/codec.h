/* The game's values as the JSON that the ledger holds. `setup` names the factions and territories.
 * Encoding gives NULL for text that is not UTF-8; decoding fails on anything out of shape. */
#pragma once

#include "game/records.h"

char *setup_encode(const struct setup *setup);
struct setup *setup_decode(const char *json);

char *state_encode(const struct state *state);
struct state *state_decode(const struct setup *setup, const char *json);

char *command_encode(const struct setup *setup, const struct command *command);
bool command_decode(const struct setup *setup, const char *json, int32_t format,
                    struct command *command);

char *events_encode(const struct setup *setup, const GArray *events);
/* Appends to `events`. */
bool events_decode(const struct setup *setup, const char *json, int32_t format, GArray *events);

/* Its message and remedy alone. */
char *judgment_words_encode(const struct judgment *judgment);
bool judgment_words_decode(const char *json, struct judgment *judgment);
