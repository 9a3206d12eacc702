/* Who is who. Names compare without case or accents. */
#pragma once

#include "game/state.h"

const char *state_commander(const struct state *state, int32_t faction);
/* The name that an alias stands for; any other name as it is. */
const char *roster_real_name(const struct state *state, const char *name);
/* The faction that this name, or the name it stands for, commands or is deputy of; else NONE.
 * `spelling`, if given, gets the roster's form of the name. */
int32_t roster_faction_of(const struct state *state, const char *name, const char **spelling);
bool roster_is_ally(const struct state *state, int32_t faction, const char *name);
/* The faction that the GM plays, or NONE. */
int32_t roster_gm_faction(const struct state *state);

/* What a person typed, as an index. A miss is refused with a suggestion, never guessed. */
/* By id, name, commander or deputy. */
bool roster_find_faction(const struct state *state, const char *typed, int32_t *faction,
                         GError **error);
