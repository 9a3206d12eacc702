/* The GM's rulings. */
#include "base/text.h"
#include "game/words.h"
#include "ledger/desk.h"
#include "verbs.h"

bool run_accept(struct call *call, GError **error)
{
    return call_report(call,
                       campaign_accept(call->campaign, &call->request, call->operands[0],
                                       call->flags[FLAG_BATTLE], call->flags[FLAG_WINNER], error));
}

bool run_reject(struct call *call, GError **error)
{
    return call_report(call,
                       campaign_reject(call->campaign, &call->request, call->operands[0], error));
}

bool run_alias(struct call *call, GError **error)
{
    return call_report(call, campaign_alias(call->campaign, &call->request, call->operands[0],
                                            call->operands[1], error));
}

bool run_pin_map(struct call *call, GError **error)
{
    return call_report(call, campaign_pin_map(call->campaign, &call->request, call->operands[0],
                                              call->flags[FLAG_BATTLE], error));
}

bool run_unalias(struct call *call, GError **error)
{
    return call_report(call,
                       campaign_unalias(call->campaign, &call->request, call->operands[0], error));
}

bool run_unpin_map(struct call *call, GError **error)
{
    return call_report(
        call, campaign_unpin_map(call->campaign, &call->request, call->operands[0], error));
}

bool run_forfeit(struct call *call, GError **error)
{
    return call_report(call, campaign_forfeit(call->campaign, &call->request, call->operands[0],
                                              call->flags[FLAG_LOSER], error));
}

bool run_uphold(struct call *call, GError **error)
{
    return call_report(call,
                       campaign_uphold(call->campaign, &call->request, call->operands[0], error));
}

bool run_adjust(struct call *call, GError **error)
{
    int32_t credits = 0;
    return call_number(call, FLAG_CREDITS, -CREDITS_MAX, CREDITS_MAX, &credits, error) &&
           call_report(call, campaign_adjust(call->campaign, &call->request, call->operands[0],
                                             credits, error));
}

static bool edit_unit(struct call *call, enum command_kind kind, GError **error)
{
    /* The French words are those of the orders. */
    static const char *const french[] = {"armee", "garnison", NULL};
    g_autofree char *typed = text_fold(call->operands[1]);
    const int32_t unit = MAX(code_value(UNIT_KIND_CODES, typed), code_value(french, typed));
    if (unit == NONE)
        return error_set(error, STATUS_USAGE, _("A unit is an army or a garrison, not \"%s\"."),
                         call->operands[1]);
    return call_report(call,
                       campaign_edit_unit(call->campaign, &call->request, kind, call->operands[0],
                                          (enum unit_kind)unit, call->operands[2], error));
}

bool run_place(struct call *call, GError **error)
{
    return edit_unit(call, COMMAND_PLACE, error);
}

bool run_remove(struct call *call, GError **error)
{
    return edit_unit(call, COMMAND_REMOVE, error);
}

bool run_give(struct call *call, GError **error)
{
    if ((call->operands[1] == NULL) == (call->flags[FLAG_NEUTRAL] == NULL))
        return error_set(error, STATUS_USAGE, _("give needs either a faction or --neutral."));
    return call_report(call, campaign_give(call->campaign, &call->request, call->operands[0],
                                           call->operands[1], error));
}

bool run_commander(struct call *call, GError **error)
{
    return call_report(call, campaign_name_commander(call->campaign, &call->request,
                                                     call->operands[0], call->operands[1], error));
}

bool run_amend(struct call *call, GError **error)
{
    return call_report(call, campaign_amend(call->campaign, &call->request, call->operands[0],
                                            call->flags[FLAG_WINNER], error));
}

bool run_void(struct call *call, GError **error)
{
    return call_report(call,
                       campaign_void(call->campaign, &call->request, call->operands[0], error));
}

bool run_rewind(struct call *call, GError **error)
{
    if ((call->flags[FLAG_TO_TURN] == NULL) == (call->flags[FLAG_UNDO] == NULL))
        return error_set(error, STATUS_USAGE, _("rewind needs either --to-turn N or --undo."));
    if (call->flags[FLAG_UNDO] != NULL)
        return call_report(call, campaign_undo_rewind(call->campaign, &call->request, error));
    int32_t turn = 0;
    return call_number(call, FLAG_TO_TURN, 0, TURN_MAX, &turn, error) &&
           call_report(call, campaign_rewind(call->campaign, &call->request, turn, error));
}
