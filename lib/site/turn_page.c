#include "base/when.h"
#include "game/calendar.h"
#include "map/board.h"
#include "site/chart.h"
#include "site/pages.h"
#include "text/history.h"
#include "text/status.h"
#include "text/story.h"

static void put_phases(GString *out, const struct page *page)
{
    const struct state *state = page->state;
    static const enum phase PHASES[] = {PHASE_MOVES, PHASE_PURCHASES, PHASE_BATTLES};
    bool closed = true;
    g_string_append(out, "<ol class=\"phases\">");
    for (size_t i = 0; i < G_N_ELEMENTS(PHASES); i++) {
        const bool present = PHASES[i] == state->phase;
        closed = closed && !present;
        const bool passed = !closed && deadline_has_passed(state, PHASES[i], page->now);
        g_string_append_printf(out, "<li%s%s>", present ? " aria-current=\"step\"" : "",
                               passed ? " class=\"passed\"" : "");
        html_put(out, "<strong>%s</strong> <span>", story_phase(PHASES[i]));
        const int64_t deadline = closed || state->paused ? 0 : calendar_deadline(state, PHASES[i]);
        g_autofree char *when = when_in_full(deadline, state->setup->timezone);
        if (deadline != 0)
            html_say(out, passed ? _("overdue since %s") : _("until %s"), when);
        else
            html_put(out, "%s", closed ? _("closed") : present ? _("under way") : "");
        g_string_append(out, "</span></li>");
    }
    g_string_append(out, "</ol>");
}

/* The turn as the page's <h1>, its phases and their deadlines. Stands outside any panel. */
static void put_turn_banner(GString *out, const struct page *page)
{
    const struct state *state = page->state;
    g_autoptr(Document) document = document_new();
    document_title(document, _("Turn %d"), state->turn);
    if (state->phase == PHASE_OVER)
        phase_describe(document, state);
    page_put(g_string_append(out, "<header class=\"banner\">"), page, document, NULL);
    html_freshness(out, page);
    if (state->phase != PHASE_OVER)
        put_phases(out, page);
    g_string_append(out, "</header>\n");
    g_autoptr(Document) notices = document_new();
    lateness_describe(notices, page, state->phase);
    if (state->paused)
        document_notice(notices, TONE_WARNING,
                        _("The campaign is paused: no deadline is running."));
    page_put(out, page, notices, NULL);
}

/* One link for each way of showing the map, so that the choice carries over. */
static void put_step(GString *out, const struct page *page, int32_t turn, const char *relation,
                     const char *before, const char *after)
{
    for (int whole = 0; whole < 2; whole++) {
        html_put(out, "<a class=\"button %s\" rel=\"%s\" href=\"%s" PAGE_TURN "%s\">%s",
                 whole ? "if-whole" : "if-close", relation, page_root(page), turn,
                 whole ? "#" WHOLE_MAP : "", before);
        html_say(out, _("Turn %d"), turn);
        html_put(out, "%s</a>", after);
    }
}

/* Buttons keep their place from one turn to the next, so that one can tap through the war. */
static void put_steps(GString *out, const struct page *page, const struct turn_page *shown)
{
    const int32_t turn = shown->turn->turn;
    g_string_append(out, "<nav class=\"steps\">");
    if (turn > shown->first_turn + 1)
        put_step(out, page, shown->first_turn, "first", "« ", "");
    if (turn > shown->first_turn)
        put_step(out, page, turn - 1, "prev", "‹ ", "");
    if (turn < page->state->turn)
        put_step(out, page, turn + 1, "next", "", " ›");
    g_string_append(out, "</nav>\n");
}

static bool is_playing(const struct page *page, const struct turn_view *view)
{
    return view->turn == page->state->turn && view->closing->phase != PHASE_OVER;
}

/* Before the map, which can fill several screens of a phone. */
static void put_battles_to_play(GString *out, const struct page *page, const struct state *state)
{
    g_autoptr(Document) document = document_new();
    document_panel(document, "battles", _("Open battles"));
    open_battles_describe(document, state);
    page_put(out, page, document, NULL);
}

static void put_sidebar(GString *out, const struct page *page, const struct turn_view *view,
                        bool past)
{
    const struct state *state = view->before_closing;
    const bool playing = is_playing(page, view);
    g_autoptr(Document) document = document_new();
    document_panel(document, "standings", past ? _("Standings as the turn ended") : _("Standings"));
    standings_describe(document, view->closing, view->turn);
    document_panel(document, "battles", playing ? _("Open battles") : _("Left unplayed"));
    if (!playing)
        open_battles_describe(document, state);
    else if (state->battle_count == 0)
        document_line(document, TONE_QUIET, _("No battle is waiting to be played."));
    document_panel(document, "results", _("Fought this turn"));
    results_describe(document, state);
    document_panel(document, "arena", _("Arena"));
    if (playing && state->rules.arena && !state->arena.open)
        document_line(document, TONE_QUIET, _("The arena is closed. It opens when a turn ends."));
    else if (playing)
        arena_describe(document, state);
    page_put(g_string_append(out, "<div class=\"sidebar\">\n"), page, document, NULL);
    g_string_append(out, "</div>\n");
}

static void put_history(GString *out, const struct page *page, const struct turn_view *view)
{
    static const char *const FILES[][2] = {
        {REPORT_TEXT, N_("Report as text")},
        {REPORT_BBCODE, N_("Report as BBCode")},
        {REPORT_MARKDOWN, N_("Report as Markdown")},
        {REPORT_BOARD, N_("Map as SVG")},
    };
    g_autoptr(Document) document = document_new();
    document_panel(document, "history", _("History"));
    if (!history_describe(document, view->closing->setup, view->entries))
        document_line(document, TONE_QUIET, _("Nothing has happened yet this turn."));
    document_buttons(document);
    for (size_t i = 0; i < G_N_ELEMENTS(FILES); i++) {
        document_aside(document, "%s", _(FILES[i][1]));
        document_link(document, FILES[i][0], view->turn);
    }
    /* The console makes one when asked. The share may have none. */
    if (page->extras != NULL) {
        document_aside(document, _("Map as PNG"));
        document_link(document, REPORT_BOARD_PNG, view->turn);
    }
    page_put(out, page, document, NULL);
}

char *page_turn(const struct page *page, const struct turn_page *shown)
{
    const bool past = shown->turn->turn < page->state->turn;
    const struct board_picture picture = board_of_turn(shown->turn, shown->layout);
    g_autofree char *title = g_strdup_printf(_("Turn %d"), shown->turn->turn);
    g_autoptr(GString) body = g_string_new(NULL);
    if (past)
        html_put(body,
                 "<header class=\"banner\"><h1>%s</h1><p class=\"notice\">%s "
                 "<a href=\"%s" PAGE_INDEX "\">%s</a></p></header>\n",
                 title, _("This turn is over."), page_root(page), _("Back to the present"));
    else
        put_turn_banner(body, page);
    if (is_playing(page, shown->turn))
        put_battles_to_play(body, page, shown->turn->closing);
    g_string_append(body, "<div class=\"position\">\n<section class=\"panel\" id=\"board\">");
    put_steps(body, page, shown);
    html_board(body, page_root(page), &picture);
    html_panel_end(body);
    put_sidebar(body, page, shown->turn, past);
    g_string_append(body, "</div>\n");
    html_charts(body, shown->turn->closing->setup, shown->standings);
    put_history(body, page, shown->turn);
    return page_frame(page, title, body->str);
}
