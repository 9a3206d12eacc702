/* R5 and R6: the armies and garrisons that a faction buys. */
#include "rules/rule.h"
#include "rules/territory.h"

static bool army_check(const struct state *state, const struct command *command, GError **error)
{
    const int32_t faction = command->faction;
    const int32_t capital = state->setup->factions[faction].capital;
    g_autoptr(GError) cause = NULL;
    if (!territory_check_open(state, capital, error))
        return false;
    if (!territory_check_room(state, faction, capital, &cause))
        return refuse(error, _("A new army appears on the capital, which is full (S8). %s"),
                      cause->message);
    return true;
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
        return refuse(error,
                      _("%s is contested, so it takes no new garrison (R6, S9). Choose a territory "
                        "with no enemy on it."),
                      where);
    if (board_controller(state, command->territory) != faction)
        return refuse(error,
                      _("%s does not control %s (R6). Choose one of its own territories, or send "
                        "an army there first."),
                      faction_name(state, faction), where);
    if (!territory_check_garrison_limit(state, faction, command->territory, error))
        return false;
    const int32_t territories = board_territory_count(state, faction);
    if (board_count(state, faction, NONE, UNIT_GARRISON) >= territories)
        return refuse(error,
                      P_("%s controls %d territory and cannot buy more garrisons than that (R7). "
                         "Take more land first.",
                         "%s controls %d territories and cannot buy more garrisons than that (R7). "
                         "Take more land first.",
                         territories),
                      faction_name(state, faction), (int)territories);
    return territory_check_room(state, faction, command->territory, error);
}

static void garrison_run(struct draft *draft, const struct command *command)
{
    draft_raise_unit(draft, command->faction, command->territory, UNIT_GARRISON, CAUSE_GARRISON);
}

const struct rule RULE_ARMY = {army_check, army_run};
const struct rule RULE_GARRISON = {garrison_check, garrison_run};
