/* What the journal shows of a post's orders, which may have reached the ledger in another way. */
#pragma once

#include "ledger/work.h"
#include "orders/thread.h"

/* `entries` are the journal's, at least from when the post was first written. */

/* Whether one of its orders has been given since in another way: directly, or in a pasted copy of
 * the post under another number. */
bool post_was_entered(const struct work *work, const GPtrArray *entries, const struct post *post);
/* Whether it had no orders when it was read, with `digest`, or only refused ones that are older
 * than its latest edit. */
bool post_was_fruitless(const GPtrArray *entries, const struct post *post, const char *digest);
/* Of struct order_line, whose texts stay the post's: its lines, less those that have been carried
 * out, from it or in another way. */
GArray *post_lines_not_run(const struct work *work, const GPtrArray *entries,
                           const struct post *post);
