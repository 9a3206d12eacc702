/* Deadlines, from the schedule and the time at which the phase opened. */
#pragma once

#include "game/state.h"

struct deadline {
    int64_t at;        /* 0 if there is none */
    int64_t scheduled; /* what it would be, had nothing been extended or late */
};

/* Of `phase`: the present one, or a later one of this turn. A phase that opens late keeps its day,
 * unless that leaves it under 24 hours. After a week's delay, the calendar starts afresh. */
struct deadline calendar_plan(const struct state *state, enum phase phase);
int64_t calendar_deadline(const struct state *state, enum phase phase);
/* Whether the present phase's deadline had come by then. A paused campaign has none. */
bool calendar_is_due(const struct state *state, int64_t time);
bool calendar_has_schedule(const struct setup *setup);

/* The last phase in which it can be played (S30). */
enum phase calendar_last_phase(const struct state *state, const struct battle *battle);
/* Whether the faction may still do something in this phase, and has not said that it is done. */
bool calendar_awaits(const struct state *state, int32_t faction);
/* Whether `close_early` closes the present phase now. */
bool calendar_closes_early(const struct state *state);
