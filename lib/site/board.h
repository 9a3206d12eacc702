/* transitional */
#pragma once
#include "map/board.h"
#include "site/page.h"
#define html_board(out, page, picture) html_board(out, page_root(page), picture)
