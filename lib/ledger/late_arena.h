/* The arena closes with the moves, at whatever time the posts are imported. A game that was played
 * before then counts even so, until the turn ends. */
#pragma once

#include "ledger/work.h"

/* Counts a file that has just been rejected, if it settles this turn's arena and undoes no order.
 */
bool late_arena_try(struct work *work, const struct replay_file *file);
