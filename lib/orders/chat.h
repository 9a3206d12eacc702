/* A Discord message as a post. */
#pragma once

#include "orders/thread.h"

/* What follows the "!" of each line that is its author's own: not quoted, struck or shown as code.
 */
GPtrArray *chat_lines(const char *content);

/* A thread of one post, which is `like` with these orders. */
struct thread *chat_thread(const char *topic, const struct post *like, const GPtrArray *orders);

/* Whether a post's number is a message's id, which is too long for people to read. */
bool post_is_from_chat(int64_t number);
