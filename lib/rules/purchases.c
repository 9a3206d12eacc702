#include "rules/purchases.h"

#include "rules/moves.h"
#include "rules/payment.h"

static bool buy(struct draft *draft, const struct command *command, GError **error)
{
    return purchase_check_bonus(draft->state, command->faction, command->kind, error) &&
           RULES[command->kind](draft, command, error);
}

bool rule_purchase(struct draft *draft, const struct command *command, GError **error)
{
    const struct state *state = draft->state;
    if (state->phase == PHASE_PURCHASES)
        return buy(draft, command, error);
    if (state->phase != PHASE_MOVES)
        return REFUSE(error, MSG_PURCHASES_ARE_CLOSED, state->turn);
    int32_t waiting = 0;
    for (int32_t i = 0; i < state->queued_count; i++)
        waiting += state->queued[i].faction == command->faction;
    if (waiting >= QUEUED_MAX)
        return REFUSE(error, MSG_WAITING_PURCHASE_LIMIT, QUEUED_MAX);
    /* A route that can never work is refused while there is time to post another. */
    if (COMMAND_TYPES[command->kind].operands == TAKES_ROUTE &&
        !move_check_route(state, command, error))
        return false;
    struct event event =
        EVENT(EVENT_ORDER_QUEUED, .faction = command->faction, .order = command->kind,
              .from = command->from, .territory = command->territory,
              .until = command->dated ? draft->now : 0);
    TEXT_SET(event.typed, command->typed);
    draft_emit(draft, &event);
    return true;
}

void purchase_try(struct draft *draft, const struct command *command, const char *typed)
{
    g_autoptr(GError) why = NULL;
    if (!buy(draft, command, &why))
        draft_decline(draft, command->faction, typed, error_message(why));
}

void purchases_run_queue(struct draft *draft)
{
    if (draft->state->queued_count == 0)
        return;
    const int64_t post = draft->post;
    for (int32_t i = 0; i < draft->state->queued_count; i++) {
        const struct queued_order *order = &draft->state->queued[i];
        const struct command command = COMMAND(order->kind, .faction = order->faction,
                                               .from = order->from, .territory = order->territory);
        draft->post = order->post;
        draft->caused_at = order->written_at;
        purchase_try(draft, &command, order->typed);
    }
    draft->post = post;
    draft->caused_at = 0;
    EMIT(draft, EVENT_QUEUE_EMPTIED);
}
