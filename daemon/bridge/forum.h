/* Following the topic of `forum.url`. */
#pragma once

#include "ledger/campaign.h"

struct forum *forum_new(struct campaign *campaign);
void forum_free(struct forum *forum);

/* A round has steps, so that another source's posts can be played between these. The first fetches
 * the last known page and those after it, if a topic is followed. */
void forum_fetch(struct forum *forum);
/* Whether they have come, and the round is not over. */
bool forum_has_pages(const struct forum *forum);
/* Hands in the replays and imports the posts that were written up to this time. */
void forum_play_until(struct forum *forum, int64_t time);
/* The same for the rest, unless that is done. False if the topic could not be read to its end,
 * which it has told the GM. */
bool forum_finish(struct forum *forum);
