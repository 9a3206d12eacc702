#include "game/official_maps.h"

#include <string.h>

#include "base/text.h"

extern const char official_maps_tsv[];

enum column {
    COLUMN_FOLDER,
    COLUMN_FILE,
    COLUMN_SLOTS,
    COLUMN_TITLE,
    COLUMN_SHA256,
    COLUMNS
};

static gpointer read_table(gpointer unused G_GNUC_UNUSED)
{
    GArray *rows = g_array_new(FALSE, TRUE, sizeof(struct official_map));
    g_auto(GStrv) lines = g_strsplit(official_maps_tsv, "\n", -1);
    for (char **line = lines + 1; *line != NULL && **line != '\0'; line++) {
        /* The row keeps the cells' text for the life of the process. */
        g_autofree char **cells = g_strsplit(*line, "\t", COLUMNS);
        g_autofree char *slots = cells[COLUMN_SLOTS];
        struct official_map row = {
            .map.slots = (int32_t)g_ascii_strtoll(slots, NULL, 10),
            .folder = cells[COLUMN_FOLDER],
            .file = cells[COLUMN_FILE],
            .title = cells[COLUMN_TITLE],
            .sha256 = cells[COLUMN_SHA256],
        };
        TEXT_SET(row.map.name, row.file);
        *strrchr(row.map.name, '.') = '\0';
        g_array_append_val(rows, row);
    }
    return rows;
}

const struct official_map *official_maps(size_t *count)
{
    static GOnce once = G_ONCE_INIT;
    const GArray *rows = g_once(&once, read_table, NULL);
    *count = rows->len;
    return &g_array_index(rows, struct official_map, 0);
}

/* The list's names are plain ASCII, so a folded key compares with them without folding them. */
static bool is_called(const struct official_map *official, int32_t slots, const char *key)
{
    return official->map.slots == slots &&
           (g_ascii_strcasecmp(map_title(&official->map), key) == 0 ||
            g_ascii_strcasecmp(official->title, key) == 0);
}

bool official_map_is(const struct official_map *official, const struct map *map)
{
    if (official->map.slots != map->slots)
        return false;
    g_autofree char *key = text_fold(map_title(map));
    return is_called(official, map->slots, key);
}

const struct official_map *official_map_find(const struct map *map)
{
    g_autofree char *key = text_fold(map_title(map));
    size_t count = 0;
    const struct official_map *rows = official_maps(&count);
    for (size_t i = 0; i < count; i++) {
        if (is_called(&rows[i], map->slots, key))
            return &rows[i];
    }
    return NULL;
}
