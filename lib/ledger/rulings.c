/* Rulings on battles, names and the board. */
#include "base/text.h"
#include "ledger/links.h"
#include "ledger/steps.h"

bool step_alias(struct work *work, const struct argument *arguments, GError **error)
{
    struct command alias = COMMAND(COMMAND_ALIAS);
    TEXT_SET(alias.name, argument(arguments, "name")->text);
    TEXT_SET(alias.text, argument(arguments, "other")->text);
    return work_decide(work, &alias, error);
}

bool step_unalias(struct work *work, const struct argument *arguments, GError **error)
{
    struct command unalias = COMMAND(COMMAND_UNALIAS);
    TEXT_SET(unalias.text, argument(arguments, "other")->text);
    return work_decide(work, &unalias, error);
}

bool step_forfeit(struct work *work, const struct argument *arguments, GError **error)
{
    struct command forfeit =
        COMMAND(COMMAND_FORFEIT, .faction = argument(arguments, "loser")->number);
    TEXT_SET(forfeit.battle, argument(arguments, "battle")->text);
    return work_decide(work, &forfeit, error);
}

bool step_uphold(struct work *work, const struct argument *arguments, GError **error)
{
    struct command uphold = COMMAND(COMMAND_UPHOLD);
    TEXT_SET(uphold.battle, argument(arguments, "battle")->text);
    return work_decide(work, &uphold, error);
}

bool step_adjust(struct work *work, const struct argument *arguments, GError **error)
{
    return work_decide(work,
                       &COMMAND(COMMAND_ADJUST, .faction = argument(arguments, "faction")->number,
                                .credits = argument(arguments, "credits")->number),
                       error);
}

static bool edit_unit(struct work *work, enum command_kind kind, const struct argument *arguments,
                      GError **error)
{
    return work_decide(work,
                       &COMMAND(kind, .faction = argument(arguments, "faction")->number,
                                .territory = argument(arguments, "territory")->number,
                                .unit_kind = (enum unit_kind)argument(arguments, "unit")->number),
                       error);
}

bool step_place(struct work *work, const struct argument *arguments, GError **error)
{
    return edit_unit(work, COMMAND_PLACE, arguments, error);
}

bool step_remove(struct work *work, const struct argument *arguments, GError **error)
{
    return edit_unit(work, COMMAND_REMOVE, arguments, error);
}

bool step_give(struct work *work, const struct argument *arguments, GError **error)
{
    return work_decide(work,
                       &COMMAND(COMMAND_GIVE, .faction = argument(arguments, "faction")->number,
                                .territory = argument(arguments, "territory")->number),
                       error);
}

bool step_commander(struct work *work, const struct argument *arguments, GError **error)
{
    struct command named =
        COMMAND(COMMAND_COMMANDER, .faction = argument(arguments, "faction")->number);
    TEXT_SET(named.name, argument(arguments, "name")->text);
    if (!work_decide(work, &named, error))
        return false;
    links_revoke_replaced(work);
    return true;
}
