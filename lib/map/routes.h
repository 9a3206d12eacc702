/* The lines between territories: borders, and armies' moves. They bend round the cards in their
 * way, since a line that passes under a card reads as two borders. */
#pragma once

#include "map/board.h"

struct box {
    int32_t left, top, right, bottom;
};

/* All that lies under the cards. Widens `bounds` to take it in. */
void svg_routes(GString *out, const struct board_picture *picture, struct box *bounds);

void box_take_in(struct box *box, struct point centre, int32_t half_width, int32_t half_height);
