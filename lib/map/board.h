/* The board as a picture. */
#pragma once

#include "ledger/views.h"
#include "map/layout.h"

enum highlight {
    HIGHLIGHT_NONE,
    HIGHLIGHT_CHOICE, /* it can be picked */
    HIGHLIGHT_CHOSEN
};

struct territory_mark {
    const char *href; /* as it is to stand in the page; or NULL */
    enum highlight highlight;
};

struct board_picture {
    const struct state *state;
    const struct layout *layout;
    const GPtrArray *entries;           /* whose moves are drawn as arrows; or NULL */
    const struct territory_mark *marks; /* one for each territory; NULL links land to its battle */
};

/* As the turn stands or, if another has followed, as it stood just before its end. */
struct board_picture board_of_turn(const struct turn_view *view, const struct layout *layout);

/* The fragment of a page's address that fits the map on the screen. */
#define WHOLE_MAP "whole-map"

/* A <figure> with its key. Each territory is a <g class="land" data-territory="ID">. `root` is the
 * way from the page to the root of the site. */
void html_board(GString *out, const char *root, const struct board_picture *picture);
/* A file that needs nothing else, with a title and a key. Marks are left out. */
char *svg_board(const struct board_picture *picture);
