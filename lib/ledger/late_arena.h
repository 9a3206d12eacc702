/* The arena closes with the moves, at whatever time the posts are imported. A game that was played
 * before then counts even so, until the turn ends. */
#pragma once

#include "ledger/work.h"

/* Judges the late games of this turn's arena together, as of its closing. One counts if that
 * undoes no order; the others say what stands in their way. */
bool late_arena_judge(struct work *work);
