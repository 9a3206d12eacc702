/* Following the topic of `forum.url`. */
#pragma once

#include "ledger/campaign.h"

struct forum *forum_new(struct campaign *campaign);
void forum_free(struct forum *forum);

/* Reads the last known page and those after it, hands in their replays and imports their posts.
 * False if the topic could not be read to its end, which it has told the GM. */
bool forum_round(struct forum *forum);
