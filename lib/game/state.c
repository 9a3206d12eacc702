#include "game/state.h"

#include <string.h>

struct state *state_new(const struct setup *setup)
{
    struct state *state = g_new0(struct state, 1);
    state->setup = setup_ref(setup);
    state->rules = setup->rules;
    state->winner = state->rotation = NONE;
    state->arena = (struct arena){.chooser = NONE, .poorest = NONE};
    for (int32_t i = 0; i < FACTIONS_MAX; i++)
        state->factions[i] = (struct faction_state){
            .alive = i < setup->faction_count, .captor = NONE, .shielded = NONE};
    for (int32_t i = 0; i < TERRITORIES_MAX; i++)
        state->lands[i] = (struct land){.owner = NONE, .opening_owner = NONE};
    return state;
}

#define COPY_LIST(items, count)                                                                    \
    memcpy(copy->items, state->items, (size_t)(copy->count = state->count) * sizeof *state->items)

struct state *state_copy(const struct state *state)
{
    /* The lists are mostly spare room, which is neither read nor worth touching. */
    struct state *copy = g_new(struct state, 1);
    memcpy(copy, state, offsetof(struct state, unit_count));
    COPY_LIST(units, unit_count);
    COPY_LIST(battles, battle_count);
    COPY_LIST(results, result_count);
    COPY_LIST(disputes, dispute_count);
    COPY_LIST(queued, queued_count);
    COPY_LIST(aliases, alias_count);
    COPY_LIST(pins, pin_count);
    setup_ref(copy->setup);
    return copy;
}

void state_free(struct state *state)
{
    if (state == NULL)
        return;
    setup_unref(state->setup);
    g_free(state);
}

void state_set_setup(struct state *state, const struct setup *setup)
{
    const struct setup *earlier = state->setup;
    state->setup = setup_ref(setup);
    setup_unref(earlier);
}
