/* S39: a faction takes an order back, if nothing has come of it. */
#include "game/calendar.h"
#include "game/recent_orders.h"
#include "message/sentences/roster.h"
#include "rules/rule.h"
#include "rules/territory.h"

static bool suggest_strike(GError **error)
{
    return SUGGEST(error, "strike", OPERAND("entry", ""), OPTION("reason", ""));
}

static bool check_move(const struct state *state, int32_t faction, const struct recent_order *like,
                       GError **error)
{
    const struct faction_state *own = &state->factions[faction];
    const int32_t index = recent_orders_find(own, like);
    if (index == NONE)
        return REFUSE(error, MSG_CANCEL_NO_SUCH_ORDER);
    const struct recent_order *move = &own->recent[index];
    const char *to = territory_name(state, move->territory);
    const struct unit *army = board_unit(state, move->unit);
    if (state->phase != PHASE_MOVES)
        return REFUSE(error, MSG_CANCEL_MOVES_CLOSED, to) || suggest_strike(error);
    if (move->met_enemy)
        return REFUSE(error, MSG_CANCEL_MET_ENEMY, to) || suggest_strike(error);
    if (move->followed)
        return REFUSE(error, MSG_CANCEL_FOLLOWED, to) || suggest_strike(error);
    if (index != own->recent_count - 1)
        return REFUSE(error, MSG_CANCEL_LATER_FIRST, to);
    if (army == NULL || board_controller(state, move->territory) != faction ||
        board_controller(state, move->from) != faction ||
        !territory_check_room(state, faction, move->from, NULL))
        return REFUSE(error, MSG_CANCEL_BOARD_CHANGED, to) || suggest_strike(error);
    return true;
}

/* Whether it is an order that waits or stands, and so has done nothing yet. */
static bool is_pending(const struct state *state, int32_t faction, const struct recent_order *order)
{
    const struct faction_state *own = &state->factions[faction];
    const enum command_kind kind = order->kind;
    return queued_order_find(state, faction, order) != NONE ||
           (kind == COMMAND_ALLY && ally_find(own, order->name) != NONE) ||
           (kind == COMMAND_SHIELD_AUTO && own->shield_auto) ||
           (kind == COMMAND_SHIELD_OFF && !own->shield_auto &&
            recent_orders_find(own, order) != NONE) ||
           (kind == COMMAND_REBUILD && own->wants_rebuild) ||
           (kind == COMMAND_RESIGN && own->resigning) || (kind == COMMAND_DONE && own->done);
}

static bool check_order(const struct state *state, int32_t faction,
                        const struct recent_order *order, GError **error)
{
    if (order->kind == COMMAND_MOVE)
        return check_move(state, faction, order, error);
    if (is_pending(state, faction, order))
        return true;
    const struct faction_state *own = &state->factions[faction];
    bool given = false;
    for (int32_t i = 0; i < own->recent_count; i++)
        given |= own->recent[i].kind == order->kind;
    const bool is_purchase = command_has(order->kind, TRAIT_PURCHASE);
    if (!given || order->kind == COMMAND_ALLY || (is_purchase && state->phase == PHASE_MOVES))
        return REFUSE(error, MSG_CANCEL_NO_SUCH_ORDER);
    return REFUSE(error, MSG_CANCEL_TOO_LATE, command_word(order->kind)) || suggest_strike(error);
}

static struct recent_order plain_order(enum command_kind kind)
{
    return (struct recent_order){.kind = kind, .from = NONE, .territory = NONE};
}

static bool choose(const struct state *state, const struct command *command,
                   struct recent_order *order, GError **error)
{
    const struct faction_state *own = &state->factions[command->faction];
    if (command->names_order) {
        *order = (struct recent_order){
            .kind = command->order, .from = command->from, .territory = command->territory};
        TEXT_SET(order->name, command->order == COMMAND_ALLY ? command->name : "");
        for (int32_t i = 0; i < own->recent_count && !command_has_target(command); i++)
            if (own->recent[i].kind == command->order)
                *order = own->recent[i];
        return true;
    }
    *order = own->recent_count > 0 ? own->recent[own->recent_count - 1] : plain_order(COMMAND_DONE);
    /* No later order may stand between a faction and the taking back of its resignation. */
    if (own->resigning &&
        (own->recent_count == 0 || !check_order(state, command->faction, order, NULL)))
        *order = plain_order(COMMAND_RESIGN);
    return order->kind != COMMAND_DONE || own->done || REFUSE(error, MSG_NOTHING_TO_CANCEL);
}

/* By their deadline the moves should have closed, and the waiting purchases run. */
static bool check_in_time(const struct draft *draft, const struct command *command,
                          enum command_kind kind, GError **error)
{
    const bool is_late = command->dated && calendar_is_due(draft->state, draft->now) &&
                         (kind == COMMAND_MOVE || command_has(kind, TRAIT_PURCHASE));
    return !is_late || REFUSE(error, MSG_CANCEL_LATE, command_word(kind)) || suggest_strike(error);
}

static void march_back(struct draft *draft, int32_t faction, const struct recent_order *move)
{
    const struct state *state = draft->state;
    const int32_t owner = move->earlier_owner;
    draft_move_unit(draft, board_unit(state, move->unit), move->from, CAUSE_CANCELLED);
    if (owner != faction && territory_occupant(state, move->territory) == NONE)
        territory_give(draft, move->territory,
                       owner != NONE && state->factions[owner].alive ? owner : NONE,
                       CAUSE_CANCELLED);
}

bool rule_cancel(struct draft *draft, const struct command *command, GError **error)
{
    const struct faction_state *own = &draft->state->factions[command->faction];
    struct recent_order order;
    if (!choose(draft->state, command, &order, error) ||
        !check_order(draft->state, command->faction, &order, error) ||
        !check_in_time(draft, command, order.kind, error))
        return false;
    if (order.kind == COMMAND_MOVE)
        order = own->recent[own->recent_count - 1];
    struct event event =
        EVENT(EVENT_ORDER_CANCELLED, .faction = command->faction, .order = order.kind,
              .from = order.from, .territory = order.territory);
    TEXT_SET(event.name, order.name);
    if (own->resigning && order.kind != COMMAND_RESIGN)
        event.message = MESSAGE(MSG_RESIGNATION_STANDS);
    draft_emit(draft, &event);
    if (order.kind == COMMAND_MOVE)
        march_back(draft, command->faction, &order);
    return true;
}
