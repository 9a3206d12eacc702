/* Telling the GM of the forum, once, however often the bridge is started. Each goes to the log and
 * to the announcements. */
#pragma once

#include "ledger/campaign.h"

/* Nothing if `key` has been told before. `remedy` may be NULL. */
void forum_tell_once(struct campaign *campaign, const char *key, struct message message,
                     const struct remedy *remedy);
/* How a round ended: `failure` is NULL if it went well. A trouble is told as it begins. */
void forum_tell_outcome(struct campaign *campaign, const GError *failure);
/* What an import of this topic did, and what it left to the GM. */
void forum_tell_import(struct campaign *campaign, const char *topic, const struct effects *effects);
