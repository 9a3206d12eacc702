/* A territory's card on the board. */
#pragma once

#include "site/board.h"

/* Every card. They link nowhere if `page` is NULL. */
void svg_lands(GString *out, const struct page *page, const struct board_picture *picture);
