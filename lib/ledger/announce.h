/* Writing announcements, in the transaction that causes them. ledger/announcements.h reads them. */
#pragma once

#include "ledger/work.h"
#include "store/outbox.h"

/* Whether it is told everything. Otherwise `notify:` hears of verdicts, holds and ends of turn. */
bool reader_hears_all(const struct setup *setup, enum reader reader);

/* What the work's entries bring, then what stands after them. */
void announce_work(struct work *work);
/* A reminder or a wait comes with the clock alone, so readers ask for these two. */
bool announce_is_behind(const struct work *work, enum reader reader);
void announce_standing(const struct work *work);

/* For the GM. `remedy` may be NULL. */
void announce_trouble(struct store *store, const struct state *state, struct message message,
                      const struct remedy *remedy);
/* Whether it has been overtaken, by a later end of turn or by another judgment. */
bool announcement_is_stale(struct store *store, const struct state *state,
                           const struct outbox_row *row, const struct event *event);
