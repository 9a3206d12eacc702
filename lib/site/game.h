/* One game of StarCraft, as its replays show it. */
#pragma once

#include "ledger/views.h"
#include "site/markup.h"

/* Its seats by side, its timeline and the evidence, under <h3> headings. Nothing if the file is no
 * replay. `state` tells who commands what. */
void html_game(GString *out, const struct state *state, const struct replay_view *game);
/* Its last lines of chat: never for a public page. */
void html_closing_chat(GString *out, const struct replay_view *game);
