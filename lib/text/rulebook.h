/* The rules in force, with this campaign's prices and how to write orders: the forum's first post.
 */
#pragma once

#include "game/state.h"
#include "text/writer.h"

/* The caller's to free. */
char *rulebook_write(const struct state *state, enum markup markup);
