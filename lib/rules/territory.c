#include "rules/territory.h"

bool territory_check_open(const struct state *state, int32_t territory, GError **error)
{
    if (state->setup->territories[territory].retired)
        return refuse(error, _("%s is no longer on the board. Choose another territory."),
                      territory_name(state, territory));
    if (board_capital_is_fallen(state, territory))
        return refuse(error,
                      _("%s is a capital that fell this turn (S27). Nobody may enter it or buy "
                        "there until the next turn."),
                      territory_name(state, territory));
    return true;
}

bool territory_check_room(const struct state *state, int32_t faction, int32_t territory,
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
    const struct territory *land = &state->setup->territories[territory];
    if (own >= map_unit_limit(&land->map))
        return refuse(error,
                      P_("%s already has %d unit on %s, the most that one faction may have on a "
                         "map of %d slots (R8, S7). An army must leave before another unit comes.",
                         "%s already has %d units on %s, the most that one faction may have on a "
                         "map of %d slots (R8, S7). An army must leave before another unit comes.",
                         own),
                      faction_name(state, faction), (int)own, land->id, (int)land->map.slots);
    const int32_t free_garrison = besieged ? 1 : 0;
    if (own + others + free_garrison >= land->map.slots)
        return refuse(error,
                      _("Every seat on %s is taken, so a battle on %s could not be played with one "
                        "more unit (S7). Wait until the battle there is settled."),
                      land->id, land->map.name);
    return true;
}

bool territory_check_garrison_limit(const struct state *state, int32_t faction, int32_t territory,
                                    GError **error)
{
    const struct territory *land = &state->setup->territories[territory];
    const bool is_capital = board_capital_of(state, territory) != NONE;
    const int32_t limit = territory_garrison_limit(land, is_capital);
    if (board_count(state, faction, territory, UNIT_GARRISON) < limit)
        return true;
    if (limit == 0)
        return refuse(error, _("%s takes no garrison (R7, C4). Choose another territory."),
                      land->id);
    if (limit < territory_garrison_limit(land, false))
        return refuse(error,
                      P_("%s takes at most %d garrison, since a capital keeps room for an army "
                         "(R7, S8). Choose another territory.",
                         "%s takes at most %d garrisons, since a capital keeps room for an army "
                         "(R7, S8). Choose another territory.",
                         limit),
                      land->id, (int)limit);
    return refuse(error,
                  P_("%s takes at most %d garrison (R7, C4). Choose another territory.",
                     "%s takes at most %d garrisons (R7, C4). Choose another territory.", limit),
                  land->id, (int)limit);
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

static void open_battle(struct draft *draft, int32_t territory)
{
    const struct state *state = draft->state;
    const struct territory *land = &state->setup->territories[territory];
    const int32_t earlier = state->lands[territory].battles_won;
    struct event event = EVENT(EVENT_BATTLE_OPENED, .territory = territory);
    if (earlier == 0)
        TEXT_PRINT(event.battle, "T%d-%s", (int)state->turn, land->id);
    else
        TEXT_PRINT(event.battle, "T%d-%s.%d", (int)state->turn, land->id, (int)earlier + 1);
    TEXT_SET(event.name, land->map.name);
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
    if (battle != NULL) {
        struct event event = EVENT(EVENT_BATTLE_CANCELLED, .territory = territory, .cause = cause);
        TEXT_SET(event.battle, battle->id);
        draft_emit(draft, &event);
    }
    const int32_t occupant = territory_occupant(draft->state, territory);
    if (occupant != NONE)
        territory_give(draft, territory, occupant, cause);
}
