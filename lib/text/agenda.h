/* What one faction is told of its own affairs. The parts bring no heading, and their remedies are
 * that faction's orders. */
#pragma once

#include "ledger/faction_view.h"
#include "text/document.h"

/* What it must do now, and by when. */
void agenda_describe(struct document *document, const struct faction_view *view);
/* What became of its latest orders, newest first. */
void latest_orders_describe(struct document *document, const struct faction_view *view);
/* Its waiting purchases at the price that each will cost, their total, and which would fail. */
void waiting_purchases_describe(struct document *document, const struct faction_view *view);

/* The present phase's deadline, with how far off it is or how long ago it passed. */
void countdown_describe(struct document *document, const struct state *state, int64_t now);
/* "Garrison, 10 credits"; an order that is free has its label alone. The caller's to free. */
char *priced_label(enum command_kind kind, int32_t price);
/* "Korhal → Ice Floe", or the one territory on which the order takes effect. The same. */
char *order_route(const struct setup *setup, const struct command *order);
