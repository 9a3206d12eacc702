/* Answering the messages that a round has read, in the order in which they were written. */
#pragma once

#include "discord_read.h"
#include "forum.h"

/* Lowers the backlog's `settled` and `read_until` to before any message that has to wait. Sets
 * `trouble` if one waits for a download. A failure leaves the rest for the next round. */
bool chat_answer_backlog(struct campaign *campaign, struct discord_api *api, struct forum *forum,
                         struct backlog *backlog, GError **trouble, GError **error);
