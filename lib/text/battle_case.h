/* A battle's card, with its true state and what its reader can do about it. */
#pragma once

#include "ledger/faction_view.h"
#include "text/document.h"

/* For one of its sides. The remedies are that faction's orders. */
void battle_case_describe(struct document *document, const struct state *state,
                          const struct battle_case *shown, int32_t faction);
/* For the GM, of a battle that has a winner. The remedies are the rulings that change it. */
void result_case_describe(struct document *document, const struct state *state,
                          const struct battle_case *shown);
/* The first held replay that a concession would settle, or NULL. */
const struct replay_file *battle_case_awaits_loser(const struct battle_case *shown);

/* The remedy that gives an order. */
void order_offer(struct document *document, const struct setup *setup, const struct command *order);
