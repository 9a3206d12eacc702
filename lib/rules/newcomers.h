/* S37 and S38: a faction that joins a campaign under way. */
#pragma once

#include "rules/draft.h"

/* Whether the faction waits to join, and nobody stands on its capital. */
bool newcomer_is_ready(const struct state *state, int32_t faction);
/* Once a turn has opened. */
void newcomers_join(struct draft *draft);
