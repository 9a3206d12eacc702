/* Asking before acting. An action marked as previewed always asks. The console's own forms also
 * have it ask before any other ruling, and before an order that cannot be cancelled. */
#pragma once

#include "exchange.h"

/* Arguments in the query of a form's address replace its own, and it is then previewed anew. */
void preview_revise(struct exchange *exchange);
/* Whether the form must first be tried in a dry run, which its action would not make by itself. */
bool preview_needs_trial(const struct exchange *exchange);
/* Whether what that trial did must be confirmed. */
bool preview_is_called_for(const struct exchange *exchange, const struct effects *effects);

/* These reply with a page whose form is the one received, confirmed or forced. */
void preview_show(struct exchange *exchange, const struct call *call);
void preview_offer_force(struct exchange *exchange, const char *refusal);
