/* The position at a glance: `bwledger status`, and STATUS.txt in the share. */
#pragma once

#include <jansson.h>

#include "game/state.h"

/* Plain lines ending in "\n": phase, deadline, standings, open battles and arena. It holds nothing
 * that changes with the clock alone. */
char *status_text(const struct state *state);
json_t *status_json(const struct state *state);
