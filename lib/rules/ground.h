/* Units on the board, whichever phase puts them there: room for them, and what their coming and
 * going does to control and to battles. */
#pragma once

#include "rules/draft.h"

/* S27. */
bool ground_check_open(const struct state *state, int32_t territory, GError **error);
/* R8, S7 and S27: whether one more unit of the faction may stand there. */
bool ground_check_room(const struct state *state, int32_t faction, int32_t territory,
                       GError **error);
/* R7, C4 and S8. */
bool ground_check_garrison_limit(const struct state *state, int32_t faction, int32_t territory,
                                 GError **error);
/* The only faction with units there; NONE if there are several or none. */
int32_t ground_occupant(const struct state *state, int32_t territory);

void ground_give(struct draft *draft, int32_t territory, int32_t faction, enum cause cause);
/* R4, R15 and S6: opens or cancels the battle there, and gives the land to a lone occupant. */
void ground_settle(struct draft *draft, int32_t territory, enum cause cause);

/* These three leave the settling to the caller, who may have more units to deal with first. */
void ground_raise(struct draft *draft, int32_t faction, int32_t territory, enum unit_kind kind,
                  enum cause cause);
void ground_move(struct draft *draft, const struct unit *unit, int32_t to, enum cause cause);
/* `battle` may be NULL. */
void ground_lose(struct draft *draft, const struct unit *unit, enum cause cause,
                 const char *battle);
