/* What players need to know to play an open battle. */
#pragma once

#include "game/state.h"

enum sheet_part {
    SHEET_HOSTING,
    SHEET_SIDES,
    SHEET_AFTERWARDS,
    SHEET_PARTS
};

const char *sheet_heading(enum sheet_part part);
/* Sentences, in an array that owns them. */
GPtrArray *sheet_lines(const struct state *state, const struct battle *battle,
                       enum sheet_part part);
/* All the parts, as plain lines ending in "\n". */
char *sheet_text(const struct state *state, const struct battle *battle);
