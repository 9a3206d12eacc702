/* Closing one phase: what it waits for, and as of when. */
#pragma once

#include "ledger/work.h"

/* When a turn last ended, by the clock and not by the calendar. */
#define TURN_ENDED_MEMO "turn_ended_at"

/* When an import last closed phases, and how many of them no `advance` has asked for since. */
#define IMPORT_CLOSED_AT_MEMO "import_closed_at"
#define IMPORT_CLOSED_MEMO "import_closed"

/* These fail with STATUS_WAITING, and say for what. */
/* The posts up to `deadline` have been read or, if `done_counts`, every faction is done. */
bool closing_has_orders(const struct work *work, int64_t deadline, bool done_counts,
                        GError **error);
/* No held replay, dispute or unplayed battle needs the GM first. */
bool closing_is_clear(const struct work *work, GError **error);

/* Closes the present phase as of `time`. With `whole_deadline`, also the one that shares its
 * deadline. */
bool closing_close(struct work *work, int64_t time, bool whole_deadline, GError **error);
/* Tells of the later deadlines that had to move, if any. */
void closing_remark_deadlines(struct work *work);
