/* Whether a game was played on a given map. */
#pragma once

#include "game/state.h"
#include "replay/replay.h"

enum map_fit {
    MAP_OTHER,
    MAP_OTHER_EDITION, /* an official title with a hash that is neither listed nor pinned */
    MAP_SAME,
};

enum map_fit map_fit(const struct state *state, const struct replay *replay, const struct map *map);
/* The territory's or the arena's map that it was played on, or NULL. */
const struct map *map_on_board(const struct state *state, const struct replay *replay);
/* Whether the game's map is some official map or one of the board's. */
bool map_is_recognised(const struct state *state, const struct replay *replay);
/* Whether its title is that of `map`, give or take a slip, a version or a league's tag. */
bool map_title_is_close(const struct replay *replay, const struct map *map);
