/* The invariants. A breach is a fault of ours or a damaged ledger, never bad input. */
#include "game/board.h"
#include "message/refusal.h"
#include "message/sentences/rules.h"

static bool breach(GError **error, const char *invariant, const char *where)
{
    return FAIL(error, STATUS_SYSTEM, MSG_INVARIANT_BROKEN, invariant, where) ||
           SUGGEST(error, "verify");
}

static bool check_accounts(const struct state *state, GError **error)
{
    int64_t sum = 0;
    for (int32_t i = 0; i < ACCOUNTS; i++)
        sum += state->credits[i];
    if (sum != 0)
        return breach(error, "accounts_sum_to_zero", "bank");
    if (state->credits[ACCOUNT_POT] < 0 || (!state->arena.open && state->credits[ACCOUNT_POT] != 0))
        return breach(error, "pot_holds_only_stakes", "arena");
    for (int32_t i = 0; i < state->setup->faction_count; i++) {
        if (state->credits[i] < 0 || (!state->factions[i].alive && state->credits[i] != 0))
            return breach(error, "no_debt_and_no_dead_savings", state->setup->factions[i].id);
    }
    return true;
}

static bool check_territory(const struct state *state, int32_t index,
                            const uint8_t units[FACTIONS_MAX], bool has_battle, GError **error)
{
    const struct territory *territory = &state->setup->territories[index];
    const int32_t defender = board_capital_of(state, index);
    const int32_t owner = state->lands[index].owner;
    int32_t seats = defender != NONE;
    int32_t sides = 0;
    bool owner_present = false;
    for (int32_t i = 0; i < FACTIONS_MAX; i++) {
        if (units[i] > map_unit_limit(&territory->map))
            return breach(error, "half_the_slots", territory->id);
        if (!state->factions[i].alive && (units[i] > 0 || owner == i))
            return breach(error, "the_dead_hold_nothing", territory->id);
        const bool present = units[i] > 0 || defender == i;
        seats += units[i];
        sides += present;
        owner_present |= present && owner == i;
    }
    if (seats > (territory->retired ? 0 : territory->map.slots))
        return breach(error, "units_fit_the_map", territory->id);
    if (state->phase != PHASE_OVER && (sides > 1) != has_battle)
        return breach(error, "enemies_meet_in_a_battle", territory->id);
    if (sides == 1 && !owner_present)
        return breach(error, "lone_units_hold_their_land", territory->id);
    return true;
}

bool state_check(const struct state *state, GError **error)
{
    uint8_t units[TERRITORIES_MAX][FACTIONS_MAX] = {{0}};
    bool has_battle[TERRITORIES_MAX] = {false};
    for (int32_t i = 0; i < state->unit_count; i++)
        units[state->units[i].territory][state->units[i].faction]++;
    for (int32_t i = 0; i < state->battle_count; i++) {
        const struct battle *battle = &state->battles[i];
        if (battle->territory == NONE ? !state->arena.open : has_battle[battle->territory])
            return breach(error, "one_battle_a_place", battle->id);
        if (battle->territory != NONE)
            has_battle[battle->territory] = true;
    }
    for (int32_t i = 0; i < state->setup->territory_count; i++) {
        if (!check_territory(state, i, units[i], has_battle[i], error))
            return false;
    }
    return check_accounts(state, error);
}
