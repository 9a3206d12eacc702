/* Rulings that are one command of the game. */
#include "base/text.h"
#include "game/board.h"
#include "game/calendar.h"
#include "game/words.h"
#include "ledger/links.h"
#include "ledger/sources.h"
#include "ledger/steps.h"
#include "message/sentences/roster.h"
#include "message/sentences/time.h"
#include "store/replay_files.h"

/* Each parameter fills the command's field of its name. A `loser` is its faction, and the `other`
 * name its text. */
bool step_command(struct work *work, const struct argument *arguments, GError **error)
{
    const struct argument *loser = argument(arguments, "loser");
    const struct argument *credits = argument(arguments, "credits");
    const struct argument *unit = argument(arguments, "unit");
    struct command command =
        COMMAND((enum command_kind)code_value(COMMAND_CODES, work->request->action),
                .faction = (loser->given ? loser : argument(arguments, "faction"))->number,
                .territory = argument(arguments, "territory")->number,
                .credits = credits->given ? credits->number : 0,
                .unit_kind = unit->given ? (enum unit_kind)unit->number : UNIT_ARMY);
    TEXT_SET(command.battle, argument(arguments, "battle")->text);
    TEXT_SET(command.name, argument(arguments, "name")->text);
    TEXT_SET(command.text, argument(arguments, "other")->text);
    if (!work_decide(work, &command, error))
        return false;
    const struct state *state = work->state;
    if ((credits->given || command.territory != NONE) && state->phase != PHASE_BATTLES &&
        calendar_is_due(state, work->now) && sources_may_be_dated(work->store, state->setup))
        REMARK(work, MSG_RULED_OVERDUE,
               as_time(calendar_deadline(state, state->phase), state->setup->timezone));
    links_revoke_replaced(work);
    return true;
}

/* A game that was played may settle the battle for those who stay, so it is judged first. */
static bool wait_for_replays(struct work *work, int32_t faction, GError **error)
{
    g_autoptr(GArray) held = replay_files_held(work->store);
    for (guint i = 0; i < held->len; i++) {
        const struct replay_file *file = REPLAY_FILE_AT(held, i);
        const struct battle *battle = board_battle(work->state, file->judgment.battle);
        if (file->judgment.holds_up && battle != NULL &&
            battle_lineup(work->state, battle).seats[faction] > 0)
            return FAIL(error, STATUS_WAITING, MSG_RETIRE_WAITS_FOR_REPLAY,
                        replay_label(file->id).text, battle->id) ||
                   SUGGEST(error, "show", OPERAND("id", replay_label(file->id).text));
    }
    return true;
}

bool step_retire(struct work *work, const struct argument *arguments, GError **error)
{
    const int32_t faction = argument(arguments, "faction")->number;
    return (argument(arguments, "force")->given || wait_for_replays(work, faction, error)) &&
           work_decide(work, &COMMAND(COMMAND_RETIRE, .faction = faction), error);
}
