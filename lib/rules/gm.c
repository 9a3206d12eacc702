/* The GM's changes to the board. They are free of prices and phases, but leave a position that can
 * be played. */
#include "rules/rule.h"
#include "rules/territory.h"

static bool adjust_check(const struct state *state, const struct command *command, GError **error)
{
    const int64_t balance = state->credits[command->faction];
    if (command->credits < -CREDITS_MAX || command->credits > CREDITS_MAX)
        return refuse(error, _("One adjustment moves at most %d credits."), CREDITS_MAX);
    if (balance + command->credits < 0)
        return refuse(error,
                      P_("%s has only %d credit, and nobody goes into debt (S3). Take no more "
                         "than that.",
                         "%s has only %d credits, and nobody goes into debt (S3). Take no more "
                         "than that.",
                         balance),
                      faction_name(state, command->faction), (int)balance);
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
    return refuse(error,
                  command->unit_kind == UNIT_ARMY
                      ? _("%s has no army on %s. `bwledger status` shows where its units are.")
                      : _("%s has no garrison on %s. `bwledger status` shows where its units are."),
                  faction_name(state, command->faction), territory_name(state, command->territory));
}

static void remove_run(struct draft *draft, const struct command *command)
{
    draft_lose_unit(draft, unit_to_remove(draft->state, command), CAUSE_GM, NULL);
    territory_settle(draft, command->territory, CAUSE_GM);
}

static bool give_check(const struct state *state, const struct command *command, GError **error)
{
    const int32_t territory = command->territory;
    const char *id = territory_name(state, territory);
    const struct battle *battle = board_battle_at(state, territory);
    const int32_t defender = board_capital_of(state, territory);
    const int32_t occupant = territory_occupant(state, territory);
    if (!territory_check_open(state, territory, error))
        return false;
    if (battle != NULL)
        return refuse(error, _("%s is contested (R15). Settle battle %s first."), id, battle->id);
    if (defender != NONE && defender != command->faction)
        return refuse(error, _("%s is the capital of %s, and is lost only in a battle (R14)."), id,
                      faction_name(state, defender));
    if (occupant != NONE && occupant != command->faction)
        return refuse(error, _("%s is held by units of %s (R15). Remove them first."), id,
                      faction_name(state, occupant));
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
