/* The Discord channel as a source of posts. */
#pragma once

#include "ledger/campaign.h"
#include "orders/thread.h"

/* Plays what is due up to `read_until`, and `post` unless that is NULL. A post that must stay
 * unread for now gets no answers, and the remarks say why. */
struct effects *campaign_read_chat(struct campaign *campaign, const struct request *request,
                                   const struct post *post, int64_t read_until, GError **error);
