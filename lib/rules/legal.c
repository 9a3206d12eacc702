/* The orders that a faction could give, found with the same checks that would judge them. */
#include "game/arena_maps.h"
#include "rules/ground.h"
#include "rules/phases.h"
#include "rules/rules.h"

static void offer(GArray *orders, const struct state *state, check_fn *check,
                  const struct command *command)
{
    if (check(state, command, NULL))
        g_array_append_vals(orders, command, 1);
}

static bool is_shielded(const struct state *state, int32_t territory)
{
    for (int32_t faction = 0; faction < state->setup->faction_count; faction++)
        if (state->factions[faction].shielded == territory)
            return true;
    return false;
}

/* Each origin and each destination is checked once, and not once for every pair. */
static void offer_moves(GArray *orders, const struct state *state, int32_t faction,
                        enum command_kind kind)
{
    const struct setup *setup = state->setup;
    bool has_army[TERRITORIES_MAX] = {false};
    bool has_room[TERRITORIES_MAX] = {false};
    for (int32_t i = 0; i < state->unit_count; i++)
        if (state->units[i].faction == faction && state->units[i].kind == UNIT_ARMY)
            has_army[state->units[i].territory] = true;
    for (int32_t i = 0; i < setup->territory_count; i++)
        has_room[i] = ground_check_room(state, faction, i, NULL);
    struct command move = COMMAND(kind, .faction = faction);
    for (move.from = 0; move.from < setup->territory_count; move.from++) {
        move.territory = NONE;
        if (!has_army[move.from] || !move_check_army(state, &move, NULL))
            continue;
        const struct territory *from = &setup->territories[move.from];
        const bool flies = kind == COMMAND_SPACEPORT;
        for (int32_t i = 0; i < (flies ? setup->territory_count : from->border_count); i++) {
            move.territory = flies ? i : from->borders[i];
            if (has_room[move.territory] &&
                (!is_shielded(state, move.territory) || move_check_army(state, &move, NULL)))
                offer(orders, state, move_check_route, &move);
        }
    }
}

static void offer_on_land(GArray *orders, const struct state *state, int32_t faction,
                          enum command_kind kind)
{
    struct command order = COMMAND(kind, .faction = faction);
    for (order.territory = 0; order.territory < state->setup->territory_count; order.territory++) {
        const struct land *land = &state->lands[order.territory];
        if ((kind == COMMAND_SHIELD ? land->opening_owner : land->owner) == faction)
            offer(orders, state, purchase_check, &order);
    }
}

static void offer_purchases(GArray *orders, const struct state *state, int32_t faction)
{
    for (enum command_kind kind = COMMAND_ARMY; kind <= COMMAND_SHIELD; kind++) {
        if (!purchase_check_means(state, faction, kind, NULL))
            continue;
        if (kind == COMMAND_ARMY)
            offer(orders, state, purchase_check, &COMMAND(kind, .faction = faction));
        else if (kind == COMMAND_SPACEPORT || kind == COMMAND_XELNAGA)
            offer_moves(orders, state, faction, kind);
        else
            offer_on_land(orders, state, faction, kind);
    }
}

static void offer_arena(GArray *orders, const struct state *state, int32_t faction)
{
    const struct arena *arena = &state->arena;
    const enum arena_part part = state->factions[faction].arena;
    if (faction == arena->chooser && arena->map.slots == 0) {
        g_autoptr(GArray) maps = arena_maps(state->setup);
        for (guint i = 0; i < maps->len; i++) {
            struct command choice = COMMAND(COMMAND_ARENA, .faction = faction);
            TEXT_SET(choice.name, g_array_index(maps, struct map, i).name);
            g_array_append_val(orders, choice);
        }
    }
    const int32_t highest = (int32_t)MIN(state->credits[faction], CREDITS_MAX);
    if (arena->stake == 0)
        offer(orders, state, arena_check_stake,
              &COMMAND(COMMAND_STAKE, .faction = faction, .credits = highest));
    if (part != ARENA_IN)
        offer(orders, state, arena_check_follow, &COMMAND(COMMAND_FOLLOW, .faction = faction));
    if (part == ARENA_UNDECIDED)
        offer(orders, state, arena_check_pass, &COMMAND(COMMAND_PASS, .faction = faction));
}

GArray *rules_legal_orders(const struct state *state, int32_t faction)
{
    GArray *orders = g_array_new(FALSE, FALSE, sizeof(struct command));
    if (!state->factions[faction].alive || state->phase > PHASE_PURCHASES)
        return orders;
    if (state->phase == PHASE_MOVES)
        offer_moves(orders, state, faction, COMMAND_MOVE);
    offer_purchases(orders, state, faction);
    if (state->arena.open)
        offer_arena(orders, state, faction);
    return orders;
}
