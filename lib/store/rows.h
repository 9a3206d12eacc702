/* Rows that several files of this folder read or write. */
#pragma once

#include "store/sql.h"

#define ENTRY_COLUMNS                                                                              \
    "e.id, e.parent, e.time, e.turn, e.phase, e.actor, e.reason, e.gm_is_party, e.hash, e.setup, " \
    "e.command, e.events"
GPtrArray *entries_from_rows(struct store *store, const char *sql, const struct value *values);

/* `sql` selects an entry, a state, and whether that state's checksum holds. */
struct state *state_from_row(struct store *store, const char *sql, const struct value *values);

#define REPLAY_FILE_COLUMNS                                                                        \
    "a.id, a.time, a.file, a.size, a.sha256, a.game_key, a.uploader, EXISTS (SELECT 1 FROM files " \
    "WHERE sha256 = a.sha256), ifnull(o.outcome, 'none'), o.reason, o.battle, o.text, o.remedy, "  \
    "o.holds_up, o.turn"
#define REPLAY_FILE_TABLES " arrivals a LEFT JOIN outcomes o ON o.arrival = a.id "
void replay_file_from_row(struct cursor *row, struct replay_file *file);

/* Applies `entry` to `state` and adds what it brings to the derived tables. */
void derive(struct store *store, const struct entry *entry, struct state *state);
/* Empty derived tables; with `scratch`, temporary ones that hide the ledger's own. */
void derived_reset(struct store *store, bool scratch);
/* Ends with NULL. */
extern const char *const DERIVED_TABLES[];
/* Folds the branch that ends at entry `id` into empty derived tables. */
struct state *derived_fold(struct store *store, int64_t id);
