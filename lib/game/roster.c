#include "game/roster.h"

#include <string.h>

#include "base/text.h"
#include "message/refusal.h"
#include "message/sentences/orders.h"

const char *state_commander(const struct state *state, int32_t faction)
{
    const char *replacement = state->factions[faction].commander;
    return replacement[0] != '\0' ? replacement : state->setup->factions[faction].commander;
}

static bool has_key(const char *text, const char *key)
{
    g_autofree char *folded = text_fold(text);
    return strcmp(folded, key) == 0;
}

const char *roster_real_name(const struct state *state, const char *name)
{
    g_autofree char *key = text_fold(name);
    for (int32_t i = state->alias_count - 1; i >= 0; i--) {
        if (has_key(state->aliases[i].other, key))
            return state->aliases[i].name;
    }
    for (int32_t i = 0; i < state->setup->alias_count; i++) {
        if (has_key(state->setup->aliases[i].other, key))
            return state->setup->aliases[i].name;
    }
    return name;
}

static int32_t faction_led_by(const struct state *state, const char *name, const char **spelling)
{
    g_autofree char *key = text_fold(name);
    /* Commanders first: a deputy of one faction may have been put at the head of another. */
    for (int32_t i = 0; i < state->setup->faction_count; i++) {
        *spelling = state_commander(state, i);
        if (has_key(*spelling, key))
            return i;
    }
    for (int32_t i = 0; i < state->setup->faction_count; i++) {
        const struct faction *faction = &state->setup->factions[i];
        for (int32_t deputy = 0; deputy < faction->deputy_count; deputy++) {
            *spelling = faction->deputies[deputy];
            if (has_key(*spelling, key))
                return i;
        }
    }
    return NONE;
}

int32_t roster_faction_of(const struct state *state, const char *name, const char **spelling)
{
    const char *found = NULL;
    int32_t faction = faction_led_by(state, name, &found);
    const char *real_name = faction == NONE ? roster_real_name(state, name) : name;
    if (real_name != name)
        faction = faction_led_by(state, real_name, &found);
    if (spelling != NULL)
        *spelling = faction != NONE ? found : real_name;
    return faction;
}

bool roster_is_ally(const struct state *state, int32_t faction, const char *name)
{
    const struct faction_state *faction_state = &state->factions[faction];
    for (int32_t i = 0; i < faction_state->ally_count; i++) {
        if (text_same(roster_real_name(state, faction_state->allies[i]),
                      roster_real_name(state, name)))
            return true;
    }
    return false;
}

int32_t roster_gm_faction(const struct state *state)
{
    const char *gm = state->setup->gm;
    if (gm[0] == '\0')
        return NONE;
    const int32_t faction = roster_faction_of(state, gm, NULL);
    return faction != NONE ? faction : setup_faction(state->setup, gm);
}

bool roster_find_faction(const struct state *state, const char *typed, int32_t *faction,
                         GError **error)
{
    const struct setup *setup = state->setup;
    g_autofree char *key = text_fold(typed);
    g_autoptr(GPtrArray) ids = g_ptr_array_new();
    *faction = setup_faction(setup, key);
    for (int32_t i = 0; i < setup->faction_count; i++) {
        if (*faction == NONE && has_key(setup->factions[i].name, key))
            *faction = i;
        g_ptr_array_add(ids, (char *)setup->factions[i].id);
    }
    if (*faction == NONE)
        *faction = roster_faction_of(state, typed, NULL);
    if (*faction != NONE)
        return true;
    return REFUSE(error, MSG_FACTION_UNKNOWN, typed, as_one_of(ids));
}
