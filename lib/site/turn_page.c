#include "site/board.h"
#include "site/chart.h"
#include "site/dispatches.h"
#include "site/panels.h"
#include "site/site.h"

static void put_step(GString *out, const struct page *page, int32_t turn, const char *relation,
                     const char *before, const char *after)
{
    html_put(out, "<a class=\"button\" rel=\"%s\" href=\"%s" PAGE_TURN "\">%s", relation,
             page_root(page), turn, before);
    html_say(out, _("Turn %d"), turn);
    html_put(out, "%s</a>", after);
}

/* Buttons keep their place from one turn to the next, so that one can tap through the war. */
static void put_steps(GString *out, const struct page *page, const struct war_room *room)
{
    const int32_t turn = room->turn->turn;
    g_string_append(out, "<nav class=\"steps\">");
    if (turn > room->first_turn + 1)
        put_step(out, page, room->first_turn, "first", "« ", "");
    if (turn > room->first_turn)
        put_step(out, page, turn - 1, "prev", "‹ ", "");
    if (turn < page->state->turn)
        put_step(out, page, turn + 1, "next", "", " ›");
    g_string_append(out, "</nav>\n");
}

static void put_map(GString *out, const struct page *page, const struct war_room *room)
{
    const struct board_picture picture = board_of_turn(room->turn, room->layout);
    g_string_append(out, "<section class=\"panel\" id=\"board\">");
    put_steps(out, page, room);
    html_board(out, page, &picture);
    html_panel_end(out);
}

static void put_sidebar(GString *out, const struct page *page, const struct turn_view *view,
                        bool past)
{
    struct page then = *page;
    then.state = view->closing;
    g_string_append(out, "<div class=\"sidebar\">\n");
    html_panel_begin(out, "standings", past ? _("Standings as the turn ended") : _("Standings"));
    html_standings(out, &then);
    html_panel_end(out);
    const bool playing = !past && view->closing->phase != PHASE_OVER;
    then.state = view->before_closing;
    if (playing || (past && then.state->battle_count > 0)) {
        html_panel_begin(out, "battles", past ? _("Left unplayed") : _("Open battles"));
        html_open_battles(out, &then);
        html_panel_end(out);
    }
    if (then.state->result_count > 0) {
        html_panel_begin(out, "results", _("Fought this turn"));
        html_results(out, &then);
        html_panel_end(out);
    }
    if (playing && then.state->rules.arena) {
        html_panel_begin(out, "arena", _("Arena"));
        html_arena(out, &then);
        html_panel_end(out);
    }
    g_string_append(out, "</div>\n");
}

static void put_story(GString *out, const struct page *page, const struct turn_view *view)
{
    static const struct {
        const char *path;
        const char *label;
    } FILES[] = {
        {REPORT_TEXT, N_("Report as text")},
        {REPORT_BBCODE, N_("Report as BBCode")},
        {REPORT_MARKDOWN, N_("Report as Markdown")},
        {REPORT_BOARD, N_("Map as a picture")},
    };
    html_panel_begin(out, "dispatches", _("Dispatches"));
    if (!html_dispatches(out, view->closing->setup, view->entries))
        html_put(out, "<p class=\"quiet\">%s</p>", _("Nothing has happened yet this turn."));
    g_string_append(out, "<p class=\"row\">");
    for (size_t i = 0; i < G_N_ELEMENTS(FILES); i++) {
        g_autofree char *path = g_strdup_printf(FILES[i].path, view->turn);
        html_put(out, "<a class=\"button\" href=\"%s%s\">%s</a>", page_root(page), path,
                 _(FILES[i].label));
    }
    g_string_append(out, "</p>");
    html_panel_end(out);
}

char *page_turn(const struct page *page, const struct war_room *room)
{
    const bool past = room->turn->turn < page->state->turn;
    g_autofree char *title = g_strdup_printf(_("Turn %d"), room->turn->turn);
    g_autoptr(GString) body = g_string_new(NULL);
    if (past)
        html_put(body,
                 "<header class=\"banner\"><h1>%s</h1><p class=\"notice\">%s "
                 "<a href=\"%s" PAGE_INDEX "\">%s</a></p></header>\n",
                 title, _("This turn is over."), page_root(page), _("Back to the present"));
    else
        html_turn_banner(body, page);
    g_string_append(body, "<div class=\"war-room\">\n");
    put_map(body, page, room);
    put_sidebar(body, page, room->turn, past);
    g_string_append(body, "</div>\n");
    html_charts(body, room->turn->closing->setup, room->standings);
    put_story(body, page, room->turn);
    return page_frame(page, title, body->str);
}
