/* Factions that go out of the war, and the end of the war that may follow. */
#pragma once

#include "rules/draft.h"

/* S26, S27 and S35: the fallen and the resigning, all together. Returns whether the war ended. */
bool eliminate_at_turn_end(struct draft *draft);
/* S36: one faction, at once. */
void eliminate_retired(struct draft *draft, int32_t faction);
