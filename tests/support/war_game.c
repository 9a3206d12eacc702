#include "support/war_game.h"

#include <string.h>

#include "base/text.h"
#include "game/board.h"
#include "game/words.h"

#define ROLL(low, high) g_rand_int_range(dice, low, (high) + 1)

/* The first territories are the capitals. Each one borders an earlier one, so all is reachable. */
static void write_territory(GRand *dice, GString *yaml, int index, int factions)
{
    const bool capital = index < factions;
    g_string_append_printf(yaml, "  - {id: land%d, map: (%d)Map %d", index,
                           ROLL(capital ? 4 : 2, SLOTS_MAX), index);
    if (capital)
        g_string_append_printf(yaml, ", capital_of: side%d", index);
    else if (ROLL(0, 2) > 0)
        g_string_append_printf(yaml, ", bonus: %s", BONUS_CODES[ROLL(1, 3)]);
    else if (ROLL(0, 1) > 0)
        g_string_append_printf(yaml, ", max_garrisons: %d", ROLL(0, 1));
    if (index > factions) {
        g_string_append_printf(yaml, ", borders: [land%d, land%d]", ROLL(0, factions - 1),
                               ROLL(factions, index - 1));
    } else if (index == factions) {
        g_string_append(yaml, ", borders: [land0");
        for (int i = 1; i < factions; i++)
            g_string_append_printf(yaml, ", land%d", i);
        g_string_append(yaml, "]");
    }
    g_string_append(yaml, "}\n");
}

char *war_game_yaml(GRand *dice)
{
    const int factions = ROLL(0, 19) == 0 ? FACTIONS_MAX : ROLL(FACTIONS_MIN, 4);
    const int territories = factions + ROLL(3, 7);
    GString *yaml = g_string_new("name: War game\nfactions:\n");
    for (int i = 0; i < factions; i++)
        g_string_append_printf(yaml, "  - {id: side%d, race: %s, commander: Chief%d}\n", i,
                               RACE_CODES[i % 3], i);
    g_string_append(yaml, "territories:\n");
    for (int i = 0; i < territories; i++)
        write_territory(dice, yaml, i, factions);
    g_string_append(yaml, "rules:\n  arena_maps: [(3)Pit, (6)Crater]\n");
    static const char *const PRICES[] = {"army_cost",   "garrison_cost", "spaceport_cost",
                                         "shield_cost", "xelnaga_cost",  "xelnaga_step"};
    for (int i = 0; i < (int)G_N_ELEMENTS(PRICES); i++)
        g_string_append_printf(yaml, "  %s: %d\n", PRICES[i], i < 2 ? ROLL(4, 14) : ROLL(0, 3));
    g_string_append_printf(yaml, "  shield_scope: %s\n", SHIELD_SCOPE_CODES[ROLL(0, 1)]);
    g_string_append_printf(yaml, "  xelnaga_reset: %s\n", XELNAGA_RESET_CODES[ROLL(0, 1)]);
    g_string_append_printf(yaml, "  dead_land: %s\n", DEAD_LAND_CODES[ROLL(0, 1)]);
    g_string_append_printf(yaml, "  short_handed: %s\n", TOLERANCE_CODES[ROLL(0, 1)]);
    g_string_append_printf(yaml, "  computers: %s\n", TOLERANCE_CODES[ROLL(0, 1)]);
    g_string_append_printf(yaml, "  capital_garrisons: %s\n", CAPITAL_GARRISONS_CODES[ROLL(0, 1)]);
    g_string_append_printf(yaml, "  newcomer_credits: %d\n", ROLL(0, 2) * 10);
    g_string_append_printf(yaml, "  arena: %s\n", ROLL(0, 3) > 0 ? "true" : "false");
    g_string_append_printf(yaml, "  last_turn: %d\n", ROLL(6, 14));
    return g_string_free(yaml, FALSE);
}

static int32_t any_territory(GRand *dice, const struct state *state)
{
    return ROLL(0, state->setup->territory_count - 1);
}

static const char *any_battle(GRand *dice, const struct state *state)
{
    const int32_t pick = ROLL(0, state->battle_count + state->result_count);
    if (pick < state->battle_count)
        return state->battles[pick].id;
    return pick - state->battle_count < state->result_count
               ? state->results[pick - state->battle_count].id
               : "T0-nowhere";
}

/* Resignations are made rare, or few wars would be fought to the end. */
static enum command_kind any_order(GRand *dice)
{
    g_autoptr(GArray) kinds = g_array_new(FALSE, FALSE, sizeof(enum command_kind));
    for (enum command_kind kind = 0; kind < COMMAND_KINDS; kind++)
        if (command_has(kind, TRAIT_ORDER) && (kind != COMMAND_RESIGN || ROLL(0, 5) == 0))
            g_array_append_val(kinds, kind);
    return g_array_index(kinds, enum command_kind, ROLL(0, (int)kinds->len - 1));
}

struct command war_game_wild_order(GRand *dice, const struct state *state, int32_t faction)
{
    static const char *const NAMES[] = {"(3)Pit", "crater", "(4)Lost Temple", "Nobody"};
    struct command order = COMMAND(any_order(dice), .faction = faction);
    const enum operands operands = COMMAND_TYPES[order.kind].operands;
    if (operands == TAKES_ROUTE)
        order.from = any_territory(dice, state);
    if (operands == TAKES_ROUTE || operands == TAKES_TERRITORY)
        order.territory = any_territory(dice, state);
    order.credits = ROLL(0, 12);
    TEXT_SET(order.name, NAMES[ROLL(0, (int)G_N_ELEMENTS(NAMES) - 1)]);
    TEXT_SET(order.battle, any_battle(dice, state));
    TEXT_SET(order.text, "it was not fair");
    if (order.kind == COMMAND_CANCEL || ROLL(0, 9) > 0)
        return order;
    if (operands != TAKES_PLAYER)
        order.name[0] = '\0';
    return command_cancelling(&order);
}

static double appetite(const struct state *state, const struct command *order)
{
    if (order->kind == COMMAND_SHIELD || order->kind == COMMAND_FOLLOW)
        return 12;
    if (order->kind == COMMAND_ARMY || order->kind == COMMAND_STAKE)
        return 6;
    if (order->from == NONE)
        return order->kind == COMMAND_PASS ? 0.2 : 1;
    const int32_t defender = board_capital_of(state, order->territory);
    if (defender != NONE && defender != order->faction)
        return 10;
    return state->lands[order->territory].owner != order->faction ? 3 : 0.5;
}

struct command war_game_sound_order(GRand *dice, const struct state *state, const GArray *legal)
{
    const struct command *chosen = &g_array_index(legal, struct command, 0);
    double total = 0;
    for (guint i = 0; i < legal->len; i++) {
        const struct command *order = &g_array_index(legal, struct command, i);
        total += appetite(state, order);
        if (g_rand_double(dice) * total < appetite(state, order))
            chosen = order;
    }
    struct command order = *chosen;
    if (order.kind == COMMAND_STAKE)
        order.credits = ROLL(1, order.credits);
    return order;
}

struct command war_game_ruling(GRand *dice, const struct state *state)
{
    static const enum command_kind KINDS[] = {COMMAND_ADJUST, COMMAND_PLACE, COMMAND_REMOVE,
                                              COMMAND_GIVE};
    struct command ruling = COMMAND(KINDS[ROLL(0, (int)G_N_ELEMENTS(KINDS) - 1)]);
    if (ROLL(0, 9) == 0)
        ruling.kind = COMMAND_RETIRE;
    ruling.faction = ROLL(ruling.kind == COMMAND_GIVE ? NONE : 0, state->setup->faction_count - 1);
    ruling.territory = any_territory(dice, state);
    ruling.unit_kind = (enum unit_kind)ROLL(UNIT_ARMY, UNIT_GARRISON);
    ruling.credits = ROLL(-10, 10);
    return ruling;
}

struct newcomer war_game_newcomer(GRand *dice, const struct state *state)
{
    struct newcomer newcomer;
    const int number = (int)state->setup->faction_count;
    TEXT_PRINT(newcomer.id, "side%d", number);
    TEXT_PRINT(newcomer.commander, "Chief%d", number);
    TEXT_PRINT(newcomer.capital, "camp%d", number);
    if (ROLL(0, 1) > 0)
        TEXT_SET(newcomer.capital, state->setup->territories[any_territory(dice, state)].id);
    return newcomer;
}

struct command war_game_result(GRand *dice, const struct state *state, const struct battle *battle)
{
    struct lineup lineups[SLOTS_MAX];
    const struct lineup *lineup = &lineups[ROLL(0, battle_lineups(state, battle, lineups) - 1)];
    struct command result = COMMAND(ROLL(0, 4) == 0 ? COMMAND_FORFEIT : COMMAND_RESULT,
                                    .cause = CAUSE_BATTLE, .replay = 1);
    TEXT_SET(result.battle, battle->id);
    memcpy(result.seats, lineup->seats, sizeof result.seats);
    do
        result.faction = ROLL(0, state->setup->faction_count - 1);
    while (lineup->seats[result.faction] == 0);
    return result;
}
