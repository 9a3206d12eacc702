/* Rulings that are one command of the game. */
#include "base/text.h"
#include "game/words.h"
#include "ledger/links.h"
#include "ledger/steps.h"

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
    links_revoke_replaced(work);
    return true;
}
