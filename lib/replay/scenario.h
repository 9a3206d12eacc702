/* The map inside a replay, in the game's CHK format. */
#pragma once

#include "replay/section.h"

/* How many players the map seats. */
int32_t scenario_slots(struct section *section);
