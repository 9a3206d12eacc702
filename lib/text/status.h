/* The position, and each of its parts for the reports and the pages. Nothing in it changes with
 * the clock alone. The parts bring no heading. */
#pragma once

#include "game/state.h"
#include "text/document.h"

void status_describe(struct document *document, const struct state *state);

/* The turn, its phase and its deadline, or how the war ended. */
void phase_describe(struct document *document, const struct state *state);
/* When the present phase, or a later one of this turn, closes. The caller's to free. */
char *deadline_words(const struct state *state, enum phase phase);
/* Of the same phases; never during a pause. */
bool deadline_has_passed(const struct state *state, enum phase phase, int64_t now);
/* How many of them have passed. The pages change when this does. */
int32_t deadlines_passed(const struct state *state, int64_t now);
/* Each faction leads to its statement for `turn`. */
void standings_describe(struct document *document, const struct state *state, int32_t turn);
/* Where each faction's land and units are, and the purchases that wait. */
void forces_describe(struct document *document, const struct state *state);
void open_battles_describe(struct document *document, const struct state *state);
/* The battles settled this turn. */
void results_describe(struct document *document, const struct state *state);
void arena_describe(struct document *document, const struct state *state);

/* A piece that holds a faction's name, with its emblem on a page. */
struct piece *faction_describe(struct document *document, enum piece_kind kind,
                               const struct setup *setup, int32_t faction);
/* "Raynor (terran, 2 seats) and Kerrigan (zerg, 1 seat)". */
char *status_sides(const struct state *state, const int32_t seats[FACTIONS_MAX]);
/* Territories in the board's order: those that a faction controls, or one for each unit. `naming`
 * gives their names for people, or their ids for JSON. */
typedef const char *territory_naming(const struct setup *setup, int32_t territory);
GPtrArray *status_land(const struct state *state, int32_t faction, territory_naming *naming);
GPtrArray *status_units(const struct state *state, int32_t faction, enum unit_kind kind,
                        territory_naming *naming);
