#include "rules/newcomers.h"

#include "message/sentences/roster.h"
#include "rules/rules.h"
#include "rules/territory.h"

bool newcomer_is_ready(const struct state *state, int32_t faction)
{
    int32_t seats[FACTIONS_MAX];
    return state->factions[faction].waiting &&
           board_seats(state, state->setup->factions[faction].capital, seats) == 0;
}

void newcomers_join(struct draft *draft)
{
    const struct state *state = draft->state;
    for (int32_t faction = 0; faction < state->setup->faction_count; faction++) {
        const int32_t capital = state->setup->factions[faction].capital;
        if (newcomer_is_ready(state, faction)) {
            EMIT(draft, EVENT_FACTION_JOINED, .faction = faction, .territory = capital);
            territory_give(draft, capital, faction, CAUSE_JOINED);
            draft_raise_unit(draft, faction, capital, UNIT_ARMY, CAUSE_JOINED);
            draft_pay(draft, ACCOUNT_BANK, faction, state->rules.newcomer_credits, CAUSE_JOINED,
                      NONE, NULL);
        } else if (state->factions[faction].waiting) {
            EMIT(draft, EVENT_FACTION_ANNOUNCED, .faction = faction, .territory = capital,
                 .message = MESSAGE(MSG_NEWCOMER_DELAYED, faction_name(state, faction),
                                    territory_name(state, capital)));
        }
    }
}

static bool check_land(const struct state *state, const struct faction *newcomer, GError **error)
{
    const int32_t capital = newcomer->capital;
    if (capital >= state->setup->territory_count)
        return true;
    const char *land = territory_name(state, capital);
    const struct battle *battle = board_battle_at(state, capital);
    const int32_t holder = state->lands[capital].owner != NONE ? state->lands[capital].owner
                                                               : board_newcomer_at(state, capital);
    if (battle != NULL)
        return REFUSE(error, MSG_NEWCOMER_ON_BATTLE, battle->id, land, newcomer->name);
    return holder == NONE || REFUSE(error, MSG_NEWCOMER_ON_HELD_LAND, land,
                                    faction_name(state, holder), newcomer->name);
}

bool rules_check_newcomers(const struct state *state, const struct setup *setup, GError **error)
{
    const bool is_last = state->phase == PHASE_OVER ||
                         (state->rules.last_turn != NONE && state->turn >= state->rules.last_turn);
    for (int32_t i = state->setup->faction_count; i < setup->faction_count; i++) {
        if (is_last)
            return REFUSE(error, MSG_NEWCOMER_TOO_LATE, setup->factions[i].name);
        if (!check_land(state, &setup->factions[i], error))
            return false;
    }
    return true;
}
