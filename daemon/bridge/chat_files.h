/* The replays and zips that are attached to a message. */
#pragma once

#include "discord_read.h"
#include "reply.h"

/* Downloads them, hands them in together and queues their receipts. After a failure nothing was
 * queued, and it is to be called again. */
bool chat_files(struct campaign *campaign, struct discord_api *api,
                const struct chat_message *message, const struct reply *reply, GError **error);
