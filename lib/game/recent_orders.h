/* Each faction's latest orders of the turn, which `cancel` looks through. They are read off the
 * events, so that a journal written before `cancel` existed has them too. */
#pragma once

#include "game/state.h"

/* Sees each event just before it is applied. */
void recent_orders_note(struct state *state, const struct event *event);
/* The index of the faction's latest order of that kind, route and name; else NONE. */
int32_t recent_orders_find(const struct faction_state *own, const struct recent_order *like);
/* The same among the waiting purchases, and among its allies. */
int32_t queued_order_find(const struct state *state, int32_t faction,
                          const struct recent_order *like);
int32_t ally_find(const struct faction_state *own, const char *name);
/* Applies EVENT_ORDER_CANCELLED. A move's army and land go back by events of their own. */
bool recent_orders_cancel(struct state *state, const struct event *event);
