/* Doubts about a result. A dispute changes nothing by itself: it waits for the GM. */
#include "rules/rule.h"

bool rule_contest(struct draft *draft, const struct command *command, GError **error)
{
    const struct state *state = draft->state;
    const struct result *result = board_result(state, command->battle);
    const char *name = faction_name(state, command->faction);
    if (result == NULL && board_battle(state, command->battle) != NULL)
        return REFUSE(error, MSG_CONTEST_TOO_EARLY, command->battle);
    if (result == NULL)
        return REFUSE(error, MSG_CONTEST_TOO_LATE, command->battle);
    if (result->seats[command->faction] == 0)
        return REFUSE(error, MSG_CONTEST_WITHOUT_SEAT, name, result->id);
    if (result->contested[command->faction])
        return REFUSE(error, MSG_CONTESTED_ALREADY, name, result->id);
    struct event event = EVENT(EVENT_DISPUTE_OPENED, .faction = command->faction);
    TEXT_SET(event.battle, result->id);
    TEXT_SET(event.text, command->text);
    draft_emit(draft, &event);
    return true;
}

bool rule_dispute(struct draft *draft, const struct command *command, GError **error G_GNUC_UNUSED)
{
    if (board_is_disputed(draft->state, command->battle))
        return true;
    EMIT_FOR_BATTLE(draft, command->battle, EVENT_DISPUTE_OPENED, .faction = command->faction,
                    .replay = command->replay, .message = command->message);
    return true;
}

bool rule_uphold(struct draft *draft, const struct command *command, GError **error)
{
    const struct state *state = draft->state;
    for (int32_t i = 0; i < state->dispute_count; i++) {
        if (g_ascii_strcasecmp(state->disputes[i], command->battle) != 0)
            continue;
        EMIT_FOR_BATTLE(draft, state->disputes[i], EVENT_DISPUTE_CLOSED);
        return true;
    }
    if (board_result(state, command->battle) != NULL)
        return true;
    if (board_battle(state, command->battle) != NULL)
        return REFUSE(error, MSG_NO_RESULT_TO_UPHOLD, command->battle) ||
               SUGGEST(error, "accept", OPERAND("replay", ""), OPTION("battle", command->battle),
                       OPTION("reason", "")) ||
               SUGGEST(error, "reject", OPERAND("replay", ""), OPTION("reason", ""));
    return REFUSE(error, MSG_NOT_DISPUTED, command->battle) || SUGGEST(error, "review");
}
