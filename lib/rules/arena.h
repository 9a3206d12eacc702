/* Phase 5: R17, R18 and S30 to S33. */
#pragma once

#include "rules/rule.h"

void arena_open(struct draft *draft);
/* `seats` are those who played: anyone else who staked came late and is refunded. */
void arena_award(struct draft *draft, int32_t winner, const int32_t seats[FACTIONS_MAX]);
void arena_refund(struct draft *draft);
/* S36: just before these factions go out of the war. */
void arena_leave(struct draft *draft, const bool going[FACTIONS_MAX]);
