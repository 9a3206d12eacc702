/* Running the journal's commands again, under today's rules. */
#pragma once

#include "ledger/work.h"

/* Of int64_t: the entries of the current branch from `first` on. Refuses, naming where, if today's
 * rules do not give what those entries record; with `forced`, it only remarks on it. */
GArray *rerun_prepare(struct work *work, const struct entry *first, bool forced, GError **error);

/* Adds the events that the rules give for the entry's command, at the entry's time. */
bool rerun_decide(const struct state *state, struct entry *entry, GError **refusal);
/* Adds the events of `old` that no rule decides, less the judgments of the `spared` files (of
 * int64_t). */
void rerun_copy_bookkeeping(struct entry *entry, const struct entry *old, const GArray *spared);

/* Appends the entries `ids` again from index `from` on, and remarks on the orders that fare
 * otherwise. Refuses if a game that was really played has no place on the new branch. */
bool rerun_entries(struct work *work, const GArray *ids, guint from, const GArray *spared,
                   GError **error);

/* Goes back to just before an entry, takes `step` as of its time, and runs it and what followed
 * again. The old judgments of the `spared` files are left behind. */
bool rerun_with_step(struct work *work, int64_t id, work_step *step, const void *arguments,
                     const GArray *spared, GError **error);
