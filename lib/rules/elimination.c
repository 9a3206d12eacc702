#include "rules/elimination.h"

#include "rules/territory.h"

/* After a forfeit in a battle of three, the captor is whoever went on to take the capital. */
static int32_t surviving_captor(const struct state *state, int32_t fallen)
{
    int32_t captor = state->factions[fallen].captor;
    if (captor == NONE)
        captor = board_controller(state, state->setup->factions[fallen].capital);
    return captor != NONE && !state->factions[captor].capital_fell ? captor : NONE;
}

/* Who gets a territory of a dead faction on which no survivor stands. */
static int32_t heir(const struct state *state, int32_t territory,
                    const int32_t captors[FACTIONS_MAX], const bool dying[FACTIONS_MAX])
{
    const int32_t founder = setup_capital_of(state->setup, territory);
    if (founder != NONE && dying[founder])
        return captors[founder];
    return state->rules.dead_land == DEAD_LAND_CONQUEROR ? captors[state->lands[territory].owner]
                                                         : NONE;
}

void eliminate_fallen(struct draft *draft)
{
    const struct state *state = draft->state;
    bool dying[FACTIONS_MAX] = {false};
    int32_t captors[FACTIONS_MAX] = {0};
    bool anyone = false;
    for (int32_t faction = 0; faction < state->setup->faction_count; faction++) {
        dying[faction] = state->factions[faction].alive && state->factions[faction].capital_fell;
        captors[faction] = dying[faction] ? surviving_captor(state, faction) : NONE;
        anyone |= dying[faction];
    }
    if (!anyone)
        return;
    for (int32_t faction = 0; faction < state->setup->faction_count; faction++) {
        if (!dying[faction])
            continue;
        EMIT(draft, EVENT_FACTION_ELIMINATED, .faction = faction);
        for (int32_t i = state->unit_count - 1; i >= 0; i--)
            if (state->units[i].faction == faction)
                draft_lose_unit(draft, &state->units[i], CAUSE_ELIMINATION, NULL);
        draft_pay(draft, faction, ACCOUNT_BANK, state->credits[faction], CAUSE_ELIMINATION, NONE,
                  NULL);
    }
    for (int32_t i = 0; i < state->setup->territory_count; i++) {
        if (board_battle_at(state, i) != NULL)
            territory_settle(draft, i, CAUSE_ELIMINATION);
        const int32_t owner = state->lands[i].owner;
        if (owner == NONE || !dying[owner])
            continue;
        const bool contested = board_battle_at(state, i) != NULL;
        territory_give(draft, i, contested ? NONE : heir(state, i, captors, dying),
                       CAUSE_ELIMINATION);
    }
}
