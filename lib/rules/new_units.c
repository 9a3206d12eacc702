/* R5 and R6: the armies and garrisons that a faction buys. */
#include "rules/rule.h"
#include "rules/territory.h"

static bool army_check(const struct state *state, const struct command *command, GError **error)
{
    return territory_check_capital_room(state, command->faction, error);
}

static void army_run(struct draft *draft, const struct command *command)
{
    draft_raise_unit(draft, command->faction, command_place(draft->state->setup, command),
                     UNIT_ARMY, CAUSE_ARMY);
}

static bool garrison_check(const struct state *state, const struct command *command, GError **error)
{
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
    return territory_check_room(state, faction, command->territory, error);
}

static void garrison_run(struct draft *draft, const struct command *command)
{
    draft_raise_unit(draft, command->faction, command->territory, UNIT_GARRISON, CAUSE_GARRISON);
}

const struct rule RULE_ARMY = {army_check, army_run};
const struct rule RULE_GARRISON = {garrison_check, garrison_run};
