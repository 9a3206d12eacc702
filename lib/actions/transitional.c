/* transitional: the rulings that are not steps yet. */
#include "actions/call.h"
#include "ledger/desk.h"

bool run_transitional(struct call *call, const struct argument *arguments, GError **error)
{
    struct campaign *campaign = call->campaign;
    const struct request *request = &call->request;
    const char *name = call->action->name;
    const char *replay = argument_text(arguments, "replay");
    const char *battle = argument_text(arguments, "battle");
    const char *winner = argument_text(arguments, "winner");
    const struct argument *turn = argument(arguments, "to-turn");
    return answer_effects(
        call,
        g_str_equal(name, "accept")
            ? campaign_accept(campaign, request, replay, battle, winner, error)
        : g_str_equal(name, "reject")  ? campaign_reject(campaign, request, replay, error)
        : g_str_equal(name, "pin-map") ? campaign_pin_map(campaign, request, replay, battle, error)
        : g_str_equal(name, "unpin-map") ? campaign_unpin_map(campaign, request, replay, error)
        : g_str_equal(name, "amend")     ? campaign_amend(campaign, request, battle, winner, error)
        : g_str_equal(name, "void")      ? campaign_void(campaign, request, battle, error)
        : turn->given                    ? campaign_rewind(campaign, request, turn->number, error)
                                         : campaign_undo_rewind(campaign, request, error));
}
