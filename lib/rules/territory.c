#include "rules/territory.h"
#include "message/sentences/roster.h"

bool territory_check_open(const struct state *state, int32_t territory, GError **error)
{
    if (state->setup->territories[territory].retired)
        return REFUSE(error, MSG_TERRITORY_RETIRED, territory_name(state, territory));
    if (board_capital_is_fallen(state, territory))
        return REFUSE(error, MSG_CAPITAL_JUST_FELL, territory_name(state, territory));
    const int32_t newcomer = board_newcomer_at(state, territory);
    if (newcomer != NONE && board_capital_of(state, territory) == NONE)
        return REFUSE(error, MSG_LAND_KEPT_FOR_NEWCOMER, territory_name(state, territory),
                      faction_name(state, newcomer));
    return true;
}

static bool check_room(const struct state *state, int32_t faction, int32_t territory,
                       const struct sentence *too_many, const struct sentence *no_seat,
                       GError **error)
{
    if (!territory_check_open(state, territory, error))
        return false;
    int32_t own = 0;
    int32_t others = 0;
    const int32_t defender = board_capital_of(state, territory);
    bool besieged = defender != NONE && faction != defender;
    for (int32_t i = 0; i < state->unit_count; i++) {
        const struct unit *unit = &state->units[i];
        if (unit->territory != territory)
            continue;
        own += unit->faction == faction;
        others += unit->faction != faction;
        besieged |= defender != NONE && unit->faction != defender;
    }
    const struct map *map = &state->setup->territories[territory].map;
    const char *name = territory_name(state, territory);
    if (own >= map_unit_limit(map))
        return REFUSE(error, *too_many, faction_name(state, faction), own, name, map->slots);
    const int32_t free_garrison = besieged ? 1 : 0;
    return own + others + free_garrison < map->slots || REFUSE(error, *no_seat, name, map->name);
}

bool territory_check_room(const struct state *state, int32_t faction, int32_t territory,
                          GError **error)
{
    return check_room(state, faction, territory, &MSG_UNIT_LIMIT, &MSG_TERRITORY_FULL, error);
}

bool territory_check_capital_room(const struct state *state, int32_t faction, GError **error)
{
    return check_room(state, faction, state->setup->factions[faction].capital,
                      &MSG_CAPITAL_UNIT_LIMIT, &MSG_CAPITAL_FULL, error);
}

bool territory_check_garrison_limit(const struct state *state, int32_t faction, int32_t territory,
                                    GError **error)
{
    const struct territory *land = &state->setup->territories[territory];
    const bool is_capital = board_capital_of(state, territory) != NONE;
    const int32_t limit = territory_garrison_limit(&state->rules, land, is_capital);
    if (board_count(state, faction, territory, UNIT_GARRISON) < limit)
        return true;
    if (limit == 0)
        return REFUSE(error, MSG_TAKES_NO_GARRISON, territory_name(state, territory));
    if (limit < territory_garrison_limit(&state->rules, land, false))
        return REFUSE(error, MSG_CAPITAL_GARRISON_LIMIT, territory_name(state, territory), limit);
    return REFUSE(error, MSG_GARRISON_LIMIT, territory_name(state, territory), limit);
}

int32_t territory_occupant(const struct state *state, int32_t territory)
{
    int32_t occupant = NONE;
    for (int32_t i = 0; i < state->unit_count; i++) {
        const struct unit *unit = &state->units[i];
        if (unit->territory != territory)
            continue;
        if (occupant != NONE && occupant != unit->faction)
            return NONE;
        occupant = unit->faction;
    }
    return occupant;
}

void territory_give(struct draft *draft, int32_t territory, int32_t faction, enum cause cause)
{
    if (draft->state->lands[territory].owner != faction)
        EMIT(draft, EVENT_CONTROL_CHANGED, .territory = territory, .faction = faction,
             .cause = cause);
}

/* Players do not wait for the ledger: they play once its cause and every other unit are there. 0 if
 * that is now. */
static int64_t battle_due_since(const struct draft *draft, int32_t territory)
{
    int64_t since = draft->caused_at;
    for (int32_t i = 0; since != 0 && i < draft->state->unit_count; i++) {
        const struct unit *unit = &draft->state->units[i];
        if (unit->territory == territory && unit->arrived_at < draft->now)
            since = MAX(since, unit->arrived_at);
    }
    return since < draft->now ? since : 0;
}

static void open_battle(struct draft *draft, int32_t territory)
{
    const struct state *state = draft->state;
    const struct territory *land = &state->setup->territories[territory];
    const int32_t earlier = state->lands[territory].battles_won;
    struct event event = EVENT(EVENT_BATTLE_OPENED, .territory = territory,
                               .until = battle_due_since(draft, territory));
    if (earlier == 0)
        TEXT_PRINT(event.battle, "T%d-%s", (int)state->turn, land->id);
    else
        TEXT_PRINT(event.battle, "T%d-%s.%d", (int)state->turn, land->id, (int)earlier + 1);
    TEXT_SET(event.map, land->map.name);
    draft_emit(draft, &event);
}

void territory_settle(struct draft *draft, int32_t territory, enum cause cause)
{
    int32_t seats[FACTIONS_MAX];
    const struct battle *battle = board_battle_at(draft->state, territory);
    if (board_seats(draft->state, territory, seats) > 1) {
        if (battle == NULL)
            open_battle(draft, territory);
        return;
    }
    if (battle != NULL)
        EMIT_FOR_BATTLE(draft, battle->id, EVENT_BATTLE_CANCELLED, .territory = territory,
                        .cause = cause);
    const int32_t occupant = territory_occupant(draft->state, territory);
    if (occupant != NONE)
        territory_give(draft, territory, occupant, cause);
}
