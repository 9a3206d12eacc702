/* A faction's screen, which offers what the rules say is legal; and that of its guests. */
#pragma once

#include "console/form.h"
#include "ledger/faction_view.h"
#include "map/layout.h"

struct play {
    const struct console *console;
    const struct faction_view *view;
    const struct turn_view *turn;
    const struct layout *layout;
    int32_t from, to; /* picked on the map, or NONE */
};

char *page_play(const struct play *play);
char *page_guest(const struct console *console);
