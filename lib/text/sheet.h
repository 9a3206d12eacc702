/* What players need to know to play an open battle. */
#pragma once

#include "game/state.h"
#include "text/document.h"

/* It brings its headings, and no title. */
void sheet_describe(struct document *document, const struct state *state,
                    const struct battle *battle);
