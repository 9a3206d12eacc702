/* The copies of one game, merged into one account of who went when. */
#pragma once

#include "referee/verdict.h"

enum {
    /* A winner's file ends longer than this after the last command of a player who was razed. */
    PLAYING_MS = 2000
};

struct departure {
    int64_t frame; /* REPLAY_NEVER for one who outstayed every copy */
    bool dropped;
    bool by_saving; /* no leave is recorded, but this player's copy ends here */
    const struct replay_moment *moment;
};

struct account {
    const struct replay *main;
    GPtrArray *agreeing; /* the main copy and those that are a part of it, longest first */
    GPtrArray *diverging;
    uint8_t savers;      /* players whose own copy is among the agreeing ones */
    uint8_t cut_off;     /* players whose copy was set aside: it shows the others dropping */
    int64_t diverges_at; /* the first frame at which another copy differs, or REPLAY_NEVER */
    struct departure departures[REPLAY_SLOTS];
};

void account_init(struct account *account, const GPtrArray *copies);
void account_clear(struct account *account);

/* Whether the copies agree until those players were out. ShieldBattery's differ afterwards. */
bool account_agrees_on(const struct account *account, uint8_t beaten);
/* The frame of their last command up to that moment, or 0. A command counts only if no copy
 * had diverged by then. */
int64_t account_last_command(const struct account *account, const struct replay_moment *moment,
                             uint8_t slots);

/* Orders departures: a saver goes after the leaves of the last frame, and INT64_MAX stayed. */
int64_t departure_rank(const struct departure *departure);
