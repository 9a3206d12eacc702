#include "referee/map_fit.h"

#include <string.h>

#include "base/text.h"
#include "game/official_maps.h"

enum {
    /* The header has 32 bytes for the title, and colour codes take some of them. */
    CUT_TITLE_BYTES = 28
};

/* Some authors put the slots in the title too, as in "(4)Charity". */
static char *title_key(const char *title)
{
    struct map bare = {.slots = 0};
    TEXT_SET(bare.name, title);
    return text_fold(map_title(&bare));
}

static bool has_title(const struct replay *replay, const char *title)
{
    g_autofree char *key = title_key(replay->map_title);
    g_autofree char *wanted = title_key(title);
    const bool may_be_cut = strlen(replay->map_title) >= CUT_TITLE_BYTES;
    return may_be_cut ? g_str_has_prefix(wanted, key) : strcmp(wanted, key) == 0;
}

/* With no `map`, whether the hash is listed at all. */
static bool is_official(const struct replay *replay, const struct map *map)
{
    size_t count = 0;
    const struct official_map *rows = official_maps(&count);
    for (size_t i = 0; i < count; i++) {
        if (strcmp(rows[i].sha256, replay->map_sha256) == 0 &&
            (map == NULL || official_map_is(&rows[i], map)))
            return true;
    }
    return false;
}

enum map_fit map_fit(const struct state *state, const struct replay *replay, const struct map *map)
{
    for (int32_t i = 0; i < state->pin_count; i++) {
        if (strcmp(state->pins[i].sha256, replay->map_sha256) == 0 &&
            text_same(state->pins[i].map, map->name))
            return MAP_SAME;
    }
    if (is_official(replay, NULL))
        return is_official(replay, map) ? MAP_SAME : MAP_OTHER;
    const struct official_map *official = official_map_find(map);
    if (official == NULL)
        return has_title(replay, map_title(map)) && replay->map_slots == map->slots ? MAP_SAME
                                                                                    : MAP_OTHER;
    return has_title(replay, official->title) || has_title(replay, map_title(&official->map))
               ? MAP_OTHER_EDITION
               : MAP_OTHER;
}

const struct map *map_on_board(const struct state *state, const struct replay *replay)
{
    for (int32_t i = 0; i < state->setup->territory_count; i++) {
        const struct territory *territory = &state->setup->territories[i];
        if (!territory->retired && map_fit(state, replay, &territory->map) != MAP_OTHER)
            return &territory->map;
    }
    const struct map *arena = &state->arena.map;
    return arena->slots > 0 && map_fit(state, replay, arena) != MAP_OTHER ? arena : NULL;
}

bool map_is_recognised(const struct state *state, const struct replay *replay)
{
    return is_official(replay, NULL) || map_on_board(state, replay) != NULL;
}

bool map_title_is_close(const struct replay *replay, const struct map *map)
{
    return text_nearest(map_title(map), (const char *const[]){replay->map_title, NULL}) != NULL;
}
