/* The GM's changes to the board. They are free of prices and phases, but leave a position that can
 * be played. */
#include "rules/rule.h"
#include "rules/territory.h"

static bool adjust_check(const struct state *state, const struct command *command, GError **error)
{
    const int64_t balance = state->credits[command->faction];
    if (command->credits < -CREDITS_MAX || command->credits > CREDITS_MAX)
        return REFUSE(error, MSG_ADJUSTMENT_LIMIT, CREDITS_MAX);
    if (balance + command->credits < 0)
        return REFUSE(error, MSG_ADJUSTMENT_INTO_DEBT, faction_name(state, command->faction),
                      balance);
    return true;
}

static void adjust_run(struct draft *draft, const struct command *command)
{
    const bool gift = command->credits > 0;
    draft_pay(draft, gift ? ACCOUNT_BANK : command->faction, gift ? command->faction : ACCOUNT_BANK,
              ABS(command->credits), CAUSE_GM, NONE, NULL);
}

static bool place_check(const struct state *state, const struct command *command, GError **error)
{
    return territory_check_room(state, command->faction, command->territory, error) &&
           (command->unit_kind == UNIT_ARMY ||
            territory_check_garrison_limit(state, command->faction, command->territory, error));
}

static void place_run(struct draft *draft, const struct command *command)
{
    draft_raise_unit(draft, command->faction, command->territory, command->unit_kind, CAUSE_GM);
    territory_settle(draft, command->territory, CAUSE_GM);
}

/* The last to come, so that the battle's earlier line-ups stay as they were. */
static const struct unit *unit_to_remove(const struct state *state, const struct command *command)
{
    for (int32_t i = state->unit_count - 1; i >= 0; i--) {
        const struct unit *unit = &state->units[i];
        if (unit->faction == command->faction && unit->territory == command->territory &&
            unit->kind == command->unit_kind)
            return unit;
    }
    return NULL;
}

static bool remove_check(const struct state *state, const struct command *command, GError **error)
{
    if (unit_to_remove(state, command) != NULL)
        return true;
    const struct sentence *none =
        command->unit_kind == UNIT_ARMY ? &MSG_NO_ARMY_TO_REMOVE : &MSG_NO_GARRISON_TO_REMOVE;
    return REFUSE(error, *none, faction_name(state, command->faction),
                  territory_name(state, command->territory)) ||
           SUGGEST(error, "status");
}

static void remove_run(struct draft *draft, const struct command *command)
{
    draft_lose_unit(draft, unit_to_remove(draft->state, command), CAUSE_GM, NULL);
    territory_settle(draft, command->territory, CAUSE_GM);
}

static bool give_check(const struct state *state, const struct command *command, GError **error)
{
    const int32_t territory = command->territory;
    const char *name = territory_name(state, territory);
    const struct battle *battle = board_battle_at(state, territory);
    const int32_t defender = board_capital_of(state, territory);
    const int32_t occupant = territory_occupant(state, territory);
    if (!territory_check_open(state, territory, error))
        return false;
    if (battle != NULL)
        return REFUSE(error, MSG_GIVE_CONTESTED, name, battle->id);
    if (defender != NONE && defender != command->faction)
        return REFUSE(error, MSG_GIVE_CAPITAL, name, faction_name(state, defender));
    if (occupant != NONE && occupant != command->faction)
        return REFUSE(error, MSG_GIVE_OCCUPIED, name, faction_name(state, occupant));
    return true;
}

static void give_run(struct draft *draft, const struct command *command)
{
    territory_give(draft, command->territory, command->faction, CAUSE_GM);
}

const struct rule RULE_ADJUST = {adjust_check, adjust_run};
const struct rule RULE_PLACE = {place_check, place_run};
const struct rule RULE_REMOVE = {remove_check, remove_run};
const struct rule RULE_GIVE = {give_check, give_run};
