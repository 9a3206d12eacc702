/* Posts that were left to the GM, kept so that one can be allowed without its page. */
#pragma once

#include "ledger/post.h"

/* `lines` holds struct order_line. */
void left_post_keep(struct store *store, enum source source, const struct post *post,
                    const GArray *lines);
