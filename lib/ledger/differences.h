/* What changes for the players when history is mended. */
#pragma once

#include "ledger/work.h"

/* Of struct message: what a player would notice between two states. Empty if nothing. */
GArray *state_differences(const struct state *before, const struct state *after);
/* Tells the GM of those between `before` and the work's state, if there are any, after `heading`.
 */
void differences_remark(struct work *work, const struct state *before, struct message heading);
