/* Questions about the position. */
#pragma once

#include "game/state.h"

/* Who fights a battle, from a time on. */
struct lineup {
    int32_t wave; /* units up to this wave take part */
    int64_t since;
    int32_t seats[FACTIONS_MAX]; /* the capital's free garrison included */
};

/* NONE stands for every faction, or every territory. */
int32_t board_count(const struct state *state, int32_t faction, int32_t territory,
                    enum unit_kind kind);
/* The faction whose standing capital this is; NONE once it has fallen, and for plain land. */
int32_t board_capital_of(const struct state *state, int32_t territory);
/* S27: fallen this turn, its faction not yet eliminated. */
bool board_capital_is_fallen(const struct state *state, int32_t territory);
/* S37: the faction that waits to join with this capital, or NONE. */
int32_t board_newcomer_at(const struct state *state, int32_t territory);
/* Each faction's seats there, the capital's free garrison included. Returns how many factions. */
int32_t board_seats(const struct state *state, int32_t territory, int32_t seats[FACTIONS_MAX]);
/* The owner, or NONE while it is contested. */
int32_t board_controller(const struct state *state, int32_t territory);
int32_t board_territory_count(const struct state *state, int32_t faction);
/* R15, as things stand. */
int32_t board_income(const struct state *state, int32_t faction);

/* These return NULL when there is none. Ids compare without case. */
const struct unit *board_unit(const struct state *state, int32_t id);
const struct battle *board_battle(const struct state *state, const char *id);
const struct battle *board_battle_at(const struct state *state, int32_t territory);
const struct result *board_result(const struct state *state, const char *id);
bool board_is_disputed(const struct state *state, const char *battle_id);

const struct map *battle_map(const struct state *state, const struct battle *battle);
/* S24 and S32: every line-up that the battle has had, oldest first. Returns how many. */
int32_t battle_lineups(const struct state *state, const struct battle *battle,
                       struct lineup lineups[SLOTS_MAX]);
struct lineup battle_lineup(const struct state *state, const struct battle *battle);
/* Whether one of them has these seats. `found`, if given, gets the latest that does. */
bool battle_had_lineup(const struct state *state, const struct battle *battle,
                       const int32_t seats[FACTIONS_MAX], struct lineup *found);
/* S18: carried over two ends of turn or more. */
bool battle_is_stale(const struct state *state, const struct battle *battle);
/* S35: resignations will leave it without two sides when the turn ends. */
bool battle_lapses(const struct state *state, const struct battle *battle);
