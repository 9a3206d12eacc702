#include "text/status.h"

#include "base/text.h"
#include "base/when.h"
#include "game/arena_maps.h"
#include "game/board.h"
#include "game/calendar.h"
#include "game/roster.h"
#include "text/paths.h"
#include "text/story.h"

GPtrArray *status_land(const struct state *state, int32_t faction, territory_naming *naming)
{
    GPtrArray *places = g_ptr_array_new();
    for (int32_t i = 0; i < state->setup->territory_count; i++) {
        if (state->lands[i].owner == faction && board_controller(state, i) == faction)
            g_ptr_array_add(places, (char *)naming(state->setup, i));
    }
    return places;
}

GPtrArray *status_units(const struct state *state, int32_t faction, enum unit_kind kind,
                        territory_naming *naming)
{
    int32_t counts[TERRITORIES_MAX] = {0};
    for (int32_t i = 0; i < state->unit_count; i++) {
        const struct unit *unit = &state->units[i];
        counts[unit->territory] += unit->faction == faction && unit->kind == kind;
    }
    GPtrArray *places = g_ptr_array_new();
    for (int32_t i = 0; i < state->setup->territory_count; i++) {
        while (counts[i]-- > 0)
            g_ptr_array_add(places, (char *)naming(state->setup, i));
    }
    return places;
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

struct piece *faction_describe(struct document *document, enum piece_kind kind,
                               const struct setup *setup, int32_t faction)
{
    struct piece *piece =
        document_add(document, kind, TONE_HEADING, "%s", setup->factions[faction].name);
    document_emblem(document, faction);
    return piece;
}

char *deadline_words(const struct state *state, enum phase phase)
{
    static const char *const UNSCHEDULED[] = {
        [PHASE_MOVES] = N_("Deadline: before the GM closes the moves."),
        [PHASE_PURCHASES] = N_("Deadline: before the GM closes the purchases."),
        [PHASE_BATTLES] = N_("Deadline: before the GM ends the turn."),
    };
    if (state->paused)
        return g_strdup(_("The campaign is paused: no deadline is running."));
    const int64_t deadline = calendar_deadline(state, phase);
    if (deadline == 0)
        return g_strdup(_(UNSCHEDULED[phase]));
    g_autofree char *when = when_in_full(deadline, state->setup->timezone);
    return g_strdup_printf(_("Deadline: %s."), when);
}

bool deadline_has_passed(const struct state *state, enum phase phase, int64_t now)
{
    const int64_t deadline =
        state->paused || state->phase == PHASE_OVER ? 0 : calendar_deadline(state, phase);
    return deadline != 0 && deadline <= now;
}

int32_t deadlines_passed(const struct state *state, int64_t now)
{
    int32_t count = 0;
    for (enum phase phase = state->phase; phase <= PHASE_BATTLES; phase++)
        count += deadline_has_passed(state, phase, now);
    return count;
}

void phase_describe(struct document *document, const struct state *state)
{
    static const char *const OPEN[] = {
        [PHASE_MOVES] = N_("Turn %d: moves."),
        [PHASE_PURCHASES] = N_("Turn %d: purchases."),
        [PHASE_BATTLES] = N_("Turn %d: battles."),
    };
    if (state->phase != PHASE_OVER) {
        g_autofree char *deadline = deadline_words(state, state->phase);
        document_line(document, TONE_HEADING, _(OPEN[state->phase]), state->turn);
        /* The GM need not be told that a phase with no deadline waits for the GM. */
        if (document->voice != VOICE_TO_GM || state->paused ||
            calendar_deadline(state, state->phase) != 0)
            document_line(document, state->paused ? TONE_WARNING : TONE_PLAIN, "%s", deadline);
    } else if (state->winner == NONE) {
        document_notice(document, TONE_PLAIN, _("The war is over: it ended on turn %d in a draw."),
                        state->turn);
    } else {
        document_notice(document, TONE_GOOD, _("The war is over: it ended on turn %d. Winner: %s."),
                        state->turn, state->setup->factions[state->winner].name);
        document_emblem(document, state->winner);
    }
}

/* The winner, then the living by income, then by credits (S29). */
static gint compare_ranks(gconstpointer first, gconstpointer second, gpointer data)
{
    const struct state *state = data;
    const int32_t one = *(const int32_t *)first;
    const int32_t other = *(const int32_t *)second;
    const int64_t leads[] = {(state->winner == other) - (state->winner == one),
                             state->factions[other].alive - state->factions[one].alive,
                             board_income(state, other) - board_income(state, one),
                             state->credits[other] - state->credits[one]};
    for (size_t i = 0; i < G_N_ELEMENTS(leads); i++) {
        if (leads[i] != 0)
            return leads[i] > 0 ? 1 : -1;
    }
    return 0;
}

static void describe_standing(struct document *document, const struct faction_state *faction)
{
    if (faction->waiting)
        document_tag(document, TONE_WARNING, _("joins next turn"));
    else if (faction->left)
        document_tag(document, TONE_QUIET, _("left the war"));
    else if (!faction->alive || faction->capital_fell)
        document_tag(document, TONE_BAD, faction->alive ? _("capital lost") : _("eliminated"));
    else if (faction->resigning)
        document_tag(document, TONE_WARNING, _("resigns when the turn ends"));
    else if (faction->done)
        document_tag(document, TONE_GOOD, _("done with this phase"));
}

void standings_describe(struct document *document, const struct state *state, int32_t turn)
{
    const struct setup *setup = state->setup;
    int32_t ranks[FACTIONS_MAX];
    for (int32_t i = 0; i < setup->faction_count; i++)
        ranks[i] = i;
    g_qsort_with_data(ranks, setup->faction_count, sizeof *ranks, compare_ranks, (gpointer)state);
    document_ranking(document, "llrrrrrl", _("Faction"), _("Commander"), _("Credits"), _("Income"),
                     _("Territories"), _("Armies"), _("Garrisons"), "");
    for (const int32_t *rank = ranks; rank < ranks + setup->faction_count; rank++) {
        const struct faction_state *faction = &state->factions[*rank];
        faction_describe(document, PIECE_CELL, setup, *rank)->name = setup->factions[*rank].id;
        document_cell(document, TONE_QUIET, "%s", state_commander(state, *rank));
        document_number(document, state->credits[*rank]);
        document_cell(document, TONE_PLAIN, "%+d", board_income(state, *rank));
        document_number(document, board_territory_count(state, *rank));
        document_number(document, board_count(state, *rank, NONE, UNIT_ARMY));
        document_number(document, board_count(state, *rank, NONE, UNIT_GARRISON));
        document_text(document, "");
        describe_standing(document, faction);
        document_aside(document, _("Statement"));
        document_link(document, PAGE_STATEMENT, setup->factions[*rank].id, BLOCK_OF(turn));
    }
}

/* Takes `items`. "Armies: Char and Ice ×2". */
static void describe_list(struct document *document, const char *label, GPtrArray *items)
{
    g_autoptr(GPtrArray) counted = g_ptr_array_new_with_free_func(g_free);
    for (guint first = 0, end = 0; first < items->len; first = end) {
        while (end < items->len && g_str_equal(items->pdata[first], items->pdata[end]))
            end++;
        g_ptr_array_add(counted, g_strdup_printf(end - first > 1 ? "%s ×%u" : "%s",
                                                 (const char *)items->pdata[first], end - first));
    }
    g_autofree char *list = text_list_and(counted);
    if (items->len > 0)
        document_line(document, TONE_PLAIN, _("%s: %s"), label, list);
    g_ptr_array_unref(items);
}

void forces_describe(struct document *document, const struct state *state)
{
    for (int32_t faction = 0; faction < state->setup->faction_count; faction++) {
        if (!state->factions[faction].alive)
            continue;
        GPtrArray *waiting = g_ptr_array_new_with_free_func(g_free);
        for (int32_t i = 0; i < state->queued_count; i++) {
            const struct queued_order *order = &state->queued[i];
            if (order->faction == faction)
                g_ptr_array_add(
                    waiting, story_order(state->setup, order->kind, order->from, order->territory));
        }
        faction_describe(document, PIECE_CARD, state->setup, faction);
        describe_list(document, _("Territories"),
                      status_land(state, faction, setup_territory_name));
        describe_list(document, _("Armies"),
                      status_units(state, faction, UNIT_ARMY, setup_territory_name));
        describe_list(document, _("Garrisons"),
                      status_units(state, faction, UNIT_GARRISON, setup_territory_name));
        describe_list(document, _("Waiting purchases"), waiting);
    }
}

static void describe_battle(struct document *document, const struct state *state, const char *id,
                            int32_t territory, const struct map *map,
                            const int32_t seats[FACTIONS_MAX], int32_t winner)
{
    g_autofree char *place = story_place(state->setup, territory, map->name);
    document_card(document, TONE_PLAIN, "%s", place);
    document_link(document, PAGE_BATTLE, id);
    document_words(document, TONE_QUIET, "%s", id);
    if (board_is_disputed(state, id))
        document_tag(document, TONE_BAD, _("disputed"));
    for (int32_t i = 0; i < state->setup->faction_count; i++) {
        if (seats[i] == 0 && i != winner)
            continue;
        faction_describe(document, PIECE_LINE, state->setup, i);
        document_words(document, TONE_PLAIN, P_("%d seat", "%d seats", seats[i]), seats[i]);
        if (i == winner)
            document_tag(document, TONE_GOOD, _("victory"));
    }
}

void open_battles_describe(struct document *document, const struct state *state)
{
    for (int32_t i = 0; i < state->battle_count; i++) {
        const struct battle *battle = &state->battles[i];
        describe_battle(document, state, battle->id, battle->territory, battle_map(state, battle),
                        battle_lineup(state, battle).seats, NONE);
        if (battle->territory != NONE && battle_is_stale(state, battle))
            document_line(document, TONE_WARNING, _("Overdue since turn %d: %s is still to play."),
                          battle->turn, battle->id);
        else if (!battle->ready)
            document_line(document, TONE_QUIET, _("To play once the battles open."));
    }
}

void results_describe(struct document *document, const struct state *state)
{
    for (const struct result *at = state->results; at < state->results + state->result_count; at++)
        describe_battle(document, state, at->id, at->territory, &at->map, at->seats, at->winner);
}

static void describe_stakes(struct document *document, const struct state *state)
{
    static const char *const PARTS[] = {
        [ARENA_UNDECIDED] = N_("%s may answer \"!follow\" or \"!pass\"."),
        [ARENA_IN] = N_("%s staked."),
        [ARENA_OUT] = N_("%s passed."),
        [ARENA_FORFEITED] = N_("%s forfeited the stake."),
    };
    const int stake = (int)state->arena.stake;
    const int pot = (int)state->credits[ACCOUNT_POT];
    document_line(document, TONE_PLAIN,
                  P_("The map is %s, and the stake %d credit.",
                     "The map is %s, and the stake %d credits.", stake),
                  state->arena.map.name, stake);
    int32_t seats_left = state->arena.map.slots;
    for (int32_t i = 0; i < state->setup->faction_count; i++)
        seats_left -= state->factions[i].alive && state->factions[i].arena == ARENA_IN;
    for (int32_t i = 0; i < state->setup->faction_count; i++) {
        const enum arena_part part = state->factions[i].arena;
        if (!state->factions[i].alive || (part == ARENA_UNDECIDED && seats_left == 0))
            continue;
        document_line(document, TONE_PLAIN, _(PARTS[part]), state->setup->factions[i].name);
        document_emblem(document, i);
    }
    document_line(document, TONE_PLAIN,
                  P_("The winner takes %d credit.", "The winner takes %d credits.", pot), pot);
    document_line(document, TONE_QUIET,
                  state->rules.arena_until == ARENA_UNTIL_MOVES
                      ? _("Hand in the replay before the moves close, or the stakes go back (S30).")
                      : _("Hand in the replay before the turn ends, or the stakes go back (S30)."));
}

void arena_describe(struct document *document, const struct state *state)
{
    const struct arena *arena = &state->arena;
    const struct faction *factions = state->setup->factions;
    if (!arena->open)
        return;
    if (arena->stake > 0) {
        describe_stakes(document, state);
        return;
    }
    if (arena->map.slots == 0) {
        g_autoptr(GPtrArray) examples = arena_map_examples(state->setup, state->turn);
        g_autofree char *maps = text_list_or(examples);
        document_line(document, TONE_PLAIN,
                      _("%s chooses the map with \"!arena MAP\", such as %s."),
                      factions[arena->chooser].name, maps);
    } else {
        document_line(document, TONE_PLAIN, _("%s chose %s."), factions[arena->chooser].name,
                      arena->map.name);
    }
    document_line(document, TONE_PLAIN,
                  _("%s, the poorest, sets the stake with \"!stake N\" (1 to %d) once the map is "
                    "known, or calls the arena off with \"!pass\"."),
                  factions[arena->poorest].name, (int)state->credits[arena->poorest]);
}

void status_describe(struct document *document, const struct state *state)
{
    document_title(document, "%s", state->setup->name);
    phase_describe(document, state);
    standings_describe(document, state, state->turn);
    document_heading(document, _("Open battles"));
    open_battles_describe(document, state);
    document_heading(document, _("Disputed battles"));
    for (int32_t i = 0; i < state->dispute_count; i++)
        document_card(document, TONE_WARNING, "%s", state->disputes[i]);
    document_heading(document, _("Arena"));
    arena_describe(document, state);
    document_heading(document, _("Forces"));
    forces_describe(document, state);
}
