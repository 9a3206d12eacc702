#include "config/sections/names.h"

#include <string.h>

#include "base/pattern.h"
#include "base/text.h"
#include "game/official_maps.h"

enum {
    SLOTS_MIN = 2
};

bool field_id(struct field field, char id[ID_BYTES])
{
    if (!field_require(field) || !field_is_single(field))
        return false;
    g_autofree char *folded = text_fold(field.text);
    const size_t length = strspn(folded, G_CSET_a_2_z G_CSET_DIGITS "_-");
    if (folded[length] != '\0' || length >= ID_BYTES || !g_ascii_isalnum(folded[0]))
        return field_fault(field,
                           _("\"%s\" cannot be an id. Use up to %d letters, digits, - and _, a "
                             "letter or digit first, like high-noon."),
                           field.text, ID_BYTES - 1);
    if (strcmp(folded, "arena") == 0)
        return field_fault(field, _("The id \"arena\" is kept for the arena. Choose another."));
    return text_copy(id, ID_BYTES, folded);
}

/* 0 unless the official maps of that title agree. */
static int32_t official_slots(const char *title)
{
    int32_t found = 0;
    for (int32_t slots = SLOTS_MIN; slots <= SLOTS_MAX; slots++) {
        struct map map = {.slots = slots};
        TEXT_PRINT(map.name, "(%d)%s", (int)slots, title);
        if (official_map_find(&map) == NULL)
            continue;
        if (found != 0)
            return 0;
        found = slots;
    }
    return found;
}

/* A slip in an official map's name would make every replay played on it miss its battle. */
static void warn_of_near_miss(struct field field, const struct map *map)
{
    size_t count = 0;
    const struct official_map *official = official_maps(&count);
    g_autoptr(GPtrArray) names = g_ptr_array_new();
    const size_t length = strlen(map->name);
    for (size_t i = 0; i < count; i++) {
        const size_t other_length = strlen(official[i].map.name);
        const bool same_title = !g_ascii_strcasecmp(map_title(&official[i].map), map_title(map));
        if (same_title || (official[i].map.slots == map->slots && length <= other_length + 1 &&
                           other_length <= length + 1))
            g_ptr_array_add(names, (char *)map_title(&official[i].map));
    }
    g_ptr_array_add(names, NULL);
    const char *nearest = text_nearest(map_title(map), (const char *const *)names->pdata);
    for (size_t i = 0; nearest != NULL && i < count; i++)
        if (nearest == map_title(&official[i].map))
            field_warn(field,
                       _("%s is not an official map, but %s is. Correct the name if you meant that "
                         "one."),
                       map->name, official[i].map.name);
}

/* A fault, which names the official map that the title may be a slip for. */
static bool ask_for_slots(struct field field, const char *title)
{
    size_t count = 0;
    const struct official_map *official = official_maps(&count);
    g_autofree const char **titles = g_new0(const char *, count + 1);
    for (size_t i = 0; i < count; i++)
        titles[i] = map_title(&official[i].map);
    const char *nearest = text_nearest(title, titles);
    for (size_t i = 0; i < count; i++)
        if (nearest == titles[i])
            return field_fault(field,
                               _("The map \"%s\" needs its number of players in front, from 2 to "
                                 "8. Did you mean %s?"),
                               field.text, official[i].map.name);
    return field_fault(field,
                       _("The map \"%s\" needs its number of players in front, from 2 to 8. "
                         "Write it like (4)%s."),
                       field.text, title);
}

/* One official file has another number in its name than it has slots. */
static void take_official_slots(struct map *map)
{
    size_t count = 0;
    const struct official_map *official = official_maps(&count);
    for (size_t i = 0; i < count; i++)
        if (g_ascii_strcasecmp(official[i].map.name, map->name) == 0)
            map->slots = official[i].map.slots;
}

bool field_map(struct field field, struct map *map)
{
    /* The slots stand in front of the title or, as people also write it, after. */
    static struct pattern name = {
        .source = "^(?:\\( *([0-9]{1,4}) *\\) *)?(.*?)(?(1)|(?: *\\(([0-9])\\))?)(?:\\.sc[mx])?$"};
    if (!field_is_single(field))
        return false;
    g_auto(GStrv) groups = pattern_groups(&name, field.text);
    const char *title = groups != NULL ? groups[2] : "";
    if (title[0] == '\0' || strlen(title) >= NAME_BYTES - strlen("(8)"))
        return field_fault(field, _("This map's name is empty or too long. Write it like "
                                    "(5)Sandstorm."));
    const char *digits = groups[1][0] != '\0' ? groups[1] : groups[3];
    const int64_t slots =
        digits[0] != '\0' ? g_ascii_strtoll(digits, NULL, 10) : official_slots(title);
    if (slots < SLOTS_MIN || slots > SLOTS_MAX)
        return ask_for_slots(field, title);
    map->slots = (int32_t)slots;
    TEXT_PRINT(map->name, "(%d)%s", (int)slots, title);
    take_official_slots(map);
    if (official_map_find(map) == NULL)
        warn_of_near_miss(field, map);
    return true;
}

int32_t field_faction(struct field field, const char *typed, const struct setup *setup)
{
    g_autofree char *id = text_fold(typed);
    const int32_t faction = setup_faction(setup, id);
    if (faction != NONE)
        return faction;
    const char *ids[FACTIONS_MAX + 1] = {NULL};
    for (int32_t i = 0; i < setup->faction_count; i++)
        ids[i] = setup->factions[i].id;
    g_autofree char *cause = g_strdup_printf(_("No faction has the id \"%s\"."), typed);
    field_unknown(field, cause, typed, ids);
    return NONE;
}

int32_t field_territory(struct field field, const struct setup *setup)
{
    if (!field_is_single(field))
        return NONE;
    g_autofree char *id = text_fold(field.text);
    const int32_t territory = setup_territory(setup, id);
    if (territory != NONE && !setup->territories[territory].retired)
        return territory;
    const char *ids[TERRITORIES_MAX + 1] = {NULL};
    for (int32_t i = 0, count = 0; i < setup->territory_count; i++)
        if (!setup->territories[i].retired)
            ids[count++] = setup->territories[i].id;
    g_autofree char *cause = g_strdup_printf(
        _("\"%s\" names \"%s\", but no territory has that id."), field.key, field.text);
    field_unknown(field, cause, field.text, ids);
    return NONE;
}
