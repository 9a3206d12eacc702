#include "text/status.h"

#include "base/text.h"
#include "base/when.h"
#include "game/board.h"
#include "game/calendar.h"
#include "game/roster.h"
#include "game/words.h"
#include "text/json.h"

static GPtrArray *land_of(const struct state *state, int32_t faction)
{
    GPtrArray *ids = g_ptr_array_new();
    for (int32_t i = 0; i < state->setup->territory_count; i++) {
        if (state->lands[i].owner == faction && board_controller(state, i) == faction)
            g_ptr_array_add(ids, (char *)state->setup->territories[i].id);
    }
    return ids;
}

/* A territory's id for each unit, in the board's order. */
static GPtrArray *units_of(const struct state *state, int32_t faction, enum unit_kind kind)
{
    int32_t counts[TERRITORIES_MAX] = {0};
    for (int32_t i = 0; i < state->unit_count; i++) {
        const struct unit *unit = &state->units[i];
        counts[unit->territory] += unit->faction == faction && unit->kind == kind;
    }
    GPtrArray *ids = g_ptr_array_new();
    for (int32_t i = 0; i < state->setup->territory_count; i++) {
        while (counts[i]-- > 0)
            g_ptr_array_add(ids, (char *)state->setup->territories[i].id);
    }
    return ids;
}

char *status_sides(const struct state *state, const int32_t seats[FACTIONS_MAX])
{
    g_autoptr(GPtrArray) sides = g_ptr_array_new_with_free_func(g_free);
    for (int32_t i = 0; i < state->setup->faction_count; i++) {
        if (seats[i] > 0)
            g_ptr_array_add(sides,
                            g_strdup_printf(P_("%s (%s, %d seat)", "%s (%s, %d seats)", seats[i]),
                                            state_commander(state, i),
                                            state->setup->factions[i].name, seats[i]));
    }
    return text_list_and(sides);
}

void status_show_phase(struct screen *screen, const struct state *state)
{
    static const char *const sentences[] = {
        [PHASE_MOVES] = N_("Turn %d: moves."),
        [PHASE_PURCHASES] = N_("Turn %d: purchases."),
        [PHASE_BATTLES] = N_("Turn %d: battles."),
        [PHASE_OVER] = N_("The campaign ended on turn %d with no winner."),
    };
    if (state->phase == PHASE_OVER && state->winner != NONE)
        screen_line(screen, 0, TONE_GOOD, _("The campaign ended on turn %d. Winner: %s."),
                    state->turn, state->setup->factions[state->winner].name);
    else
        screen_line(screen, 0, TONE_HEADING, _(sentences[state->phase]), state->turn);
    const int64_t deadline = calendar_deadline(state, state->phase);
    if (state->paused) {
        screen_line(screen, 0, TONE_WARNING, _("The campaign is paused: no deadline is running."));
    } else if (deadline != 0) {
        g_autofree char *when = when_in_full(deadline, state->setup->timezone);
        screen_line(screen, 0, TONE_PLAIN, _("Deadline: %s."), when);
    }
}

static const char *remark_on(const struct faction_state *faction_state)
{
    if (!faction_state->alive)
        return _("eliminated");
    if (faction_state->capital_fell)
        return _("capital lost");
    return faction_state->done ? _("done with this phase") : "";
}

static void show_standings(struct screen *screen, const struct state *state)
{
    struct table *table = table_new("llrrrrrl");
    table_headings(table, _("Faction"), _("Commander"), _("Credits"), _("Income"), _("Territories"),
                   _("Armies"), _("Garrisons"), "", NULL);
    for (int32_t i = 0; i < state->setup->faction_count; i++) {
        const struct faction_state *faction_state = &state->factions[i];
        table_text(table, state->setup->factions[i].name);
        table_text(table, state_commander(state, i));
        table_number(table, state->credits[i]);
        table_number(table, board_income(state, i));
        table_number(table, board_territory_count(state, i));
        table_number(table, board_count(state, i, NONE, UNIT_ARMY));
        table_number(table, board_count(state, i, NONE, UNIT_GARRISON));
        table_cell(table,
                   faction_state->alive && !faction_state->capital_fell ? TONE_GOOD : TONE_BAD,
                   "%s", remark_on(faction_state));
    }
    screen_gap(screen);
    screen_table(screen, 0, table);
}

static void add_list(struct table *table, const char *label, const GPtrArray *items)
{
    if (items->len == 0)
        return;
    g_autofree char *list = text_list_and(items);
    table_text(table, label);
    table_text(table, list);
}

static void show_faction(struct screen *screen, const struct state *state, int32_t faction)
{
    g_autoptr(GPtrArray) land = land_of(state, faction);
    g_autoptr(GPtrArray) armies = units_of(state, faction, UNIT_ARMY);
    g_autoptr(GPtrArray) garrisons = units_of(state, faction, UNIT_GARRISON);
    g_autoptr(GPtrArray) waiting = g_ptr_array_new();
    for (int32_t i = 0; i < state->queued_count; i++) {
        if (state->queued[i].faction == faction)
            g_ptr_array_add(waiting, (char *)state->queued[i].typed);
    }
    struct table *table = table_new("ll");
    add_list(table, _("Territories"), land);
    add_list(table, _("Armies"), armies);
    add_list(table, _("Garrisons"), garrisons);
    add_list(table, _("Waiting purchases"), waiting);
    screen_heading(screen, state->setup->factions[faction].name);
    screen_table(screen, 1, table);
}

static void show_battles(struct screen *screen, const struct state *state)
{
    if (state->battle_count > 0)
        screen_heading(screen, _("Open battles"));
    struct table *table = table_new("lll");
    for (int32_t i = 0; i < state->battle_count; i++) {
        const struct battle *battle = &state->battles[i];
        const struct lineup lineup = battle_lineup(state, battle);
        g_autofree char *sides = status_sides(state, lineup.seats);
        table_text(table, battle->id);
        table_text(table, battle_map(state, battle)->name);
        table_text(table, sides);
    }
    screen_table(screen, 1, table);
    if (state->dispute_count > 0)
        screen_heading(screen, _("Disputed battles"));
    for (int32_t i = 0; i < state->dispute_count; i++)
        screen_line(screen, 1, TONE_WARNING, "%s", state->disputes[i]);
}

static void show_arena(struct screen *screen, const struct state *state)
{
    const struct arena *arena = &state->arena;
    const struct faction *factions = state->setup->factions;
    screen_heading(screen, _("Arena"));
    if (arena->map.slots == 0) {
        screen_line(screen, 1, TONE_PLAIN, _("%s chooses the map, then %s sets the stake."),
                    factions[arena->chooser].name, factions[arena->poorest].name);
        return;
    }
    if (arena->stake == 0) {
        screen_line(screen, 1, TONE_PLAIN, _("The map is %s. %s sets the stake."), arena->map.name,
                    factions[arena->poorest].name);
        return;
    }
    screen_line(screen, 1, TONE_PLAIN,
                P_("The map is %s, and the stake %d credit.",
                   "The map is %s, and the stake %d credits.", arena->stake),
                arena->map.name, (int)arena->stake);
    static const char *const parts[] = {
        [ARENA_UNDECIDED] = N_("%s may follow or pass."),
        [ARENA_IN] = N_("%s has staked."),
        [ARENA_OUT] = N_("%s sits out."),
        [ARENA_FORFEITED] = N_("%s has forfeited its stake."),
    };
    for (int32_t i = 0; i < state->setup->faction_count; i++) {
        if (state->factions[i].alive)
            screen_line(screen, 1, TONE_PLAIN, _(parts[state->factions[i].arena]),
                        factions[i].name);
    }
}

void status_show(struct screen *screen, const struct state *state)
{
    screen_heading(screen, state->setup->name);
    status_show_phase(screen, state);
    show_standings(screen, state);
    show_battles(screen, state);
    if (state->arena.open)
        show_arena(screen, state);
    for (int32_t i = 0; i < state->setup->faction_count; i++) {
        if (state->factions[i].alive)
            show_faction(screen, state, i);
    }
}

char *status_text(const struct state *state)
{
    struct screen screen = {.text = g_string_new(NULL)};
    status_show(&screen, state);
    return g_string_free(screen.text, FALSE);
}

json_t *status_battle_json(const struct setup *setup, const char *id, const char *map,
                           const int32_t seats[FACTIONS_MAX])
{
    json_t *sides = json_object();
    for (int32_t i = 0; i < setup->faction_count; i++) {
        if (seats[i] > 0)
            json_object_set_new(sides, setup->factions[i].id, json_integer(seats[i]));
    }
    return json_pack("{s:s, s:o, s:o}", "id", id, "map", json_text(map), "seats", sides);
}

static json_t *faction_json(const struct state *state, int32_t faction)
{
    g_autoptr(GPtrArray) land = land_of(state, faction);
    g_autoptr(GPtrArray) armies = units_of(state, faction, UNIT_ARMY);
    g_autoptr(GPtrArray) garrisons = units_of(state, faction, UNIT_GARRISON);
    return json_pack("{s:b, s:I, s:o, s:o, s:o}", "alive", state->factions[faction].alive,
                     "credits", (json_int_t)state->credits[faction], "territories",
                     json_texts(land), "armies", json_texts(armies), "garrisons",
                     json_texts(garrisons));
}

static json_t *arena_json(const struct state *state)
{
    const struct arena *arena = &state->arena;
    if (!arena->open)
        return json_null();
    return json_pack("{s:s, s:o, s:o, s:o, s:o}", "id", arena->id, "chooser",
                     json_faction(state->setup, arena->chooser), "poorest",
                     json_faction(state->setup, arena->poorest), "map", json_text(arena->map.name),
                     "stake", json_nonzero(arena->stake));
}

json_t *status_json(const struct state *state)
{
    const struct setup *setup = state->setup;
    json_t *factions = json_object();
    for (int32_t i = 0; i < setup->faction_count; i++)
        json_object_set_new(factions, setup->factions[i].id, faction_json(state, i));
    json_t *battles = json_array();
    for (int32_t i = 0; i < state->battle_count; i++) {
        const struct battle *battle = &state->battles[i];
        const struct lineup lineup = battle_lineup(state, battle);
        json_array_append_new(
            battles,
            status_battle_json(setup, battle->id, battle_map(state, battle)->name, lineup.seats));
    }
    return json_pack("{s:i, s:s, s:o, s:o, s:o, s:o, s:o, s:b}", "turn", state->turn, "phase",
                     PHASE_CODES[state->phase], "winner", json_faction(setup, state->winner),
                     "factions", factions, "battles", battles, "arena", arena_json(state),
                     "deadline", json_nonzero(calendar_deadline(state, state->phase)), "paused",
                     state->paused);
}
