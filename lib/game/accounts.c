#include "game/accounts.h"

#include <string.h>

#include "base/text.h"
#include "game/roster.h"

int32_t forum_author_faction(const struct state *state, const char *name)
{
    g_autofree char *key = text_fold(name);
    return g_str_has_prefix(key, ACCOUNT_PREFIX) ? NONE : roster_faction_of(state, name, NULL);
}

const char *account_player(const struct state *state, const char *user)
{
    g_autofree char *alias = g_strconcat(ACCOUNT_PREFIX, user, NULL);
    const char *name = roster_real_name(state, alias);
    if (name != alias)
        return name;
    const int32_t played = roster_gm_faction(state);
    if (played == NONE || !g_str_equal(user, state->setup->discord.gm))
        return NULL;
    /* `gm:` holds the GM's name, or their faction's id. */
    const char *gm = state->setup->gm;
    return roster_faction_of(state, gm, NULL) != NONE ? gm : state_commander(state, played);
}

static void add_once(GPtrArray *users, const char *user)
{
    const bool is_id = user[0] != '\0' && user[strspn(user, G_CSET_DIGITS)] == '\0';
    if (is_id && !g_ptr_array_find_with_equal_func(users, user, g_str_equal, NULL))
        g_ptr_array_add(users, (char *)user);
}

static void add_if_of(const struct state *state, int32_t faction, const char *user,
                      GPtrArray *users)
{
    const char *player = account_player(state, user);
    if (player != NULL && roster_faction_of(state, player, NULL) == faction)
        add_once(users, user);
}

void accounts_of_faction(const struct state *state, int32_t faction, GPtrArray *users)
{
    const struct setup *setup = state->setup;
    for (int32_t i = 0; i < setup->alias_count + state->alias_count; i++) {
        const struct alias *alias =
            i < setup->alias_count ? &setup->aliases[i] : &state->aliases[i - setup->alias_count];
        if (g_str_has_prefix(alias->other, ACCOUNT_PREFIX))
            add_if_of(state, faction, alias->other + strlen(ACCOUNT_PREFIX), users);
    }
    add_if_of(state, faction, setup->discord.gm, users);
}

void accounts_of_gm(const struct state *state, GPtrArray *users)
{
    add_once(users, state->setup->discord.gm);
}
