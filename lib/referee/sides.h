/* Who played, and with whom. */
#pragma once

#include "referee/account.h"

struct sides {
    uint8_t fighters; /* computers included */
    uint8_t computers;
    uint8_t seated_computers; /* those in a human's team, if the hints allow it */
    uint8_t watchers;
    int32_t count;
    uint8_t members[REPLAY_SLOTS];

    bool from_lobby;
    uint8_t lobby_mates[REPLAY_SLOTS];
    /* Alliances as they stood when the first of each two players went. */
    uint8_t allies[REPLAY_SLOTS];  /* in force */
    uint8_t offered[REPLAY_SLOTS]; /* from this slot, returned or not */
    uint8_t allied_opponents;      /* on different sides, or meant to be, and allied all the same */
    uint8_t split_partners;        /* on one team, or meant to be, and not fighting together */
};

struct sides sides_find(const struct account *account, const struct side_hints *hints);
/* Whether each two of `slots` were allied at that moment. */
bool sides_all_allied(const struct sides *sides, const struct replay_moment *moment, uint8_t slots);
