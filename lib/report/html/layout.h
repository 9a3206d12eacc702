/* Where each territory lies on the picture of the board. */
#pragma once

#include "game/setup.h"

struct point {
    int32_t x, y;
};

/* It serves every turn so far, since territories keep their index. Free it with g_free(). */
struct layout {
    struct point centres[TERRITORIES_MAX];
};
