/* R5 and R6: the armies and garrisons that a faction buys. */
#include "rules/payment.h"
#include "rules/territory.h"

bool rule_army(struct draft *draft, const struct command *command, GError **error)
{
    const struct state *state = draft->state;
    if (!territory_check_capital_room(state, command->faction, error) ||
        !purchase_pay(draft, command, error))
        return false;
    draft_raise_unit(draft, command->faction, command_place(state->setup, command), UNIT_ARMY,
                     CAUSE_ARMY);
    return true;
}

bool rule_garrison(struct draft *draft, const struct command *command, GError **error)
{
    const struct state *state = draft->state;
    const int32_t faction = command->faction;
    const char *where = territory_name(state, command->territory);
    if (!territory_check_open(state, command->territory, error))
        return false;
    if (board_battle_at(state, command->territory) != NULL)
        return REFUSE(error, MSG_GARRISON_ON_CONTESTED, where);
    if (board_controller(state, command->territory) != faction)
        return REFUSE(error, MSG_GARRISON_ON_FOREIGN, faction_name(state, faction), where);
    if (!territory_check_garrison_limit(state, faction, command->territory, error))
        return false;
    const int32_t territories = board_territory_count(state, faction);
    if (board_count(state, faction, NONE, UNIT_GARRISON) >= territories)
        return REFUSE(error, MSG_GARRISONS_EXCEED_LAND, faction_name(state, faction), territories);
    if (!territory_check_room(state, faction, command->territory, error) ||
        !purchase_pay(draft, command, error))
        return false;
    draft_raise_unit(draft, command->faction, command->territory, UNIT_GARRISON, CAUSE_GARRISON);
    return true;
}
