/* What becomes of each post that a source gives: known, left to the GM, or played. */
#pragma once

#include "ledger/post.h"

/* Answers and plays those of `posts` that are new. They come as threads_merge() gives them, with
 * their factions. `read_until` is how far they cover the source, or 0 if that is not known. */
bool posts_take(struct work *work, struct reading *reading, const GPtrArray *posts,
                int64_t read_until, GError **error);
