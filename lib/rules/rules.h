/* The rulebook: a command on a state gives events or a refusal. No file, clock or storage. */
#pragma once

#include "game/state.h"

/* The events that set up a checked opening position on a new state, at `position->time`. */
void rules_begin(const struct setup *setup, const struct position *position, GArray *events);

/* Appends the events of `command` given at `now`, or refuses and appends nothing. Takes every
 * kind of command but the bookkeeping ones and COMMAND_CONFIGURE. A command that asks for what
 * already holds succeeds with no event. */
bool rules_decide(const struct state *state, const struct command *command, int64_t now,
                  GArray *events, GError **error);

/* The same for COMMAND_CONFIGURE. Refuses a board on which a unit, a battle or a waiting purchase
 * would be stranded. The events are to be applied once the state has the new setup. */
bool rules_configure(const struct state *state, const struct setup *setup,
                     const struct command *command, int64_t now, GArray *events, GError **error);

/* S37: whether the factions that `setup` adds may join. It is apart from rules_configure(), which
 * must also fit a setup to a past that a rewind or an amend has changed (S38). */
bool rules_check_newcomers(const struct state *state, const struct setup *setup, GError **error);

/* What a purchase or bonus costs this faction now; 0 for an order that is free. */
int32_t rules_price(const struct state *state, int32_t faction, enum command_kind kind);

/* Every move, purchase and arena order (a stake as its highest amount) that the faction could give
 * now and see carried out, as an array of struct command. During the moves, purchases are judged
 * as if purchases had opened. */
GArray *rules_legal_orders(const struct state *state, int32_t faction);
