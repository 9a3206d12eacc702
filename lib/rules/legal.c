/* The orders that a faction could give, found with the same checks that would judge them. */
#include "game/arena_maps.h"
#include "rules/moves.h"
#include "rules/payment.h"
#include "rules/rules.h"
#include "rules/territory.h"

/* An order that would change nothing is not offered. */
static void offer(GArray *orders, const struct state *state, const struct command *order)
{
    struct draft trial = {.state = state};
    if (RULES[order->kind](&trial, order, NULL) && trial.has_emitted)
        g_array_append_vals(orders, order, 1);
}

/* Each origin is checked once, and not again for every destination. */
static void offer_routes(GArray *orders, const struct state *state, struct command move)
{
    const struct setup *setup = state->setup;
    const bool anywhere = command_has(move.kind, TRAIT_ANY_DISTANCE);
    bool has_army[TERRITORIES_MAX] = {false};
    bool has_room[TERRITORIES_MAX] = {false};
    bool is_shielded[TERRITORIES_MAX] = {false};
    for (int32_t i = 0; i < state->unit_count; i++)
        if (state->units[i].faction == move.faction && state->units[i].kind == UNIT_ARMY)
            has_army[state->units[i].territory] = true;
    for (int32_t i = 0; i < setup->territory_count; i++)
        has_room[i] = territory_check_room(state, move.faction, i, NULL);
    for (int32_t i = 0; i < setup->faction_count; i++)
        if (state->factions[i].shielded != NONE)
            is_shielded[state->factions[i].shielded] = true;
    for (move.from = 0; move.from < setup->territory_count; move.from++) {
        move.territory = NONE;
        if (!has_army[move.from] || !move_check_army(state, &move, NULL))
            continue;
        const struct territory *from = &setup->territories[move.from];
        for (int32_t i = 0; i < (anywhere ? setup->territory_count : from->border_count); i++) {
            move.territory = anywhere ? i : from->borders[i];
            if (has_room[move.territory] && move_check_route(state, &move, NULL) &&
                (!is_shielded[move.territory] || move_check_army(state, &move, NULL)))
                g_array_append_val(orders, move);
        }
    }
}

static void offer_maps(GArray *orders, const struct state *state, struct command choice)
{
    if (choice.faction != state->arena.chooser || state->arena.map.slots > 0)
        return;
    g_autoptr(GArray) maps = arena_maps(state->setup);
    for (guint i = 0; i < maps->len; i++) {
        TEXT_SET(choice.name, g_array_index(maps, struct map, i).name);
        g_array_append_val(orders, choice);
    }
}

static void offer_kind(GArray *orders, const struct state *state, struct command order)
{
    switch (COMMAND_TYPES[order.kind].operands) {
    case TAKES_NOTHING:
        offer(orders, state, &order);
        break;
    case TAKES_ROUTE:
        offer_routes(orders, state, order);
        break;
    case TAKES_TERRITORY:
        for (order.territory = 0; order.territory < state->setup->territory_count;
             order.territory++)
            offer(orders, state, &order);
        break;
    case TAKES_MAP:
        offer_maps(orders, state, order);
        break;
    case TAKES_CREDITS:
        order.credits = (int32_t)MIN(state->credits[order.faction], CREDITS_MAX);
        offer(orders, state, &order);
        break;
    case TAKES_PLAYER:
    case TAKES_BATTLE:
    case TAKES_BATTLE_AND_REASON:
    case TAKES_ORDER:
        g_assert_not_reached(); /* the player writes these, so no row with one is listed */
    }
}

/* What offer() and offer_routes() leave unchecked. */
static bool is_open(const struct state *state, int32_t faction, enum command_kind kind)
{
    if (!state->factions[faction].alive || state->phase == PHASE_OVER)
        return false;
    if (!command_has(kind, TRAIT_PURCHASE))
        return state->phase == PHASE_MOVES || COMMAND_TYPES[kind].operands != TAKES_ROUTE;
    return state->phase != PHASE_BATTLES && purchase_check_bonus(state, faction, kind, NULL) &&
           state->credits[faction] >= rules_price(state, faction, kind);
}

GArray *rules_legal_orders(const struct state *state, int32_t faction)
{
    GArray *orders = g_array_new(FALSE, FALSE, sizeof(struct command));
    for (enum command_kind kind = 0; kind < COMMAND_KINDS; kind++)
        if (command_has(kind, TRAIT_LISTED) && is_open(state, faction, kind))
            offer_kind(orders, state, COMMAND(kind, .faction = faction));
    return orders;
}
