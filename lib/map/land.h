/* A territory's card on the board. */
#pragma once

#include "map/board.h"

/* Every card. They link nowhere if `root` is NULL. */
void svg_lands(GString *out, const char *root, const struct board_picture *picture);
