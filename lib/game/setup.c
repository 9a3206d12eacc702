#include "game/setup.h"

#include <string.h>

#include "base/text.h"
#include "base/when.h"

struct setup *setup_new(void)
{
    struct setup *setup = g_atomic_rc_box_new0(struct setup);
    TEXT_SET(setup->timezone, "UTC");
    setup->rules = (struct rules){.army_cost = 35,
                                  .garrison_cost = 25,
                                  .spaceport_cost = 5,
                                  .shield_cost = 10,
                                  .xelnaga_cost = 3,
                                  .xelnaga_step = 1,
                                  .last_turn = NONE,
                                  .arena = true};
    setup->replays = (struct replay_policy){
        .legacy_encoding = "CP1252", .clock_slack_s = 10 * MINUTE_S, .min_length_s = 2 * MINUTE_S};
    setup->schedule =
        (struct schedule){.closes_minute = {NONE, NONE, NONE}, .wait_for_import = true};
    setup->folders = (struct folders){.share = "share",
                                      .rescan_ms = 10 * 1000,
                                      .patience_ms = 5 * MINUTE_S * 1000,
                                      .inotify = true};
    return setup;
}

const struct setup *setup_ref(const struct setup *setup)
{
    return g_atomic_rc_box_acquire((struct setup *)setup);
}

void setup_unref(const struct setup *setup)
{
    if (setup != NULL)
        g_atomic_rc_box_release((struct setup *)setup);
}

void setup_release(const void *address_of_setup)
{
    setup_unref(*(const struct setup *const *)address_of_setup);
}

int32_t setup_faction(const struct setup *setup, const char *id)
{
    for (int32_t i = 0; i < setup->faction_count; i++) {
        if (strcmp(setup->factions[i].id, id) == 0)
            return i;
    }
    return NONE;
}

int32_t setup_territory(const struct setup *setup, const char *id)
{
    for (int32_t i = 0; i < setup->territory_count; i++) {
        if (strcmp(setup->territories[i].id, id) == 0)
            return i;
    }
    return NONE;
}

const char *setup_territory_name(const struct setup *setup, int32_t territory)
{
    const struct territory *land = &setup->territories[territory];
    if (land->name[0] != '\0')
        return land->name;
    const char *title = map_title(&land->map);
    g_autofree char *key = text_fold(title);
    for (int32_t i = 0; i < setup->territory_count; i++) {
        const struct territory *other = &setup->territories[i];
        if (i != territory && !other->retired &&
            (strcmp(other->id, key) == 0 || g_ascii_strcasecmp(map_title(&other->map), title) == 0))
            return land->map.name;
    }
    return title;
}

int32_t setup_capital_of(const struct setup *setup, int32_t territory)
{
    for (int32_t i = 0; i < setup->faction_count; i++) {
        if (setup->factions[i].capital == territory)
            return i;
    }
    return NONE;
}

bool setup_borders(const struct setup *setup, int32_t one, int32_t other)
{
    const struct territory *territory = &setup->territories[one];
    for (int32_t i = 0; i < territory->border_count; i++) {
        if (territory->borders[i] == other)
            return true;
    }
    return false;
}

int32_t map_unit_limit(const struct map *map)
{
    return (map->slots + 1) / 2;
}

int32_t territory_garrison_limit(const struct rules *rules, const struct territory *territory,
                                 bool is_capital)
{
    int32_t limit = territory->map.slots / 2;
    if (territory->max_garrisons != NONE)
        limit = MIN(limit, territory->max_garrisons);
    const bool keeps_a_seat =
        is_capital && rules->capital_garrisons == CAPITAL_GARRISONS_KEEP_A_SEAT;
    return keeps_a_seat ? MIN(limit, map_unit_limit(&territory->map) - 1) : limit;
}

const char *map_title(const struct map *map)
{
    const char *name = map->name;
    if (name[0] != '(' || !g_ascii_isdigit(name[1]) || name[2] != ')')
        return name;
    name += strlen("(5)");
    return name + strspn(name, " ");
}
