#include "site/panels.h"

#include "base/when.h"
#include "game/board.h"
#include "game/calendar.h"
#include "game/roster.h"
#include "site/glyphs.h"
#include "text/story.h"

static void put_phase(GString *out, const struct state *state, enum phase phase)
{
    g_string_append(out, phase == state->phase ? "<li aria-current=\"step\">" : "<li>");
    html_put(out, "<strong>%s</strong> <span>", story_phase(phase));
    const int64_t deadline =
        phase < state->phase || state->paused ? 0 : calendar_deadline(state, phase);
    if (deadline != 0) {
        g_autofree char *when = when_in_full(deadline, state->setup->timezone);
        html_say(out, _("until %s"), when);
    } else if (phase <= state->phase) {
        html_put(out, "%s", phase < state->phase ? _("closed") : _("under way"));
    }
    g_string_append(out, "</span></li>");
}

void html_turn_banner(GString *out, const struct page *page)
{
    const struct state *state = page->state;
    html_say(g_string_append(out, "<header class=\"banner\"><h1>"), _("Turn %d"), state->turn);
    g_string_append(out, "</h1>");
    if (state->phase != PHASE_OVER) {
        g_string_append(out, "<ol class=\"phases\">");
        for (enum phase phase = PHASE_MOVES; phase < PHASE_OVER; phase++)
            put_phase(out, state, phase);
        g_string_append(out, "</ol>");
    } else if (state->winner == NONE) {
        html_put(out, "<p class=\"notice\">%s</p>", _("The war is over, with no winner."));
    } else {
        html_emblem(g_string_append(out, "<p class=\"notice good\">"), state->winner);
        html_say(out, _("The war is over. Winner: %s."),
                 state->setup->factions[state->winner].name);
        g_string_append(out, "</p>");
    }
    g_string_append(out, "</header>\n");
    if (state->paused)
        html_put(out, "<p class=\"notice bad\">%s</p>\n",
                 _("The campaign is paused: no deadline is running."));
}

struct rank {
    int32_t faction;
    bool winner;
    bool alive;
    int32_t income;
    int64_t credits;
};

/* S29: by income, then credits. */
static gint compare_ranks(gconstpointer first, gconstpointer second)
{
    const struct rank *one = first;
    const struct rank *other = second;
    if (one->winner != other->winner)
        return other->winner - one->winner;
    if (one->alive != other->alive)
        return other->alive - one->alive;
    if (one->income != other->income)
        return other->income - one->income;
    return (other->credits > one->credits) - (other->credits < one->credits);
}

static void put_figure(GString *out, const char *name, const char *sign, int64_t value)
{
    html_put(out, "<div><dt>%s</dt><dd>%s%" G_GINT64_FORMAT "</dd></div>", name, sign, value);
}

static void put_standing(GString *out, const struct page *page, const struct rank *rank)
{
    const struct state *state = page->state;
    const struct faction *faction = &state->setup->factions[rank->faction];
    const struct faction_state *faction_state = &state->factions[rank->faction];
    html_put(out, "<li data-faction=\"%s\"><p>", faction->id);
    html_faction(out, state->setup, rank->faction);
    html_put(out, " <span class=\"quiet\">%s</span>", state_commander(state, rank->faction));
    if (!faction_state->alive || faction_state->capital_fell)
        html_tag(out, "bad", faction_state->alive ? _("capital lost") : _("eliminated"));
    else if (faction_state->done)
        html_tag(out, "good", _("done with this phase"));
    html_put(out, " <a href=\"%s" PAGE_STATEMENT "\">%s</a></p><dl>", page_root(page), faction->id,
             page_block_of(state->turn), _("Statement"));
    put_figure(out, _("Credits"), "", rank->credits);
    put_figure(out, _("Income"), "+", rank->income);
    put_figure(out, _("Territories"), "", board_territory_count(state, rank->faction));
    put_figure(out, _("Armies"), "", board_count(state, rank->faction, NONE, UNIT_ARMY));
    put_figure(out, _("Garrisons"), "", board_count(state, rank->faction, NONE, UNIT_GARRISON));
    g_string_append(out, "</dl></li>\n");
}

void html_standings(GString *out, const struct page *page)
{
    const struct state *state = page->state;
    g_autoptr(GArray) ranks = g_array_new(FALSE, FALSE, sizeof(struct rank));
    for (int32_t i = 0; i < state->setup->faction_count; i++) {
        const struct rank rank = {i, state->winner == i, state->factions[i].alive,
                                  board_income(state, i), state->credits[i]};
        g_array_append_val(ranks, rank);
    }
    g_array_sort(ranks, compare_ranks);
    g_string_append(out, "<ol class=\"standings\">\n");
    for (guint i = 0; i < ranks->len; i++)
        put_standing(out, page, &g_array_index(ranks, struct rank, i));
    g_string_append(out, "</ol>\n");
}

static void begin_battle_card(GString *out, const struct page *page, const char *id,
                              const char *place)
{
    page_link_battle(g_string_append(out, "<li><h3>"), page, id, place);
    html_put(out, " <small class=\"quiet\">%s</small>", id);
    if (board_is_disputed(page->state, id))
        html_tag(out, "bad", _("disputed"));
}

static void end_battle_card(GString *out, const struct setup *setup,
                            const int32_t seats[FACTIONS_MAX], int32_t winner)
{
    g_string_append(out, "</h3>");
    for (int32_t i = 0; i < setup->faction_count; i++) {
        if (seats[i] == 0 && i != winner)
            continue;
        html_faction(g_string_append(out, "<p>"), setup, i);
        html_say(g_string_append_c(out, ' '), P_("%d seat", "%d seats", seats[i]), seats[i]);
        if (i == winner)
            html_tag(out, "good", _("victory"));
        g_string_append(out, "</p>");
    }
    g_string_append(out, "</li>\n");
}

void html_open_battles(GString *out, const struct page *page)
{
    const struct state *state = page->state;
    if (state->battle_count == 0) {
        html_put(out, "<p class=\"quiet\">%s</p>\n", _("No battle is waiting to be played."));
        return;
    }
    g_string_append(out, "<ul class=\"cards\">\n");
    for (int32_t i = 0; i < state->battle_count; i++) {
        const struct battle *battle = &state->battles[i];
        begin_battle_card(out, page, battle->id, battle_map(state, battle)->name);
        if (battle->territory != NONE && battle_is_stale(state, battle))
            html_tag(out, "bad", _("overdue"));
        end_battle_card(out, state->setup, battle_lineup(state, battle).seats, NONE);
    }
    g_string_append(out, "</ul>\n");
}

void html_results(GString *out, const struct page *page)
{
    const struct setup *setup = page->state->setup;
    g_string_append(out, "<ul class=\"cards\">\n");
    for (int32_t i = 0; i < page->state->result_count; i++) {
        const struct result *result = &page->state->results[i];
        begin_battle_card(out, page, result->id, result->map.name);
        end_battle_card(out, setup, result->seats, result->winner);
    }
    g_string_append(out, "</ul>\n");
}

static void put_bets(GString *out, const struct state *state)
{
    static const char *const PARTS[] = {
        [ARENA_UNDECIDED] = N_("%s may follow or pass."),
        [ARENA_IN] = N_("%s has staked."),
        [ARENA_OUT] = N_("%s sits out."),
        [ARENA_FORFEITED] = N_("%s has forfeited its stake."),
    };
    for (int32_t i = 0; i < state->setup->faction_count; i++) {
        if (!state->factions[i].alive)
            continue;
        html_emblem(g_string_append(out, "</p><p>"), i);
        html_say(out, _(PARTS[state->factions[i].arena]), state->setup->factions[i].name);
    }
    const int pot = (int)state->credits[ACCOUNT_POT];
    html_say(g_string_append(out, "</p><p>"),
             P_("The winner takes %d credit.", "The winner takes %d credits.", pot), pot);
}

void html_arena(GString *out, const struct page *page)
{
    const struct arena *arena = &page->state->arena;
    const struct faction *factions = page->state->setup->factions;
    g_string_append(out, arena->open ? "<p>" : "<p class=\"quiet\">");
    if (!arena->open) {
        html_put(out, "%s", _("The arena is closed. It opens when a turn ends."));
    } else if (arena->map.slots == 0) {
        html_say(out, _("%s chooses the map, then %s sets the stake."),
                 factions[arena->chooser].name, factions[arena->poorest].name);
    } else if (arena->stake == 0) {
        html_say(out, _("The map is %s. %s sets the stake."), arena->map.name,
                 factions[arena->poorest].name);
    } else {
        html_say(out,
                 P_("The map is %s, and the stake %d credit.",
                    "The map is %s, and the stake %d credits.", arena->stake),
                 arena->map.name, (int)arena->stake);
        put_bets(out, page->state);
    }
    g_string_append(out, "</p>\n");
}
