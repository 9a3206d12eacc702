/* Posts that were left to the GM, kept so that one can be allowed without its page. */
#pragma once

#include "ledger/post.h"

/* `lines` holds struct order_line. */
void left_post_keep(const struct work *work, enum source source, const struct post *post,
                    const GArray *lines);
/* For each post that is read again, since it may have changed. It is then kept anew, or not. */
void left_post_forget(struct store *store, const struct post *post);
/* For a rewind, after which they have other lines to run. */
void left_posts_forget(struct store *store);
/* Of struct left_post: those that still wait, and were left in this turn or a later one. */
GArray *left_posts_since(struct store *store, int32_t turn);
