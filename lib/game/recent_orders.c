#include "game/recent_orders.h"

#include "base/text.h"
#include "game/board.h"

static bool purchase_of(enum cause cause, enum command_kind *kind)
{
    for (*kind = 0; *kind < COMMAND_KINDS; (*kind)++)
        if (command_has(*kind, TRAIT_PURCHASE) && COMMAND_TYPES[*kind].cause == cause)
            return true;
    return false;
}

/* Whether the event is the one that shows an order to have been given, and which. */
static bool order_behind(const struct state *state, const struct event *event,
                         enum command_kind *kind)
{
    static const struct {
        enum event_kind event;
        enum cause cause;
        enum command_kind order;
    } SIGNS[] = {
        {EVENT_UNIT_MOVED, CAUSE_MARCH, COMMAND_MOVE},
        {EVENT_REBUILD_ASKED, CAUSE_NONE, COMMAND_REBUILD},
        {EVENT_ALLY_NAMED, CAUSE_NONE, COMMAND_ALLY},
        {EVENT_ARENA_MAP_CHOSEN, CAUSE_NONE, COMMAND_ARENA},
        {EVENT_ARENA_PASSED, CAUSE_NONE, COMMAND_PASS},
        {EVENT_BATTLE_CONCEDED, CAUSE_NONE, COMMAND_CONCEDE},
        {EVENT_DISPUTE_OPENED, CAUSE_NONE, COMMAND_CONTEST},
        {EVENT_PHASE_DONE, CAUSE_NONE, COMMAND_DONE},
        {EVENT_RESIGNATION_GIVEN, CAUSE_NONE, COMMAND_RESIGN},
        {EVENT_ORDER_CANCELLED, CAUSE_NONE, COMMAND_CANCEL},
    };
    for (size_t i = 0; i < G_N_ELEMENTS(SIGNS); i++) {
        *kind = SIGNS[i].order;
        if (SIGNS[i].event == event->kind && SIGNS[i].cause == event->cause)
            return true;
    }
    if (event->kind == EVENT_ORDER_QUEUED)
        *kind = event->order;
    else if (event->kind == EVENT_SHIELD_AUTO_SET)
        *kind = event->enabled ? COMMAND_SHIELD_AUTO : COMMAND_SHIELD_OFF;
    else if (event->kind == EVENT_ARENA_JOINED)
        *kind = state->arena.stake == 0 ? COMMAND_STAKE : COMMAND_FOLLOW;
    else /* A purchase that runs from the queue was noted when it joined it. */
        return (event->kind == EVENT_UNIT_RAISED || event->kind == EVENT_BONUS_USED) &&
               state->queued_count == 0 && purchase_of(event->cause, kind);
    return true;
}

void recent_orders_note(struct state *state, const struct event *event)
{
    struct recent_order order = {
        .from = event->from, .territory = event->territory, .earlier_owner = NONE};
    if (event->faction == NONE || !order_behind(state, event, &order.kind))
        return;
    for (int32_t faction = 0; faction < FACTIONS_MAX; faction++)
        for (int32_t i = 0; i < state->factions[faction].recent_count; i++)
            state->factions[faction].recent[i].followed |= faction != event->faction;
    if (order.kind == COMMAND_DONE || order.kind == COMMAND_CANCEL)
        return;
    if (order.kind == COMMAND_ALLY)
        TEXT_SET(order.name, event->name);
    if (order.kind == COMMAND_MOVE && event->territory != NONE) {
        int32_t seats[FACTIONS_MAX];
        const int32_t sides = board_seats(state, event->territory, seats);
        order.unit = event->unit;
        order.earlier_owner = state->lands[event->territory].owner;
        order.met_enemy = sides > (seats[event->faction] > 0);
    }
    struct faction_state *own = &state->factions[event->faction];
    if (own->recent_count == RECENT_ORDERS_MAX)
        REMOVE_AT(own->recent, own->recent_count, 0);
    own->recent[own->recent_count++] = order;
}

int32_t recent_orders_find(const struct faction_state *own, const struct recent_order *like)
{
    for (int32_t i = own->recent_count - 1; i >= 0; i--) {
        const struct recent_order *order = &own->recent[i];
        if (order->kind == like->kind && order->from == like->from &&
            order->territory == like->territory && text_same(order->name, like->name))
            return i;
    }
    return NONE;
}

int32_t queued_order_find(const struct state *state, int32_t faction,
                          const struct recent_order *like)
{
    for (int32_t i = state->queued_count - 1; i >= 0; i--) {
        const struct queued_order *order = &state->queued[i];
        if (order->faction == faction && order->kind == like->kind && order->from == like->from &&
            order->territory == like->territory)
            return i;
    }
    return NONE;
}

int32_t ally_find(const struct faction_state *own, const char *name)
{
    for (int32_t i = 0; i < own->ally_count; i++)
        if (text_same(own->allies[i], name))
            return i;
    return NONE;
}

bool recent_orders_cancel(struct state *state, const struct event *event)
{
    struct faction_state *own = &state->factions[event->faction];
    struct recent_order order = {
        .kind = event->order, .from = event->from, .territory = event->territory};
    TEXT_SET(order.name, event->name);
    const int32_t noted = recent_orders_find(own, &order);
    const int32_t queued = queued_order_find(state, event->faction, &order);
    const int32_t ally = ally_find(own, order.name);
    if (noted != NONE)
        REMOVE_AT(own->recent, own->recent_count, noted);
    if (queued != NONE)
        REMOVE_AT(state->queued, state->queued_count, queued);
    if (ally != NONE)
        REMOVE_AT(own->allies, own->ally_count, ally);
    if (order.kind == COMMAND_SHIELD_AUTO || order.kind == COMMAND_SHIELD_OFF)
        own->shield_auto = order.kind == COMMAND_SHIELD_OFF;
    own->wants_rebuild &= order.kind != COMMAND_REBUILD;
    own->resigning &= order.kind != COMMAND_RESIGN;
    own->done &= order.kind != COMMAND_DONE;
    return queued != NONE || !command_has(order.kind, TRAIT_PURCHASE);
}
