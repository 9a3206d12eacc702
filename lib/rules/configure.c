/* Taking over an edited campaign.yaml without stranding anything that is on the board. */
#include <string.h>

#include "rules/rules.h"
#include "rules/territory.h"

static bool check_factions(const struct state *state, const struct setup *setup, GError **error)
{
    if (setup->faction_count < state->setup->faction_count)
        return REFUSE(error, MSG_FACTIONS_CHANGED);
    for (int32_t i = 0; i < state->setup->faction_count; i++) {
        const int32_t capital = state->setup->factions[i].capital;
        if (setup->factions[i].capital != capital ||
            (setup->territories[capital].retired && state->factions[i].alive))
            return REFUSE(error, MSG_CAPITAL_MOVED, faction_name(state, i),
                          territory_name(state, capital));
    }
    return true;
}

static bool is_awaited(const struct state *state, int32_t territory)
{
    for (int32_t i = 0; i < state->queued_count; i++)
        if (state->queued[i].from == territory || state->queued[i].territory == territory)
            return true;
    return false;
}

static bool check_territory(const struct state *state, const struct territory *edited,
                            int32_t territory, GError **error)
{
    const struct territory *before = &state->setup->territories[territory];
    if (edited->retired == before->retired && edited->map.slots == before->map.slots)
        return true;
    const char *name = territory_name(state, territory);
    int32_t seats[FACTIONS_MAX];
    if (board_seats(state, territory, seats) > 0 && edited->retired)
        return REFUSE(error, MSG_RETIRED_WITH_UNITS, name);
    if (edited->retired && is_awaited(state, territory))
        return REFUSE(error, MSG_RETIRED_WITH_PURCHASE, name);
    int32_t taken = 0;
    int32_t most_units = 0;
    for (int32_t faction = 0; faction < state->setup->faction_count; faction++) {
        const int32_t free_garrison = board_capital_of(state, territory) == faction;
        taken += seats[faction];
        most_units = MAX(most_units, seats[faction] - free_garrison);
    }
    if (taken > edited->map.slots || most_units > map_unit_limit(&edited->map))
        return REFUSE(error, MSG_MAP_TOO_SMALL, edited->map.name, name);
    return true;
}

static bool check_arena(const struct state *state, const struct setup *setup, GError **error)
{
    for (int32_t i = 0; i < setup->territory_count && state->arena.map.slots > 0; i++) {
        const struct territory *territory = &setup->territories[i];
        if (!territory->retired && text_same(territory->map.name, state->arena.map.name))
            return REFUSE(error, MSG_MAP_OF_OPEN_ARENA, territory->map.name);
    }
    return true;
}

bool rules_configure(const struct state *state, const struct setup *setup,
                     const struct command *command, int64_t now, GArray *events, GError **error)
{
    if (!check_factions(state, setup, error) || !check_arena(state, setup, error))
        return false;
    for (int32_t i = 0; i < state->setup->territory_count; i++)
        if (!check_territory(state, &setup->territories[i], i, error))
            return false;
    struct draft draft = draft_open(state, events, now, command->post);
    state_set_setup(draft.copy, setup);
    struct event changed = EVENT(EVENT_SETUP_CHANGED, .message = command->message);
    draft_emit(&draft, &changed);
    for (int32_t i = 0; i < setup->territory_count; i++)
        if (setup->territories[i].retired)
            territory_give(&draft, i, NONE, CAUSE_GM);
    /* The GM's latest word on a commander stands, whether in the file or by command. */
    for (int32_t i = 0; i < state->setup->faction_count; i++)
        if (state->factions[i].commander[0] != '\0' &&
            strcmp(setup->factions[i].commander, state->setup->factions[i].commander) != 0)
            EMIT(&draft, EVENT_COMMANDER_NAMED, .faction = i);
    for (int32_t i = state->setup->faction_count; i < setup->faction_count; i++)
        EMIT(&draft, EVENT_FACTION_ANNOUNCED, .faction = i,
             .territory = setup->factions[i].capital);
    return draft_close(&draft, error);
}
