/* The position at a glance: `bwledger status`, and STATUS.txt in the share. */
#pragma once

#include <jansson.h>

#include "game/state.h"
#include "text/screen.h"

/* Phase, deadline, standings, open battles and arena. Nothing in it changes with the clock alone.
 */
void status_show(struct screen *screen, const struct state *state);
/* The same as plain lines ending in "\n". */
char *status_text(const struct state *state);
json_t *status_json(const struct state *state);

/* The turn, the phase and the deadline alone. */
void status_show_phase(struct screen *screen, const struct state *state);
/* "Raynor (terran, 2 seats) and Kerrigan (zerg, 1 seat)". */
char *status_sides(const struct state *state, const int32_t seats[FACTIONS_MAX]);
json_t *status_battle_json(const struct setup *setup, const char *id, const char *map,
                           const int32_t seats[FACTIONS_MAX]);
