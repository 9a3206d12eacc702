/* The channel as a source of orders. */
#pragma once

#include "discord_read.h"
#include "reply.h"

/* Tells the ledger that nothing written before `time` is left to read, which closes what is due. */
bool chat_read_until(struct campaign *campaign, int64_t time, GError **error);
/* Plays a message's `orders` and queues the reply. Fails with STATUS_WAITING, and the reason, if
 * they are to be given again later. */
bool chat_orders(struct campaign *campaign, const struct chat_message *message,
                 const GPtrArray *orders, const struct reply *reply, GError **error);
