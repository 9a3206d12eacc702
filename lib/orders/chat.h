/* A Discord message as a post. */
#pragma once

#include "orders/thread.h"

/* Before the channel's id, in the topic of its posts. */
#define CHAT_TOPIC_PREFIX "discord:"

/* What follows the "!" of each line that is its author's own: not quoted, struck or shown as code.
 */
GPtrArray *chat_lines(const char *content);

/* A thread of one post, which is `like` with these orders. */
struct thread *chat_thread(const char *topic, const struct post *like, const GPtrArray *orders);
