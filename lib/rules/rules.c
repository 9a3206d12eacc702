/* Sends each command to its rule. */
#include "rules/rules.h"

#include "game/calendar.h"
#include "game/words.h"
#include "message/sentences/roster.h"
#include "message/sentences/time.h"
#include "rules/purchases.h"

static bool is_index(int32_t value, int32_t count, bool needed)
{
    return value == NONE ? !needed : value >= 0 && value < count;
}

static bool check_traits(const struct state *state, const struct command *command, GError **error)
{
    const struct setup *setup = state->setup;
    const enum operands operands = COMMAND_TYPES[command->kind].operands;
    const bool needs_faction =
        command_has(command->kind, TRAIT_ORDER) || command_has(command->kind, TRAIT_FACTION);
    if (!is_index(command->faction, setup->faction_count, needs_faction) ||
        !is_index(command->from, setup->territory_count, operands == TAKES_ROUTE) ||
        !is_index(command->territory, setup->territory_count,
                  operands == TAKES_ROUTE || operands == TAKES_TERRITORY))
        return REFUSE(error, MSG_COMMAND_INCOMPLETE, COMMAND_CODES[command->kind]);
    if (command_has(command->kind, TRAIT_AFTER_THE_WAR))
        return true;
    if (state->phase == PHASE_OVER)
        return REFUSE(error, MSG_CAMPAIGN_IS_OVER);
    if (command->faction != NONE && state->factions[command->faction].waiting)
        return REFUSE(error, MSG_FACTION_NOT_IN_YET, faction_name(state, command->faction));
    if (command->faction != NONE && state->factions[command->faction].left)
        return REFUSE(error, MSG_FACTION_HAS_LEFT, faction_name(state, command->faction));
    if (command->faction != NONE && !state->factions[command->faction].alive)
        return REFUSE(error, MSG_FACTION_IS_OUT, faction_name(state, command->faction));
    return true;
}

/* A move or a purchase that was written after its deadline, whenever the phase really closed. */
static bool check_in_time(const struct state *state, const struct command *command,
                          int64_t written_at, GError **error)
{
    const bool is_move = command->kind == COMMAND_MOVE;
    if (!command->dated || !(is_move || command_has(command->kind, TRAIT_PURCHASE)))
        return true;
    const bool closed = is_move ? state->phase != PHASE_MOVES : state->phase == PHASE_BATTLES;
    const int64_t deadline =
        state->paused ? 0 : calendar_deadline(state, is_move ? PHASE_MOVES : PHASE_PURCHASES);
    return (!closed && (deadline == 0 || written_at < deadline)) ||
           REFUSE(error, *(is_move ? &MSG_MOVE_LATE : &MSG_PURCHASE_LATE),
                  as_time(written_at, state->setup->timezone), state->turn);
}

bool rules_decide(const struct state *state, const struct command *command, int64_t now,
                  GArray *events, GError **error)
{
    if (!check_traits(state, command, error) || !check_in_time(state, command, now, error))
        return false;
    rule_fn *rule =
        command_has(command->kind, TRAIT_PURCHASE) ? rule_purchase : RULES[command->kind];
    struct draft draft = draft_open(state, events, now, command->post);
    rule(&draft, command, &draft.error);
    return draft_close(&draft, error);
}
