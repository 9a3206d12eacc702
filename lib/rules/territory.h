/* Room for units on a territory, and what their coming and going does to control and battles. */
#pragma once

#include "rules/draft.h"

/* Refuses land that is off the board, a capital that just fell (S27), or a newcomer's (S37). */
bool territory_check_open(const struct state *state, int32_t territory, GError **error);
/* R8, S7 and S27: whether one more unit of the faction may stand there. */
bool territory_check_room(const struct state *state, int32_t faction, int32_t territory,
                          GError **error);
/* The same for a new army on its capital (S8). */
bool territory_check_capital_room(const struct state *state, int32_t faction, GError **error);
/* Whether the faction may have one more garrison there (R7, C4 and S8). */
bool territory_check_garrison_limit(const struct state *state, int32_t faction, int32_t territory,
                                    GError **error);
/* The only faction with units there; NONE if there are several or none. */
int32_t territory_occupant(const struct state *state, int32_t territory);

void territory_give(struct draft *draft, int32_t territory, int32_t faction, enum cause cause);
/* R4, R15 and S6: opens or cancels the battle there, and gives the land to a lone occupant. */
void territory_settle(struct draft *draft, int32_t territory, enum cause cause);
