#include <string.h>

#include "base/pattern.h"
#include "base/text.h"
#include "config/campaign_file.h"
#include "config/sections/sections.h"
#include "game/words.h"
#include "message/sentences/actions.h"
#include "message/sentences/roster.h"

static void tell(GPtrArray *changes, struct message change)
{
    g_ptr_array_add(changes, g_memdup2(&change, sizeof change));
}

/* The players read these changes, and an address or a command may hold a password. */
static bool is_private(const char *key)
{
    static struct pattern private = {.source = "^(?:notify$|(?:forum|folders|discord)\\.)"};
    return pattern_matches(&private, key);
}

static void compare(const char *key, const char *before, const char *after, bool is_rule,
                    void *changes)
{
    if (strcmp(before, after) == 0)
        return;
    if (is_private(key)) {
        tell(changes, MESSAGE(MSG_PRIVATE_SETTING_CHANGES, key));
        return;
    }
    /* As YAML writes an empty value, which needs no translation. */
    tell(changes, MESSAGE(*(is_rule ? &MSG_RULE_CHANGES : &MSG_SETTING_CHANGES), key,
                          before[0] != '\0' ? before : "\"\"", after[0] != '\0' ? after : "\"\""));
}

/* `before` and `after` are the keys and values of one item of a list, from describe_*(). */
static void compare_item(GPtrArray *changes, const char *name, GPtrArray *before, GPtrArray *after)
{
    for (guint i = 0; i < before->len; i += 2) {
        g_autofree char *key = g_strdup_printf("%s (%s)", (const char *)before->pdata[i], name);
        compare(key, before->pdata[i + 1], after->pdata[i + 1], false, changes);
    }
    g_ptr_array_unref(before);
    g_ptr_array_unref(after);
}

static void add(GPtrArray *description, const char *key, const char *value)
{
    g_ptr_array_add(description, g_strdup(key));
    g_ptr_array_add(description, g_strdup(value));
}

static GPtrArray *describe_faction(const struct faction *faction)
{
    const char *names[DEPUTIES_MAX + 1] = {NULL};
    for (int32_t i = 0; i < faction->deputy_count; i++)
        names[i] = faction->deputies[i];
    g_autofree char *deputies = g_strjoinv(", ", (char **)names);
    GPtrArray *description = g_ptr_array_new_with_free_func(g_free);
    add(description, "name", faction->name);
    add(description, "race", RACE_CODES[faction->race]);
    add(description, "commander", faction->commander);
    add(description, "deputies", deputies);
    return description;
}

static GPtrArray *describe_territory(const struct territory *territory)
{
    char limit[NAME_BYTES] = "";
    char place[NAME_BYTES] = "";
    if (territory->max_garrisons != NONE)
        TEXT_PRINT(limit, "%d", (int)territory->max_garrisons);
    if (territory->placed)
        TEXT_PRINT(place, "[%g, %g]", territory->x, territory->y);
    GPtrArray *description = g_ptr_array_new_with_free_func(g_free);
    add(description, "name", territory->name);
    add(description, "map", territory->map.name);
    add(description, "bonus", territory->bonus != BONUS_NONE ? BONUS_CODES[territory->bonus] : "");
    add(description, "max_garrisons", limit);
    add(description, "at", place);
    return description;
}

static bool is_on_board(const struct setup *setup, int32_t territory)
{
    return territory < setup->territory_count && !setup->territories[territory].retired;
}

/* Each border that `one` has and `other` lacks. */
static void add_borders(GPtrArray *changes, const struct setup *one, const struct setup *other,
                        const struct sentence *change)
{
    for (int32_t from = 0; from < one->territory_count; from++) {
        const struct territory *territory = &one->territories[from];
        for (int32_t i = 0; i < territory->border_count; i++) {
            const int32_t to = territory->borders[i];
            if (from > to || (is_on_board(other, from) && setup_borders(other, from, to)))
                continue;
            tell(changes,
                 MESSAGE(*change, setup_territory_name(one, from), setup_territory_name(one, to)));
        }
    }
}

static void compare_boards(GPtrArray *changes, const struct setup *before,
                           const struct setup *after)
{
    for (int32_t i = 0; i < after->territory_count; i++) {
        const struct territory *territory = &after->territories[i];
        if (is_on_board(before, i) && is_on_board(after, i))
            compare_item(changes, setup_territory_name(before, i),
                         describe_territory(&before->territories[i]),
                         describe_territory(territory));
        else if (is_on_board(after, i))
            tell(changes,
                 MESSAGE(MSG_TERRITORY_JOINS, setup_territory_name(after, i), territory->map.name));
        else if (is_on_board(before, i))
            tell(changes, MESSAGE(MSG_TERRITORY_LEAVES, setup_territory_name(before, i)));
    }
    add_borders(changes, after, before, &MSG_BORDER_OPENS);
    add_borders(changes, before, after, &MSG_BORDER_CLOSES);
}

/* Each alias that `one` has and `other` lacks. */
static void add_aliases(GPtrArray *changes, const struct setup *one, const struct setup *other,
                        const struct sentence *change)
{
    for (int32_t i = 0; i < one->alias_count; i++) {
        const struct alias *alias = &one->aliases[i];
        bool shared = false;
        for (int32_t j = 0; j < other->alias_count; j++)
            shared = shared || (strcmp(alias->name, other->aliases[j].name) == 0 &&
                                strcmp(alias->other, other->aliases[j].other) == 0);
        if (!shared)
            tell(changes, MESSAGE(*change, alias->other, alias->name));
    }
}

GPtrArray *setup_changes(const struct setup *before, const struct setup *after)
{
    GPtrArray *changes = g_ptr_array_new_with_free_func(g_free);
    settings_compare(before, after, compare, changes);
    for (int32_t i = 0; i < before->faction_count; i++)
        compare_item(changes, before->factions[i].name, describe_faction(&before->factions[i]),
                     describe_faction(&after->factions[i]));
    for (int32_t i = before->faction_count; i < after->faction_count; i++)
        tell(changes,
             MESSAGE(MSG_FACTION_ADDED, after->factions[i].name, after->factions[i].commander));
    add_aliases(changes, after, before, &MSG_ALIAS_BEGINS);
    add_aliases(changes, before, after, &MSG_ALIAS_ENDS);
    compare_boards(changes, before, after);
    return changes;
}
