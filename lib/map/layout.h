/* Where each territory lies on the picture of the board. */
#pragma once

#include "game/setup.h"

enum {
    CARD_WIDTH = 120,
    CARD_HEIGHT = 68,
    /* Two centres are at least this far apart, one way or the other, to leave room for arrows. */
    PITCH_X = 164,
    PITCH_Y = 124,
};

struct point {
    int32_t x, y;
};

/* It serves every turn so far, since territories keep their index. Free it with g_free(). */
struct layout {
    struct point centres[TERRITORIES_MAX];
    bool known[TERRITORIES_MAX];
    /* From the GM's `at:` to pitches; the scale is 0 until two of them differ. */
    double origin_x, origin_y, scale;
};

/* The places in `memo` that still hold (none, once an `at:` was edited), then those of `at:`. */
struct layout *layout_recall(const struct setup *setup, const char *memo);
/* The input for Graphviz's neato, or NULL if the board needs none. */
char *layout_graph(const struct layout *layout, const struct setup *setup);
/* Places the rest, as `neato -Tplain` answered; what it left out goes beside its neighbours. */
void layout_finish(struct layout *layout, const struct setup *setup, const char *plain);
char *layout_memo(const struct layout *layout, const struct setup *setup);
