/* All that is known of one replay or one battle, chat included: for the GM alone. */
#pragma once

#include <jansson.h>

#include "ledger/views.h"
#include "text/screen.h"

void replay_view_show(struct screen *screen, const struct state *state,
                      const struct replay_view *view);
json_t *replay_view_json(const struct replay_view *view);

void battle_view_show(struct screen *screen, const struct state *state,
                      const struct battle_view *view);
json_t *battle_view_json(const struct state *state, const struct battle_view *view);
