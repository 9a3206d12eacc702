#include "ledger/differences.h"

#include <string.h>

#include "game/board.h"
#include "message/sentences/differences.h"
#include "message/sentences/roster.h"

#define ADD(pair, ...) add(pair, MESSAGE(__VA_ARGS__))

struct comparison {
    const struct state *before;
    const struct state *after;
    const struct setup *setup; /* of the two, the one that knows every territory */
    GArray *messages;
};

static void add(const struct comparison *pair, struct message message)
{
    g_array_append_val(pair->messages, message);
}

static const char *name_of(const struct comparison *pair, int32_t faction)
{
    return pair->setup->factions[faction].name;
}

static void compare_calendar(const struct comparison *pair)
{
    const struct state *before = pair->before;
    const struct state *after = pair->after;
    static const struct sentence *const PHASES[] = {
        [PHASE_MOVES] = &MSG_BACK_AT_MOVES,
        [PHASE_PURCHASES] = &MSG_BACK_AT_PURCHASES,
        [PHASE_BATTLES] = &MSG_BACK_AT_BATTLES,
        [PHASE_OVER] = &MSG_ENDS_AT_TURN,
    };
    if (before->turn != after->turn || before->phase != after->phase)
        ADD(pair, *PHASES[after->phase], after->turn);
    if (before->winner != after->winner && before->winner != NONE)
        ADD(pair, MSG_NO_LONGER_WINS, name_of(pair, before->winner));
    if (before->winner != after->winner && after->winner != NONE)
        ADD(pair, MSG_NOW_WINS, name_of(pair, after->winner));
}

static void compare_faction(const struct comparison *pair, int32_t faction)
{
    const struct faction_state *before = &pair->before->factions[faction];
    const struct faction_state *after = &pair->after->factions[faction];
    const char *name = name_of(pair, faction);
    if (before->resigning != after->resigning && before->alive && after->alive)
        ADD(pair, *(after->resigning ? &MSG_NOW_RESIGNING : &MSG_NO_LONGER_RESIGNING), name);
    if (after->waiting && !before->waiting)
        ADD(pair, MSG_NOW_WAITING, name);
    else if (before->alive != after->alive)
        ADD(pair, *(after->alive ? &MSG_BACK_IN_WAR : &MSG_NOW_OUT_OF_WAR), name);
    if (after->alive && before->capital_fell != after->capital_fell)
        ADD(pair, *(after->capital_fell ? &MSG_NOW_WITHOUT_CAPITAL : &MSG_KEEPS_CAPITAL), name);
    const int had = (int)pair->before->credits[faction];
    const int has = (int)pair->after->credits[faction];
    if (had != has)
        ADD(pair, MSG_CREDITS_INSTEAD, name, has, had);
}

static void compare_control(const struct comparison *pair, int32_t territory)
{
    /* By owner: that land is contested or not is told with the battles. */
    const int32_t before = pair->before->lands[territory].owner;
    const int32_t after = pair->after->lands[territory].owner;
    if (before == after)
        return;
    const char *land = setup_territory_name(pair->setup, territory);
    if (after == NONE)
        ADD(pair, MSG_NO_LONGER_CONTROLS, name_of(pair, before), land);
    else if (before == NONE)
        ADD(pair, MSG_NOW_CONTROLS, name_of(pair, after), land);
    else
        ADD(pair, MSG_CONTROLS_INSTEAD, name_of(pair, after), land, name_of(pair, before));
}

struct census {
    uint8_t units[TERRITORIES_MAX][FACTIONS_MAX][UNIT_GARRISON + 1];
};

static void count_units(const struct state *state, struct census *census)
{
    memset(census, 0, sizeof *census);
    for (int32_t i = 0; i < state->unit_count; i++)
        census->units[state->units[i].territory][state->units[i].faction][state->units[i].kind]++;
}

static void compare_board(const struct comparison *pair)
{
    struct census before;
    struct census after;
    count_units(pair->before, &before);
    count_units(pair->after, &after);
    for (int32_t i = 0; i < pair->setup->territory_count; i++) {
        compare_control(pair, i);
        for (int32_t faction = 0; faction < pair->setup->faction_count; faction++) {
            for (int kind = UNIT_ARMY; kind <= UNIT_GARRISON; kind++) {
                const int had = before.units[i][faction][kind];
                const int has = after.units[i][faction][kind];
                if (had == has)
                    continue;
                ADD(pair, *(kind == UNIT_ARMY ? &MSG_ARMIES_INSTEAD : &MSG_GARRISONS_INSTEAD),
                    name_of(pair, faction), has, setup_territory_name(pair->setup, i), had);
            }
        }
    }
}

static void compare_battles(const struct comparison *pair)
{
    for (int32_t i = 0; i < pair->before->battle_count; i++)
        if (board_battle(pair->after, pair->before->battles[i].id) == NULL)
            ADD(pair, MSG_BATTLE_NOW_CLOSED, pair->before->battles[i].id);
    for (int32_t i = 0; i < pair->after->battle_count; i++) {
        const struct battle *battle = &pair->after->battles[i];
        if (board_battle(pair->before, battle->id) != NULL)
            continue;
        const struct lineup lineup = battle_lineup(pair->after, battle);
        g_autoptr(GPtrArray) sides = g_ptr_array_new_with_free_func(g_free);
        for (int32_t faction = 0; faction < FACTIONS_MAX; faction++) {
            if (lineup.seats[faction] > 0)
                g_ptr_array_add(sides, g_strdup_printf("%s (%d)", name_of(pair, faction),
                                                       lineup.seats[faction]));
        }
        ADD(pair, MSG_BATTLE_NOW_OPEN, battle->id, as_all_of(sides));
    }
}

static void compare_arena(const struct comparison *pair)
{
    const struct arena *before = &pair->before->arena;
    const struct arena *after = &pair->after->arena;
    const bool same = strcmp(before->id, after->id) == 0;
    if (before->open && !same)
        ADD(pair, MSG_ARENA_NOW_CLOSED, before->id);
    if (after->open &&
        (!same || before->chooser != after->chooser || before->poorest != after->poorest))
        ADD(pair, MSG_ARENA_NOW_OPEN, after->id, name_of(pair, after->chooser),
            name_of(pair, after->poorest));
}

GArray *state_differences(const struct state *before, const struct state *after)
{
    const bool shrinks = after->setup->territory_count < before->setup->territory_count ||
                         after->setup->faction_count < before->setup->faction_count;
    const struct comparison pair = {.before = before,
                                    .after = after,
                                    .setup = shrinks ? before->setup : after->setup,
                                    .messages = g_array_new(FALSE, FALSE, sizeof(struct message))};
    compare_calendar(&pair);
    for (int32_t faction = 0; faction < pair.setup->faction_count; faction++)
        compare_faction(&pair, faction);
    compare_board(&pair);
    compare_battles(&pair);
    compare_arena(&pair);
    return pair.messages;
}

void differences_remark(struct work *work, const struct state *before, struct message heading)
{
    g_autoptr(GArray) differences = state_differences(before, work->state);
    if (differences->len > 0)
        work_remark(work, heading);
    for (guint i = 0; i < differences->len; i++)
        work_remark(work, g_array_index(differences, struct message, i));
}
