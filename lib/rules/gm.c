/* The GM's changes to the board. They are free of prices and phases, but leave a position that can
 * be played. */
#include "rules/rule.h"
#include "rules/territory.h"

bool rule_adjust(struct draft *draft, const struct command *command, GError **error)
{
    const struct state *state = draft->state;
    const int64_t balance = state->credits[command->faction];
    if (command->credits < -CREDITS_MAX || command->credits > CREDITS_MAX)
        return REFUSE(error, MSG_ADJUSTMENT_LIMIT, CREDITS_MAX);
    if (balance + command->credits < 0)
        return REFUSE(error, MSG_ADJUSTMENT_INTO_DEBT, faction_name(state, command->faction),
                      balance);
    const bool gift = command->credits > 0;
    draft_pay(draft, gift ? ACCOUNT_BANK : command->faction, gift ? command->faction : ACCOUNT_BANK,
              ABS(command->credits), CAUSE_GM, NONE, NULL);
    return true;
}

bool rule_place(struct draft *draft, const struct command *command, GError **error)
{
    const struct state *state = draft->state;
    if (!territory_check_room(state, command->faction, command->territory, error) ||
        (command->unit_kind == UNIT_GARRISON &&
         !territory_check_garrison_limit(state, command->faction, command->territory, error)))
        return false;
    draft_raise_unit(draft, command->faction, command->territory, command->unit_kind, CAUSE_GM);
    territory_settle(draft, command->territory, CAUSE_GM);
    return true;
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

bool rule_remove(struct draft *draft, const struct command *command, GError **error)
{
    const struct state *state = draft->state;
    const struct unit *unit = unit_to_remove(state, command);
    const struct sentence *none =
        command->unit_kind == UNIT_ARMY ? &MSG_NO_ARMY_TO_REMOVE : &MSG_NO_GARRISON_TO_REMOVE;
    if (unit == NULL)
        return REFUSE(error, *none, faction_name(state, command->faction),
                      territory_name(state, command->territory)) ||
               SUGGEST(error, "status");
    draft_lose_unit(draft, unit, CAUSE_GM, NULL);
    territory_settle(draft, command->territory, CAUSE_GM);
    return true;
}

bool rule_give(struct draft *draft, const struct command *command, GError **error)
{
    const struct state *state = draft->state;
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
    territory_give(draft, command->territory, command->faction, CAUSE_GM);
    return true;
}
