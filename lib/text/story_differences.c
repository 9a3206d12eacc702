/* What changes for the players when history is mended. */
#include <string.h>

#include "game/board.h"
#include "text/story.h"

#define ADD(sentences, ...) g_ptr_array_add(sentences, g_strdup_printf(__VA_ARGS__))

struct comparison {
    const struct state *before;
    const struct state *after;
    const struct setup *setup; /* of the two, the one that knows every territory */
    GPtrArray *sentences;
};

static const char *name_of(const struct comparison *pair, int32_t faction)
{
    return pair->setup->factions[faction].name;
}

static void compare_calendar(const struct comparison *pair)
{
    const struct state *before = pair->before;
    const struct state *after = pair->after;
    if (before->turn != after->turn || before->phase != after->phase)
        ADD(pair->sentences, _("The campaign stands at turn %d (%s) instead of turn %d (%s)."),
            (int)after->turn, story_phase(after->phase), (int)before->turn,
            story_phase(before->phase));
    if (before->winner != after->winner && before->winner != NONE)
        ADD(pair->sentences, _("%s no longer wins the campaign."), name_of(pair, before->winner));
    if (before->winner != after->winner && after->winner != NONE)
        ADD(pair->sentences, _("%s wins the campaign."), name_of(pair, after->winner));
}

static void compare_faction(const struct comparison *pair, int32_t faction)
{
    const struct faction_state *before = &pair->before->factions[faction];
    const struct faction_state *after = &pair->after->factions[faction];
    const char *name = name_of(pair, faction);
    if (before->alive != after->alive)
        ADD(pair->sentences,
            after->alive ? _("%s is back in the war.") : _("%s is out of the war."), name);
    if (after->alive && before->capital_fell != after->capital_fell)
        ADD(pair->sentences,
            after->capital_fell ? _("%s has lost its capital.") : _("%s keeps its capital."), name);
    const int had = (int)pair->before->credits[faction];
    const int has = (int)pair->after->credits[faction];
    if (had != has)
        ADD(pair->sentences,
            P_("%s has %d credit instead of %d.", "%s has %d credits instead of %d.", has), name,
            has, had);
}

static void compare_control(const struct comparison *pair, int32_t territory)
{
    /* By owner: that land is contested or not is told with the battles. */
    const int32_t before = pair->before->lands[territory].owner;
    const int32_t after = pair->after->lands[territory].owner;
    const char *id = pair->setup->territories[territory].id;
    if (before == after)
        return;
    if (after == NONE)
        ADD(pair->sentences, _("%s no longer controls %s."), name_of(pair, before), id);
    else if (before == NONE)
        ADD(pair->sentences, _("%s now controls %s."), name_of(pair, after), id);
    else
        ADD(pair->sentences, _("%s controls %s instead of %s."), name_of(pair, after), id,
            name_of(pair, before));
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
                ADD(pair->sentences,
                    kind == UNIT_ARMY ? P_("%s has %d army on %s instead of %d.",
                                           "%s has %d armies on %s instead of %d.", has)
                                      : P_("%s has %d garrison on %s instead of %d.",
                                           "%s has %d garrisons on %s instead of %d.", has),
                    name_of(pair, faction), has, pair->setup->territories[i].id, had);
            }
        }
    }
}

static void compare_battles(const struct comparison *pair)
{
    for (int32_t i = 0; i < pair->before->battle_count; i++)
        if (board_battle(pair->after, pair->before->battles[i].id) == NULL)
            ADD(pair->sentences, _("Battle %s is no longer open."), pair->before->battles[i].id);
    for (int32_t i = 0; i < pair->after->battle_count; i++) {
        const struct battle *battle = &pair->after->battles[i];
        if (board_battle(pair->before, battle->id) != NULL)
            continue;
        const struct lineup lineup = battle_lineup(pair->after, battle);
        g_autofree char *sides = story_seats(pair->setup, lineup.seats);
        ADD(pair->sentences, _("Battle %s is open: %s."), battle->id, sides);
    }
}

static void compare_arena(const struct comparison *pair)
{
    const struct arena *before = &pair->before->arena;
    const struct arena *after = &pair->after->arena;
    const bool same = strcmp(before->id, after->id) == 0;
    if (before->open && !same)
        ADD(pair->sentences, _("Arena %s is no longer open."), before->id);
    if (after->open &&
        (!same || before->chooser != after->chooser || before->poorest != after->poorest))
        ADD(pair->sentences, _("In arena %s, %s chooses the map and %s sets the stake."), after->id,
            name_of(pair, after->chooser), name_of(pair, after->poorest));
}

GPtrArray *story_differences(const struct state *before, const struct state *after)
{
    const bool shrinks = after->setup->territory_count < before->setup->territory_count;
    const struct comparison pair = {.before = before,
                                    .after = after,
                                    .setup = shrinks ? before->setup : after->setup,
                                    .sentences = g_ptr_array_new_with_free_func(g_free)};
    compare_calendar(&pair);
    for (int32_t faction = 0; faction < pair.setup->faction_count; faction++)
        compare_faction(&pair, faction);
    compare_board(&pair);
    compare_battles(&pair);
    compare_arena(&pair);
    return pair.sentences;
}
