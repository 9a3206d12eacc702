/* All that is known of one replay or one battle, chat included: for the GM alone. */
#pragma once

#include "ledger/views.h"
#include "text/document.h"

enum {
    DETAILS_CHAT_LINES = 10
};

void replay_view_describe(struct document *document, const struct state *state,
                          const struct replay_view *view);
void battle_view_describe(struct document *document, const struct state *state,
                          const struct battle_view *view);
void checks_describe(struct document *document, const struct match *match);
