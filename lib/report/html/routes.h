/* The lines between territories: borders, and armies' moves. They bend round the cards in their
 * way, since a line that passes under a card reads as two borders. */
#pragma once

#include "report/html/board.h"

struct box {
    int32_t left, top, right, bottom;
};

void svg_realms(GString *out, const struct board_picture *picture);
/* Each widens `bounds` to take in what it draws. */
void svg_borders(GString *out, const struct board_picture *picture, struct box *bounds);
void svg_moves(GString *out, const struct board_picture *picture, struct box *bounds);

void box_take_in(struct box *box, struct point centre, int32_t half_width, int32_t half_height);
