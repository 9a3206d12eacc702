/* Posts that were left to the GM, kept so that one can be allowed from Discord, with no page. */
#pragma once

#include "ledger/post.h"
#include "ledger/steps.h"

/* `lines` holds struct order_line. */
void left_post_keep(struct store *store, enum source source, const struct post *post,
                    const GArray *lines);
/* Plays the one whose number is the argument "post". */
action_step step_allow;
