#include "game/arena_maps.h"

#include <string.h>

#include "base/text.h"
#include "game/official_maps.h"
#include "message/refusal.h"
#include "message/sentences/rules.h"

enum {
    EXAMPLES = 4
};

/* From the furthest from legal to legal, so that a refusal speaks of the best map of that name. */
enum standing {
    UNKNOWN,
    WRONG_FOLDER,
    WRONG_SIZE,
    ON_THE_BOARD,
    LEGAL
};

struct candidate {
    const struct map *map;
    const char *title;
    const char *folder; /* NULL for one of the GM's */
};

static GArray *candidates_new(const struct setup *setup)
{
    GArray *candidates = g_array_new(FALSE, FALSE, sizeof(struct candidate));
    for (int32_t i = 0; i < setup->arena_map_count; i++) {
        const struct candidate own = {&setup->arena_maps[i], map_title(&setup->arena_maps[i]),
                                      NULL};
        g_array_append_val(candidates, own);
    }
    size_t count = 0;
    const struct official_map *rows = official_maps(&count);
    for (size_t i = 0; i < count; i++) {
        const struct candidate official = {&rows[i].map, rows[i].title, rows[i].folder};
        g_array_append_val(candidates, official);
    }
    return candidates;
}

static char *key_of(int32_t slots, const char *title)
{
    g_autofree char *folded = text_fold(title);
    return g_strdup_printf("(%d)%s", (int)slots, folded);
}

static GHashTable *board_keys(const struct setup *setup)
{
    GHashTable *keys = g_hash_table_new_full(g_str_hash, g_str_equal, g_free, NULL);
    for (int32_t i = 0; i < setup->territory_count; i++) {
        const struct territory *territory = &setup->territories[i];
        if (!territory->retired)
            g_hash_table_add(keys, key_of(territory->map.slots, map_title(&territory->map)));
    }
    return keys;
}

static enum standing standing_of(const struct candidate *candidate, GHashTable *taken)
{
    const int32_t slots = candidate->map->slots;
    if (g_strcmp0(candidate->folder, "BroodWar/Allied") == 0 ||
        g_strcmp0(candidate->folder, "BroodWar/WebMaps") == 0)
        return WRONG_FOLDER;
    if (slots != 3 && slots != 6)
        return WRONG_SIZE;
    g_autofree char *by_name = key_of(slots, map_title(candidate->map));
    g_autofree char *by_title = key_of(slots, candidate->title);
    return g_hash_table_contains(taken, by_name) || g_hash_table_contains(taken, by_title)
               ? ON_THE_BOARD
               : LEGAL;
}

GArray *arena_maps(const struct setup *setup)
{
    g_autoptr(GArray) candidates = candidates_new(setup);
    g_autoptr(GHashTable) taken = board_keys(setup);
    GArray *maps = g_array_new(FALSE, FALSE, sizeof(struct map));
    for (guint i = 0; i < candidates->len; i++) {
        const struct candidate *candidate = &g_array_index(candidates, struct candidate, i);
        if (standing_of(candidate, taken) != LEGAL)
            continue;
        g_array_append_vals(maps, candidate->map, 1);
        /* Other editions of it are not listed again. */
        g_hash_table_add(taken, key_of(candidate->map->slots, map_title(candidate->map)));
    }
    return maps;
}

GPtrArray *arena_map_examples(const struct setup *setup, int32_t turn)
{
    g_autoptr(GArray) maps = arena_maps(setup);
    GPtrArray *names = g_ptr_array_new_with_free_func(g_free);
    const guint count = MIN(maps->len, EXAMPLES);
    for (guint i = 0; i < count; i++) {
        const guint spread = ((guint)turn + i * (maps->len / count)) % maps->len;
        g_ptr_array_add(names, g_strdup(g_array_index(maps, struct map, spread).name));
    }
    return names;
}

/* The folded title in "(3) Triad.scm". `slots` is NONE if they are not written. */
static char *typed_title(const char *typed, int32_t *slots)
{
    g_autofree char *key = text_fold(typed);
    if (g_str_has_suffix(key, ".scm") || g_str_has_suffix(key, ".scx"))
        key[strlen(key) - strlen(".scm")] = '\0';
    const bool sized = key[0] == '(' && g_ascii_isdigit(key[1]) && key[2] == ')';
    *slots = sized ? g_ascii_digit_value(key[1]) : NONE;
    return text_fold(sized ? key + strlen("(3)") : key);
}

static bool refuse_unknown(const struct setup *setup, const char *typed, const char *title,
                           GError **error)
{
    g_autoptr(GArray) maps = arena_maps(setup);
    g_autoptr(GPtrArray) titles = g_ptr_array_new();
    for (guint i = 0; i < maps->len; i++)
        g_ptr_array_add(titles, (gpointer)map_title(&g_array_index(maps, struct map, i)));
    g_ptr_array_add(titles, NULL);
    const char *nearest = text_nearest(title, (const char *const *)titles->pdata);
    if (nearest != NULL)
        return REFUSE(error, MSG_ARENA_MAP_MISSPELT, typed, nearest);
    g_autoptr(GPtrArray) others = arena_map_examples(setup, 0);
    return REFUSE(error, MSG_ARENA_MAP_UNKNOWN, typed, as_one_of(others));
}

bool arena_map_find(const struct setup *setup, const char *typed, struct map *map, GError **error)
{
    int32_t slots = NONE;
    g_autofree char *title = typed_title(typed, &slots);
    g_autoptr(GArray) candidates = candidates_new(setup);
    g_autoptr(GHashTable) taken = board_keys(setup);
    enum standing best = UNKNOWN;
    const char *folder = NULL;
    for (guint i = 0; i < candidates->len && best != LEGAL; i++) {
        const struct candidate *candidate = &g_array_index(candidates, struct candidate, i);
        if ((slots != NONE && slots != candidate->map->slots) ||
            !(text_same(title, map_title(candidate->map)) || text_same(title, candidate->title)))
            continue;
        const enum standing standing = standing_of(candidate, taken);
        if (standing > best) {
            best = standing;
            folder = candidate->folder;
            *map = *candidate->map;
        }
    }
    if (best == LEGAL)
        return true;
    if (best == UNKNOWN)
        return refuse_unknown(setup, typed, title, error);
    g_autoptr(GPtrArray) others = arena_map_examples(setup, 0);
    if (best == WRONG_FOLDER)
        return REFUSE(error, MSG_ARENA_MAP_FOLDER, map->name, folder, as_one_of(others));
    if (best == WRONG_SIZE)
        return REFUSE(error, MSG_ARENA_MAP_SLOTS, map->name, as_one_of(others));
    return REFUSE(error, MSG_ARENA_MAP_ON_BOARD, map->name, as_one_of(others));
}
