/* One game against one battle, check by check. The first check that fails gives the outcome. */
#pragma once

#include "message/sentences/matching.h"
#include "referee/match.h"
#include "referee/seating.h"

struct trial {
    const struct state *state;
    const struct submission *submission;
    const struct cast *cast;
    const struct battle *battle;
    const struct map *map;
    struct seating seating;
    struct match *match; /* takes over the seating's verdict */
};

void trial_run(struct trial *trial);
