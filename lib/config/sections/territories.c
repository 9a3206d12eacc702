/* `territories`: the board. */
#include <math.h>
#include <stdlib.h>

#include "base/text.h"
#include "config/sections/names.h"
#include "config/sections/sections.h"
#include "game/official_maps.h"
#include "game/territory_names.h"
#include "game/words.h"

enum {
    CAPITAL_SLOTS_MIN = 4,
    CAPITAL_SLOTS_ADVISED = 6,
    COORDINATE_MAX = 100000
};

struct board {
    struct setup *setup;
    struct field items[TERRITORIES_MAX]; /* by index; absent for a retired territory */
    GHashTable *maps;                    /* a map's key to the id of its territory */
};

/* Gives the territory its index: the one it had, if the campaign has begun. */
static void enrol(struct board *board, struct field item)
{
    static const char *const keys[] = {"id",      "name",          "map", "capital_of", "bonus",
                                       "borders", "max_garrisons", "at",  NULL};
    struct setup *setup = board->setup;
    struct territory territory = {.max_garrisons = NONE};
    const struct field id = field_get(item, "id");
    if (!field_section(item, keys) || !field_id(id, territory.id))
        return;
    int32_t index = setup_territory(setup, territory.id);
    if (index != NONE && !setup->territories[index].retired) {
        field_fault(id, _("The id \"%s\" is already used on line %d. Rename one."), territory.id,
                    (int)board->items[index].line);
        return;
    }
    if (index == NONE && setup->territory_count == TERRITORIES_MAX) {
        field_fault(id,
                    _("A campaign has room for %d territories, those taken off the board "
                      "included. Use one of their ids again."),
                    TERRITORIES_MAX);
        return;
    }
    if (index == NONE)
        index = setup->territory_count++;
    setup->territories[index] = territory;
    board->items[index] = item;
}

static bool read_map(struct board *board, struct field field, struct territory *territory)
{
    if (!field_require(field) || !field_map(field, &territory->map))
        return false;
    const struct official_map *official = official_map_find(&territory->map);
    char *key = text_fold(official != NULL ? official->map.name : territory->map.name);
    const char *user = g_hash_table_lookup(board->maps, key);
    if (user != NULL)
        field_fault(field,
                    _("%s is already the map of %s, so a replay could not tell them apart. Give "
                      "each territory its own map."),
                    territory->map.name, user);
    g_hash_table_insert(board->maps, key, territory->id);
    return true;
}

static void read_capital(struct field field, struct setup *setup, int32_t index)
{
    const int32_t faction = field_is_single(field) ? field_faction(field, field.text, setup) : NONE;
    if (faction == NONE)
        return;
    struct faction *owner = &setup->factions[faction];
    const struct territory *territory = &setup->territories[index];
    if (owner->capital != NONE) {
        field_fault(field, _("%s already has a capital, %s. Keep one."), owner->id,
                    setup->territories[owner->capital].id);
        return;
    }
    owner->capital = index;
    if (territory->map.slots == 0)
        return;
    if (territory->map.slots < CAPITAL_SLOTS_MIN)
        field_fault(field,
                    _("The capital %s has only %d slots, so an attacker may find no seat (S34). "
                      "Give it a map of at least 4, or better 6."),
                    territory->id, (int)territory->map.slots);
    else if (territory->map.slots < CAPITAL_SLOTS_ADVISED)
        field_warn(field,
                   _("The capital %s has only %d slots, so the shield can repel every attack on it "
                     "(S34). A map of 6 or more avoids that."),
                   territory->id, (int)territory->map.slots);
}

static void warn_of_garrison_limit(struct field field, const struct setup *setup, int32_t index)
{
    const struct territory *territory = &setup->territories[index];
    const int32_t limit =
        territory_garrison_limit(&setup->rules, territory, setup_capital_of(setup, index) != NONE);
    if (territory->max_garrisons > limit)
        field_warn(field,
                   _("The capital %s keeps a place for an army, so its limit stays %d (S8). To "
                     "lift that, write \"capital_garrisons: half\" under \"rules\"."),
                   territory->id, (int)limit);
}

static bool read_coordinate(struct field field, double *value)
{
    if (field.text == NULL || field.text[0] == '\0')
        return false;
    char *end = NULL;
    *value = g_ascii_strtod(field.text, &end);
    return *end == '\0' && fabs(*value) <= COORDINATE_MAX;
}

static void read_place(struct field field, struct territory *territory)
{
    if (field.node == NULL)
        return;
    g_autoptr(GArray) items = field_items(field, BORDERS_MAX);
    territory->placed = items->len == 2 && read_coordinate(FIELD_AT(items, 0), &territory->x) &&
                        read_coordinate(FIELD_AT(items, 1), &territory->y);
    if (!territory->placed)
        field_fault(field,
                    _("\"at\" needs two numbers, across then down. Write it like [40, 25]."));
}

static void add_border(struct field field, struct setup *setup, int32_t from, int32_t to)
{
    struct territory *territory = &setup->territories[from];
    if (setup_borders(setup, from, to))
        return;
    if (territory->border_count == BORDERS_MAX) {
        field_fault(field, _("%s has more than %d borders. Take some out."), territory->id,
                    BORDERS_MAX);
        return;
    }
    /* Sorted, so that it does not matter at which end a border is written. */
    int32_t place = territory->border_count++;
    for (; place > 0 && territory->borders[place - 1] > to; place--)
        territory->borders[place] = territory->borders[place - 1];
    territory->borders[place] = to;
}

static void read_borders(struct field field, struct setup *setup, int32_t index)
{
    g_autoptr(GArray) items = field_items(field, BORDERS_MAX);
    for (guint i = 0; i < items->len; i++) {
        const struct field item = FIELD_AT(items, i);
        const int32_t other = field_territory(item, setup);
        if (other == index) {
            field_fault(item, _("%s cannot border itself. Take it out of its own list."),
                        setup->territories[index].id);
        } else if (other != NONE) {
            add_border(item, setup, index, other);
            add_border(item, setup, other, index);
        }
    }
}

static void read_territory(struct board *board, int32_t index)
{
    const struct field item = board->items[index];
    struct territory *territory = &board->setup->territories[index];
    FIELD_COPY(field_get(item, "name"), territory->name);
    if (read_map(board, field_get(item, "map"), territory))
        field_integer(field_get(item, "max_garrisons"), 0, territory->map.slots / 2,
                      &territory->max_garrisons);
    int32_t bonus = BONUS_NONE;
    field_choice(field_get(item, "bonus"), BONUS_CODES, &bonus);
    territory->bonus = (enum bonus)bonus;
    read_capital(field_get(item, "capital_of"), board->setup, index);
    warn_of_garrison_limit(field_get(item, "max_garrisons"), board->setup, index);
    read_place(field_get(item, "at"), territory);
    read_borders(field_get(item, "borders"), board->setup, index);
}

/* An order may give a territory's id, name or map, so a name must be none of another's. */
static void check_name(const struct board *board, int32_t index)
{
    const struct setup *setup = board->setup;
    const struct field field = field_get(board->items[index], "name");
    const char *name = setup->territories[index].name;
    g_autofree char *key = text_fold(name);
    for (int32_t i = 0; i < setup->territory_count && key[0] != '\0'; i++) {
        const struct territory *other = &setup->territories[i];
        const enum likeness likeness = i != index ? territory_likeness(other, key) : LIKENESS_NONE;
        if (likeness == LIKENESS_BUT_ARTICLE)
            field_warn(field,
                       _("Only an article tells \"%s\" from the id, name or map of %s, so a player "
                         "may order one for the other. Choose another name."),
                       name, other->id);
        else if (likeness != LIKENESS_NONE)
            field_fault(field,
                        _("\"%s\" is also the id, name or map of %s, so an order could mean "
                          "either. Choose another name."),
                        name, other->id);
    }
}

static void check_capitals(const struct board *board, struct field territories,
                           const struct setup *earlier)
{
    for (int32_t i = 0; i < board->setup->faction_count; i++) {
        struct faction *faction = &board->setup->factions[i];
        const int32_t before = earlier != NULL ? setup_faction(earlier, faction->id) : NONE;
        const int32_t kept = before != NONE ? earlier->factions[before].capital : faction->capital;
        /* A later faction may take this one's place. The rules see to it that the land is free. */
        if (faction->capital == NONE && kept != NONE && setup_capital_of(board->setup, kept) > i)
            faction->capital = kept;
        if (faction->capital != kept)
            field_fault(faction->capital != NONE ? board->items[faction->capital] : territories,
                        _("A capital cannot move or go once the campaign has begun. Keep "
                          "\"capital_of: %s\" on %s."),
                        faction->id, earlier->territories[kept].id);
        else if (faction->capital == NONE)
            field_fault(territories, _("%s has no capital. Add \"capital_of: %s\" to a territory."),
                        faction->id, faction->id);
    }
}

/* Marks all that can be reached from `from` as part of `region`, and counts it. */
static int32_t flood(const struct setup *setup, int32_t from, int32_t region, int32_t *regions)
{
    if (regions[from] != 0)
        return 0;
    regions[from] = region;
    int32_t count = 1;
    for (int32_t i = 0; i < setup->territories[from].border_count; i++)
        count += flood(setup, setup->territories[from].borders[i], region, regions);
    return count;
}

static void check_reachable(const struct board *board)
{
    const struct setup *setup = board->setup;
    int32_t regions[TERRITORIES_MAX] = {0};
    int32_t mainland = 0;
    int32_t mainland_size = 0;
    for (int32_t i = 0; i < setup->territory_count; i++) {
        const int32_t size = setup->territories[i].retired ? 0 : flood(setup, i, i + 1, regions);
        if (size > mainland_size) {
            mainland = i;
            mainland_size = size;
        }
    }
    for (int32_t i = 0; i < setup->territory_count; i++)
        if (!setup->territories[i].retired && regions[i] != regions[mainland])
            field_fault(board->items[i],
                        _("%s is unreachable: no chain of borders leads to it from %s. Add a "
                          "border that joins them."),
                        setup->territories[i].id, setup->territories[mainland].id);
}

void territories_read(struct field territories, struct setup *setup, const struct setup *earlier)
{
    if (!field_require(territories))
        return;
    const GArray *faults = territories.tree->faults;
    g_autoptr(GHashTable) maps = g_hash_table_new_full(g_str_hash, g_str_equal, g_free, NULL);
    struct board board = {.setup = setup, .maps = maps};
    for (int32_t i = 0; earlier != NULL && i < earlier->territory_count; i++) {
        struct territory *territory = &setup->territories[setup->territory_count++];
        *territory = earlier->territories[i];
        territory->retired = true;
        territory->bonus = BONUS_NONE;
        territory->border_count = 0;
    }
    g_autoptr(GArray) items = field_items(territories, TERRITORIES_MAX);
    for (guint i = 0; i < items->len; i++)
        enrol(&board, FIELD_AT(items, i));
    for (int32_t i = 0; i < setup->territory_count; i++)
        if (!setup->territories[i].retired)
            read_territory(&board, i);
    /* After another fault these would mostly be its echo. */
    if (faults->len > 0)
        return;
    check_capitals(&board, territories, earlier);
    check_reachable(&board);
    for (int32_t i = 0; i < setup->territory_count; i++)
        if (!setup->territories[i].retired)
            check_name(&board, i);
}
