/* The two halves of a move's check, whether it is free or by a bonus. */
#pragma once

#include "rules/rule.h"

/* Only what the board decides, wherever the armies are. */
bool move_check_route(const struct state *state, const struct command *command, GError **error);
/* That an army is free to go; `territory` may be NONE. */
bool move_check_army(const struct state *state, const struct command *command, GError **error);
