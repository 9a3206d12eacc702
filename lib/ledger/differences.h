/* What changes for the players when history is mended. */
#pragma once

#include "game/state.h"

/* Of struct message: what a player would notice between two states. Empty if nothing. */
GArray *state_differences(const struct state *before, const struct state *after);
