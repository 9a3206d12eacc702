/* Blizzard's stock melee maps, from etc/official-maps.tsv. */
#pragma once

#include <stddef.h>

#include "game/setup.h"

struct official_map {
    struct map map;
    const char *folder;
    const char *file;
    const char *title; /* in the game; differs from the file's name for some */
    const char *sha256;
};

/* One name may stand in several folders, with several hashes. */
const struct official_map *official_maps(size_t *count);
/* Whether this row is an edition of `map`: same slots, and its file name or title, case and
 * accents aside. */
bool official_map_is(const struct official_map *official, const struct map *map);
/* The first such row, or NULL. */
const struct official_map *official_map_find(const struct map *map);
