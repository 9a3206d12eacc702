/* R17 and S33: the maps on which an arena may be played. */
#pragma once

#include "game/setup.h"

/* An array of struct map: the GM's own first, then the official ones. */
GArray *arena_maps(const struct setup *setup);
/* The names of a few of them, other ones for each `turn`. */
GPtrArray *arena_map_examples(const struct setup *setup, int32_t turn);
/* The legal map that a chooser means, by its file name or title, with or without "(3)" and the
 * extension. A refusal says why a map that exists is not allowed. */
bool arena_map_find(const struct setup *setup, const char *typed, struct map *map, GError **error);
