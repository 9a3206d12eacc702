/* The rules in force, with this campaign's prices and how to write orders: the forum's first post.
 */
#pragma once

#include "game/state.h"
#include "text/document.h"

void rulebook_describe(struct document *document, const struct state *state);
