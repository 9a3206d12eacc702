/* One file on the GM's screen. */
#pragma once

#include "console/form.h"
#include "ledger/views.h"

/* Its outcome, its evidence and the rulings that it allows. */
void html_replay_card(GString *out, const struct console *console, const struct replay_view *view,
                      bool unfolded);
/* The checks, the game and its closing chat, in a fold. For the GM alone. */
void html_evidence(GString *out, const struct page *page, const struct replay_view *view,
                   bool unfolded);
