#include "console/review.h"

#include "base/when.h"
#include "console/action_form.h"
#include "console/replay_card.h"
#include "game/board.h"
#include "game/roster.h"
#include "text/history.h"
#include "text/review.h"
#include "text/status.h"
#include "text/story.h"

enum {
    LINKED_MAX = 100
};

static const struct replay_view *view_of(const struct review_screen *screen, int64_t id)
{
    for (guint i = 0; i < screen->replays->len; i++) {
        const struct replay_view *view = screen->replays->pdata[i];
        if (view->file.id == id)
            return view;
    }
    return NULL;
}

static void put_files(GString *out, const struct console *console,
                      const struct review_screen *screen, const GArray *files)
{
    g_autoptr(GString) links = g_string_new(NULL);
    int32_t others = 0;
    for (guint i = files->len; i-- > 0;) {
        const struct replay_file *file = &g_array_index(files, struct replay_file, i);
        const struct replay_view *view = view_of(screen, file->id);
        if (view != NULL)
            html_replay_card(out, console, view, false);
        else if (others++ < LINKED_MAX)
            html_put(links, "<li><a href=\"%s" PATH_REVIEW "?replay=r%d\">r%d · %s</a></li>",
                     page_root(&console->page), (int)file->id, (int)file->id, file->name);
    }
    if (others == 0)
        return;
    html_say(g_string_append(out, "<details><summary>"),
             P_("%d more file", "%d more files", others), others);
    g_string_append_printf(out, "</summary><ul>%s</ul>", links->str);
    html_put(out,
             "<form action=\"%s" PATH_REVIEW "\"><label>%s<input name=\"replay\" required "
             "placeholder=\"r7\"></label><button>%s</button></form></details>",
             page_root(&console->page), _("Any file, by its number"), _("Show"));
}

static void begin_battle(GString *out, const struct console *console,
                         const struct battle_record *battle)
{
    html_put(out, "<article class=\"case\" id=\"%s\"><h3>", battle->id);
    g_autofree char *place =
        story_place(console->page.state->setup, battle->territory, battle->map);
    page_link_battle(out, &console->page, battle->id, place);
    html_put(out, " <small class=\"quiet\">%s</small>", battle->id);
    const struct battle *open = board_battle(console->page.state, battle->id);
    if (open != NULL && battle_is_stale(console->page.state, open))
        html_tag(out, "bad", _("overdue"));
    g_string_append(out, "</h3>");
}

static void put_forfeit(GString *out, const struct console *console,
                        const struct battle_record *battle)
{
    const struct setup *setup = console->page.state->setup;
    html_put(out, "<details><summary>%s</summary>", _("Declare a forfeit"));
    ruling_begin(out, console, PATH_ACTIONS "forfeit");
    form_hidden(out, "battle", battle->id);
    for (int32_t i = 0; i < setup->faction_count; i++) {
        if (battle->seats[i] == 0)
            continue;
        html_put(out, "<button name=\"loser\" value=\"%s\">", setup->factions[i].id);
        html_say(out, _("%s forfeits"), setup->factions[i].name);
        g_string_append(out, "</button>");
    }
    form_end(out);
    g_string_append(out, "</details>");
}

static void put_uphold_or_amend(GString *out, const struct console *console,
                                const struct battle_record *battle)
{
    const struct setup *setup = console->page.state->setup;
    ruling_begin(out, console, PATH_ACTIONS "uphold");
    form_hidden(out, "battle", battle->id);
    html_say(g_string_append(out, "<button>"), _("Uphold: %s won"),
             setup->factions[battle->winner].name);
    g_string_append(out, "</button>");
    for (int32_t i = 0; i < setup->faction_count; i++) {
        if (battle->seats[i] == 0 || i == battle->winner)
            continue;
        html_put(out,
                 "<button name=\"winner\" value=\"%s\" formaction=\"%s" PATH_ACTIONS "amend\">",
                 setup->factions[i].id, page_root(&console->page));
        html_say(out, _("Amend: %s won"), setup->factions[i].name);
        g_string_append(out, "</button>");
    }
    form_end(out);
}

static void put_dispute(GString *out, const struct console *console, const struct battle_view *view)
{
    const struct state *state = console->page.state;
    begin_battle(out, console, &view->battle);
    if (view->battle.status != BATTLE_WON)
        html_put(out, "<p>%s</p>", _("Its replays disagree, and no result has counted."));
    g_autoptr(Document) history = document_new();
    history_describe(history, state->setup, view->entries);
    page_put(out, &console->page, history, NULL);
    if (view->game != NULL)
        html_evidence(out, &console->page, view->game, false);
    if (view->battle.status == BATTLE_WON)
        put_uphold_or_amend(out, console, &view->battle);
    else
        put_forfeit(out, console, &view->battle);
    g_string_append(out, "</article>\n");
}

static void put_unrecorded(GString *out, const struct console *console,
                           const struct battle_record *battle, int64_t now)
{
    g_autofree char *span = when_span(MAX(now - battle->began_at, 0));
    g_autofree char *sides = status_sides(console->page.state, battle->seats);
    begin_battle(out, console, battle);
    html_say(g_string_append(out, "<p>"), _("Open for %s. %s must play."), span, sides);
    g_string_append(out, "</p>");
    put_forfeit(out, console, battle);
    g_string_append(out, "</article>\n");
}

static void put_cases(GString *out, const struct console *console,
                      const struct review_screen *screen)
{
    const struct review *review = screen->review;
    if (review->held->len + review->disputed->len == 0)
        html_put(out, "<p class=\"notice good\">%s</p>\n", _("Nothing waits for a ruling."));
    g_autoptr(Document) restored = document_new();
    restore_describe(restored, review);
    html_console_document(out, &console->page, restored);
    if (review->held->len > 0) {
        html_panel_begin(out, "held", _("Held replays"));
        put_files(out, console, screen, review->held);
        html_panel_end(out);
    }
    if (screen->disputes->len > 0) {
        html_panel_begin(out, "disputed", _("Disputed battles"));
        for (guint i = 0; i < screen->disputes->len; i++)
            put_dispute(out, console, screen->disputes->pdata[i]);
        html_panel_end(out);
    }
    if (review->unrecorded->len > 0) {
        html_panel_begin(out, "unrecorded", _("Battles with no replay"));
        for (guint i = 0; i < review->unrecorded->len; i++)
            put_unrecorded(out, console,
                           &g_array_index(review->unrecorded, struct battle_record, i),
                           review->now);
        html_panel_end(out);
    }
}

static void put_who_is_done(GString *out, const struct state *state)
{
    for (int32_t i = 0; i < state->setup->faction_count; i++) {
        if (!state->factions[i].alive)
            continue;
        html_faction(g_string_append(out, "<p>"), state->setup, i);
        if (state->factions[i].done)
            html_tag(out, "good", _("done with this phase"));
        else
            html_tag(out, "quiet", _("not done yet"));
        g_string_append(out, "</p>");
    }
}

static void put_calendar(GString *out, const struct console *console)
{
    static const char *const CLOSE[] = {
        [PHASE_MOVES] = N_("Close the moves…"),
        [PHASE_PURCHASES] = N_("Close the purchases…"),
        [PHASE_BATTLES] = N_("End the turn…"),
    };
    const struct state *state = console->page.state;
    html_panel_begin(out, "calendar", _("This phase"));
    if (state->phase != PHASE_BATTLES)
        put_who_is_done(out, state);
    form_begin(out, console, PATH_CLOSE);
    html_put(out, "<button class=\"primary\">%s</button>", _(CLOSE[state->phase]));
    form_end(out);
    form_begin(out, console, PATH_ACTIONS "extend");
    html_put(out, "<label>%s<input name=\"delay\" required value=\"1d\"></label>",
             _("Move the deadline by (12h, 2d) or to (2026-11-03 23:00)"));
    form_submit(out, _("Extend…"));
    form_end(out);
    html_panel_end(out);
}

static void put_forum(GString *out, const struct console *console)
{
    html_panel_begin(out, "forum", _("Forum thread"));
    form_begin_large(out, console, PATH_THREAD);
    html_put(out,
             "<label class=\"wide\">%s<textarea name=\"text\" rows=\"6\" required "
             "placeholder=\"== #212 %s\"></textarea></label>"
             "<label>%s<input name=\"thread\" placeholder=\"main\"></label>",
             _("Paste the posts. Those already read are skipped."),
             state_commander(console->page.state, 0), _("Thread's name"));
    form_submit(out, _("Preview"));
    html_put(out,
             "<label class=\"tick\"><input type=\"checkbox\" name=\"dismiss\" value=\"yes\">%s"
             "</label>",
             _("I have seen the edited and earlier posts"));
    form_end(out);
    html_panel_end(out);
}

static void put_names(GString *out, const struct console *console,
                      const struct review_screen *screen)
{
    html_panel_begin(out, "names", _("Another name for a player"));
    html_action_form(out, console, screen->store, action_find("alias", NULL),
                     &(struct argument){0});
    html_panel_end(out);
}

char *page_review(const struct console *console, const struct review_screen *screen)
{
    g_autoptr(GString) body = g_string_new(console->notice);
    html_turn_banner(body, &console->page);
    g_string_append(body, "<div class=\"halves\"><div>\n");
    put_cases(body, console, screen);
    g_string_append(body, "</div><div>\n");
    if (console->page.state->phase != PHASE_OVER) {
        put_calendar(body, console);
        put_forum(body, console);
    }
    put_names(body, console, screen);
    html_action_links(body, &console->page);
    g_string_append(body, "</div></div>\n");
    if (screen->review->rejected->len > 0) {
        html_panel_begin(body, "rejected", _("Rejected files"));
        put_files(body, console, screen, screen->review->rejected);
        html_panel_end(body);
    }
    form_sign_out(body, console, PATH_REVIEW_SIGN_OUT);
    return page_frame(&console->page, _("GM's desk"), body->str);
}

char *page_review_replay(const struct console *console, const struct replay_view *view)
{
    g_autofree char *title = g_strdup_printf(_("File r%d"), (int)view->file.id);
    g_autoptr(GString) body = g_string_new(NULL);
    html_put(body, "<h1>%s</h1>\n", title);
    html_replay_card(body, console, view, true);
    return page_frame(&console->page, title, body->str);
}
