#include "rules/purchases.h"

#include "rules/moves.h"
#include "rules/rules.h"

int32_t rules_price(const struct state *state, int32_t faction, enum command_kind kind)
{
    return command_price(&state->rules, kind, state->factions[faction].xelnaga_uses);
}

static bool check_bonus(const struct state *state, int32_t faction, enum command_kind kind,
                        GError **error)
{
    const struct command_type *type = &COMMAND_TYPES[kind];
    if (type->bonus == BONUS_NONE)
        return true;
    g_autoptr(GPtrArray) sources = g_ptr_array_new();
    for (int32_t i = 0; i < state->setup->territory_count; i++) {
        const struct territory *territory = &state->setup->territories[i];
        if (territory->bonus != type->bonus || territory->retired)
            continue;
        if (board_controller(state, i) == faction)
            return true;
        g_ptr_array_add(sources, (gpointer)territory_name(state, i));
    }
    if (sources->len == 0)
        return REFUSE(error, MSG_BONUS_NOT_ON_BOARD, type->citation);
    return REFUSE(error, MSG_BONUS_NOT_HELD, faction_name(state, faction), type->citation,
                  as_one_of(sources));
}

static bool check_price(const struct state *state, int32_t faction, enum command_kind kind,
                        GError **error)
{
    const int32_t price = rules_price(state, faction, kind);
    if (state->credits[faction] >= price)
        return true;
    return REFUSE(error, MSG_TOO_FEW_CREDITS, price, COMMAND_TYPES[kind].citation,
                  faction_name(state, faction), state->credits[faction]);
}

bool purchase_check_means(const struct state *state, int32_t faction, enum command_kind kind,
                          GError **error)
{
    return check_bonus(state, faction, kind, error) && check_price(state, faction, kind, error);
}

/* Takes purchases to be open. */
static bool check_now(const struct state *state, const struct command *command, GError **error)
{
    return check_bonus(state, command->faction, command->kind, error) &&
           RULES[command->kind]->check(state, command, error) &&
           check_price(state, command->faction, command->kind, error);
}

static void buy(struct draft *draft, const struct command *command)
{
    const struct state *state = draft->state;
    draft_pay(draft, command->faction, ACCOUNT_BANK,
              rules_price(state, command->faction, command->kind),
              COMMAND_TYPES[command->kind].cause, command_place(state->setup, command), NULL);
    RULES[command->kind]->run(draft, command);
}

static bool purchase_check_order(const struct state *state, const struct command *command,
                                 GError **error)
{
    if (state->phase == PHASE_PURCHASES)
        return check_now(state, command, error);
    if (state->phase != PHASE_MOVES)
        return REFUSE(error, MSG_PURCHASES_ARE_CLOSED, state->turn);
    int32_t waiting = 0;
    for (int32_t i = 0; i < state->queued_count; i++)
        waiting += state->queued[i].faction == command->faction;
    if (waiting >= QUEUED_MAX)
        return REFUSE(error, MSG_WAITING_PURCHASE_LIMIT, QUEUED_MAX);
    /* A route that can never work is refused while there is time to post another. */
    return COMMAND_TYPES[command->kind].operands != TAKES_ROUTE ||
           move_check_route(state, command, error);
}

static void purchase_order(struct draft *draft, const struct command *command)
{
    if (draft->state->phase == PHASE_PURCHASES) {
        buy(draft, command);
        return;
    }
    struct event event =
        EVENT(EVENT_ORDER_QUEUED, .faction = command->faction, .order = command->kind,
              .from = command->from, .territory = command->territory);
    TEXT_SET(event.name, command->typed);
    draft_emit(draft, &event);
}

void purchase_try(struct draft *draft, const struct command *command, const char *typed)
{
    g_autoptr(GError) why = NULL;
    if (check_now(draft->state, command, &why))
        buy(draft, command);
    else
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
        purchase_try(draft, &command, order->typed);
    }
    draft->post = post;
    EMIT(draft, EVENT_QUEUE_EMPTIED);
}

const struct rule RULE_PURCHASE = {purchase_check_order, purchase_order};
