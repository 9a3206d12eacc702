/* R10 and S12: the shield, which undoes an attack that has already been made. */
#pragma once

#include "rules/rule.h"

/* The territory that a faction's standing order would guard now, or NONE. */
int32_t shield_auto_target(const struct state *state, int32_t faction);
