/* A faction's screen. It offers what the rules say is legal. */
#pragma once

#include "console/form.h"
#include "ledger/views.h"
#include "map/layout.h"

struct play {
    const struct console *console;
    const struct turn_view *turn;
    const struct layout *layout;
    int32_t faction;
    const GArray *legal; /* of struct command; those of one kind and origin stand together */
    int32_t from, to;    /* picked on the map, or NONE */
};

char *page_play(const struct play *play);
