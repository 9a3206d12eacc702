/* Who is who on Discord. A user's id is an alias of a player, written "discord:1234". */
#pragma once

#include "game/state.h"

#define ACCOUNT_PREFIX "discord:"

/* Whether a name is such an alias. Whoever takes it as a name on a forum is not that player. */
bool account_is_named(const char *name);
/* The player whose user id this is; NULL for a stranger. */
const char *account_player(const struct state *state, const char *user);
/* Adds to `users`, once each, the ids of a faction's commander and deputies. The state keeps them.
 */
void accounts_of_faction(const struct state *state, int32_t faction, GPtrArray *users);
void accounts_of_gm(const struct state *state, GPtrArray *users);
