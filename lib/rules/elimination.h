/* R14, S26 and S27: the factions whose capitals fell die together, when the turn ends. */
#pragma once

#include "rules/draft.h"

void eliminate_fallen(struct draft *draft);
