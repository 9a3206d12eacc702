/* Deadlines, from the schedule and the time at which the phase opened. */
#pragma once

#include "game/state.h"

/* When `phase` (the present one, or a later one of this turn) is due to close; 0 if it has no
 * deadline. A deadline is the first time its weekday and hour come round after the phase opened,
 * so an outage makes one phase late and not all that follow. */
int64_t calendar_deadline(const struct state *state, enum phase phase);
