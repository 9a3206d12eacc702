/* The journal's entries: who did what, when and why. */
#pragma once

#include <jansson.h>

#include "game/records.h"
#include "text/screen.h"

/* `undone` marks one that a rewind or an amend has left behind. */
void log_show(struct screen *screen, int depth, const struct setup *setup,
              const struct entry *entry, bool undone);
json_t *log_json(const struct setup *setup, const struct entry *entry, bool undone);
/* Of entries on the current branch. */
json_t *log_array_json(const struct setup *setup, const GPtrArray *entries);
