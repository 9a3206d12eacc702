/* Rows that several files of this folder read or write. */
#pragma once

#include "store/sql.h"

#define ENTRY_COLUMNS                                                                              \
    "e.id, e.parent, e.time, e.turn, e.phase, e.actor, e.reason, e.gm_is_party, e.hash, "          \
    "e.format, e.setup, e.command, e.events"
GPtrArray *entries_from_rows(struct store *store, const char *sql, const struct value *values);

/* `sql` selects an entry, a state, and whether that state's checksum holds. */
struct state *state_from_row(struct store *store, const char *sql, const struct value *values);

#define REPLAY_FILE_COLUMNS                                                                        \
    "a.id, a.time, a.name, a.size, a.sha256, a.game_key, a.uploader, a.started_at, a.bundle, "     \
    "a.bundle_name, EXISTS (SELECT 1 FROM contents WHERE sha256 = a.sha256), "                     \
    "a.id IN (SELECT file FROM copies), o.turn, ifnull(o.outcome, 'none'), o.reason, o.battle, "   \
    "o.holds_up, o.unrelated, o.words"
#define REPLAY_FILE_TABLES " replay_files a LEFT JOIN outcomes o ON o.file = a.id "
read_row replay_file_from_row;

/* Applies `entry` to `state` and adds what it brings to the derived tables. */
void derive(struct store *store, const struct entry *entry, struct state *state);
/* Empty derived tables; with `scratch`, temporary ones that hide the ledger's own. */
void derived_reset(struct store *store, bool scratch);
/* Ends with NULL. */
extern const char *const DERIVED_TABLES[];
/* Folds the branch that ends at entry `id` into empty derived tables. */
struct state *derived_fold(struct store *store, int64_t id);
