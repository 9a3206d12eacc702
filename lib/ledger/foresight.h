/* What a faction's orders will come to, found by trying them on a copy of the state. */
#pragma once

#include "ledger/views.h"

/* A purchase that waits, or a kind of purchase that could be made next. */
struct priced_order {
    struct command order;
    int32_t price;
    struct message refusal; /* none if it would go through */
};

struct foresight {
    GArray *waiting;      /* of struct priced_order, as they would run if the moves closed now */
    int64_t credits_left; /* after those */
    GArray *wares;        /* of struct priced_order: one for each kind of purchase */
    /* Of struct command, as rules_legal_orders() lists them. Purchases are those that the board
     * allows once the waiting ones have run, and that today's credits would pay for. */
    GArray *legal;
    bool can_cancel;
    struct command cancel; /* names the order that a bare `cancel` would take back */
};

struct foresight foresight_of(const struct state *state, int32_t faction, int64_t now);
void foresight_clear(struct foresight *foresight);
/* The first legal order of a kind, or NULL. */
const struct command *foresight_legal(const struct foresight *foresight, enum command_kind kind);

/* What this order would cost if it were given now, after the faction's waiting purchases. */
int32_t foresight_price(const struct state *state, const struct command *order, int64_t now);
/* Whether these effects are those of an order that `cancel` could not take back. */
bool foresight_is_final(const struct effects *effects);
