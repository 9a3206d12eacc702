/* The journal's entries, a statement's lines, and what a command did. */
#pragma once

#include "ledger/views.h"
#include "json/values.h"

/* `undone` marks an entry that a rewind or an amend has left behind. */
json_t *log_json(const struct setup *setup, const struct entry *entry, bool undone);
/* Of entries on the current branch. */
json_t *log_array_json(const struct setup *setup, const GPtrArray *entries);
json_t *posting_json(const struct setup *setup, const struct posting *posting);
json_t *effects_json(const struct effects *effects, bool dry_run);
