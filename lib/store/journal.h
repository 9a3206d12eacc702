/* The journal and the state that it folds to. All inside a transaction. */
#pragma once

#include "store/store.h"

/* Reads the newest state, unless it is the one that is loaded. Comes before any query. */
void journal_load(struct store *store);
/* What was last loaded or kept. It outlasts the transaction. */
const struct state *journal_state(const struct store *store);
int64_t journal_head(const struct store *store);

/* Writes `entry`, which gets its id and hash. Then reads it back, applies what was read to `state`
 * (that of its parent), updates the derived tables and checks the invariants. */
void journal_append(struct store *store, struct entry *entry, struct state *state);
/* Records the state after the last append; `changed` is false if it is the one that was loaded. */
void journal_save(struct store *store, const struct state *state, bool changed);
/* Once committed: spares the next transaction from reading it again. */
void journal_keep(struct store *store, const struct state *state, const struct entry *head);

/* Makes the derived tables those of the branch that ends at entry `id`, and returns its state.
 * The next entry is to have `id` as its parent. NULL on failure. */
struct state *journal_branch_at(struct store *store, int64_t id);

/* On any branch; NULL if there is none. */
struct entry *journal_entry(struct store *store, int64_t id);
/* Of int64_t: the current branch's entries after `id`. */
GArray *journal_ids_after(struct store *store, int64_t id);
/* The entry that opened a turn of the current branch, or 0. */
int64_t journal_turn_opener(struct store *store, int32_t turn);
/* The current branch's newest rewind, if no other has come since or it is of this turn; else 0.
 * Undoing an older one would leave whole turns behind. */
int64_t journal_undoable_rewind(struct store *store, int32_t turn);
/* Whether the current branch's last setup is the last that any branch brought. */
bool journal_has_newest_setup(struct store *store);
/* When an event of this kind, with this battle, unit, faction and territory, first happened on any
 * branch from `turn` on; `otherwise` if that is earlier. */
int64_t journal_first_time(struct store *store, int32_t turn, const struct event *like,
                           int64_t otherwise);
