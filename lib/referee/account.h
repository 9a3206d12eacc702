/* The copies of one game, merged into one account of who went when. */
#pragma once

#include "referee/verdict.h"

struct departure {
    int64_t frame; /* REPLAY_NEVER for one who outstayed every copy */
    bool dropped;
    bool by_saving; /* no leave is recorded, but this player's copy ends here */
    const struct replay_moment *moment;
};

struct account {
    const struct replay *main;
    GPtrArray *agreeing; /* the main copy and those that are a part of it, longest first */
    uint8_t cut_off;     /* players whose copy was set aside: it shows the others dropping */
    int64_t diverges_at; /* the first frame at which another copy differs, or REPLAY_NEVER */
    struct departure departures[REPLAY_SLOTS];
};

void account_init(struct account *account, const GPtrArray *copies);
void account_clear(struct account *account);

/* Orders departures: a saver goes after the leaves of the last frame, and INT64_MAX stayed. */
int64_t departure_rank(const struct departure *departure);
