/* The pages that are read from the ledger. Each replies. */
#pragma once

#include "exchange.h"

void screen_public(struct exchange *exchange);
/* The role's own screen or, for the GM and with `values`, the form of the path's action. `notice`
 * is markup, or NULL. */
void screen_show(struct exchange *exchange, unsigned status, const char *notice,
                 const struct argument *values);
/* What a GET of an action's path shows: its form and, if it only reads, its answer. */
void screen_action(struct exchange *exchange);
void screen_answer(struct exchange *exchange, const struct call *call);
