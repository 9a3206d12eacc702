/* Who is who on Discord. A user's id is an alias of a player, written "discord:1234". */
#pragma once

#include "game/state.h"

#define ACCOUNT_PREFIX "discord:"

/* As roster_faction_of(), but whoever takes such an alias as their name on a forum is nobody. */
int32_t forum_author_faction(const struct state *state, const char *name);
/* The player whose user id this is; NULL for a stranger. */
const char *account_player(const struct state *state, const char *user);
/* Adds to `users`, once each, the ids of a faction's commander and deputies. The state keeps them.
 */
void accounts_of_faction(const struct state *state, int32_t faction, GPtrArray *users);
void accounts_of_gm(const struct state *state, GPtrArray *users);
