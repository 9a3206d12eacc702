/* Who the present phase still waits for. */
#pragma once

#include "game/state.h"
#include "text/document.h"

void awaited_describe(struct document *document, const struct state *state);
