/* What the chat and the `notify:` command are told. */
#pragma once

#include "ledger/announcements.h"
#include "text/document.h"

/* `state` is the one with which the announcement was read. */
void announcement_describe(struct document *document, const struct state *state,
                           const struct announcement *announcement);
/* The names of those whom it is for: commanders, their deputies and the GM. They are the state's.
 */
GPtrArray *announcement_people(const struct state *state, const struct announcement *announcement);
