/* What was read in forum pages and threads. */
#pragma once

#include "orders/thread.h"
#include "text/document.h"

/* `posts` is from threads_merge(). */
void posts_describe(struct document *document, const GPtrArray *posts, const char *zone);
