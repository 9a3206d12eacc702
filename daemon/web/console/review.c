#include "console/review.h"

#include "console/action_form.h"
#include "console/remedies.h"
#include "console/replay_card.h"
#include "console/report_panel.h"
#include "ledger/queries.h"
#include "text/battle_case.h"
#include "text/desk.h"
#include "text/review.h"

/* Each file that is shown in full is parsed, while writers wait. */
enum {
    BLOCKING_SHOWN_MAX = 12,
    OTHERS_SHOWN_MAX = 3,
    LINKED_MAX = 100
};

/* The newest in full, and the others as links. */
static void put_files(GString *out, const struct console *console, struct campaign *campaign,
                      const GArray *files, int shown_max)
{
    g_autoptr(GString) links = g_string_new(NULL);
    const int others = (int)files->len - shown_max;
    for (int i = 0; i < MIN((int)files->len, shown_max + LINKED_MAX); i++) {
        const struct replay_file *file = REPLAY_FILE_AT(files, files->len - 1 - (guint)i);
        g_autoptr(ReplayView) view =
            i < shown_max ? campaign_view_replay_file(campaign, file->id) : NULL;
        if (view != NULL)
            html_replay_card(out, console, view, false);
        else
            html_put(links, "<li><a href=\"%s" PATH_REVIEW "?replay=r%d\">r%d · %s</a></li>",
                     page_root(&console->page), (int)file->id, (int)file->id, file->name);
    }
    if (others <= 0)
        return;
    html_say(g_string_append(out, "<details><summary>"),
             P_("%d more file", "%d more files", others), others);
    g_string_append_printf(out, "</summary><ul>%s</ul>", links->str);
    html_put(out,
             "<form action=\"%s" PATH_REVIEW "\"><label>%s<input name=\"replay\" required "
             "placeholder=\"r7\"></label><button>%s</button></form></details>",
             page_root(&console->page), _("Any file, by its number"), _("Show"));
}

static void put_folded_files(GString *out, const struct console *console, struct campaign *campaign,
                             const char *heading, const GArray *files)
{
    if (files->len == 0)
        return;
    g_autofree char *label = g_strdup_printf("%s (%u)", heading, files->len);
    fold_begin(out, "panel", label);
    put_files(out, console, campaign, files, OTHERS_SHOWN_MAX);
    fold_end(out);
}

static void put_brief_form(GString *out, const struct console *console, const char *name)
{
    html_action_form(out, console, action_find(name, NULL), &(struct argument){0}, FORM_BRIEF);
}

static void put_folded_form(GString *out, const struct console *console, const char *class,
                            const char *name)
{
    fold_begin(out, class, _(action_find(name, NULL)->summary));
    put_brief_form(out, console, name);
    fold_end(out);
}

static void put_blockers(GString *out, const struct console *console, const struct review *review)
{
    static const char *const CLOSE[] = {
        [PHASE_MOVES] = N_("Close the moves…"),
        [PHASE_PURCHASES] = N_("Close the purchases…"),
        [PHASE_BATTLES] = N_("End the turn…"),
    };
    const struct state *state = console->page.state;
    g_autoptr(Document) document = document_in_voice(VOICE_TO_GM);
    blockers_describe(document, state, review);
    restore_describe(document, review);
    left_posts_describe(document, review);
    html_panel_begin(out, "calendar", _("What the turn waits for"));
    html_console_document(out, &console->page, document);
    if (state->phase != PHASE_OVER) {
        form_begin(out, console, PATH_CLOSE);
        html_put(out, "<button class=\"primary\">%s</button>", _(CLOSE[state->phase]));
        form_end(out);
        put_folded_form(out, console, "", state->paused ? "resume" : "extend");
    }
    html_panel_end(out);
}

static void put_disputes(GString *out, const struct console *console, struct campaign *campaign,
                         const struct review *review)
{
    const struct state *state = console->page.state;
    if (state->dispute_count == 0)
        return;
    g_autoptr(GPtrArray) cases = campaign_view_cases(campaign, review->disputed);
    html_panel_begin(out, "disputed", _("Disputed battles"));
    for (guint i = 0; i < cases->len; i++) {
        const struct battle_case *each = cases->pdata[i];
        /* An open one has copies that disagree, which stand among the held replays. */
        if (each->battle.status != BATTLE_WON)
            continue;
        g_autoptr(Document) document = document_in_voice(VOICE_TO_GM);
        result_case_describe(document, state, each);
        html_put(out, "<article class=\"case\" id=\"%s\">", each->battle.id);
        html_desk_document(out, console, document);
        g_autoptr(ReplayView) game = campaign_view_replay_file(campaign, each->battle.replay);
        if (game != NULL)
            html_evidence(out, &console->page, game, false);
        g_string_append(out, "</article>\n");
    }
    html_panel_end(out);
}

/* Those that are disputed too, or not. */
static void describe_results(struct document *document, const struct console *console,
                             struct campaign *campaign, int32_t turn, bool with_disputed)
{
    g_autoptr(GArray) battles = history_battles(console->store, turn, turn);
    for (guint i = battles->len; i-- > 0;) {
        const struct battle_record *battle = &g_array_index(battles, struct battle_record, i);
        if (battle->status != BATTLE_WON || battle->closed_turn != turn ||
            (battle->disputed && !with_disputed))
            g_array_remove_index(battles, i);
    }
    g_autoptr(GPtrArray) cases = campaign_view_cases(campaign, battles);
    document_panel(document, "results", _("Fought this turn"));
    for (guint i = 0; i < cases->len; i++)
        result_case_describe(document, console->page.state, cases->pdata[i]);
}

static void put_battles(GString *out, const struct console *console, struct campaign *campaign,
                        const struct review *review)
{
    const struct state *state = console->page.state;
    g_autoptr(Document) document = document_in_voice(VOICE_TO_GM);
    document_panel(document, "unrecorded", _("Battles with no replay"));
    unrecorded_describe(document, state, review);
    describe_results(document, console, campaign, state->turn, false);
    html_desk_document(out, console, document);
}

static void put_turn_link(GString *out, const struct console *console, int32_t turn)
{
    if (turn < history_first_turn(console->store) || turn > console->page.state->turn)
        return;
    g_autofree char *path = g_strdup_printf(PATH_REVIEW "?turn=%d", turn);
    g_autofree char *label = g_strdup_printf(_("Turn %d"), turn);
    html_button_link(out, &console->page, path, label);
}

static void put_tools(GString *out, const struct console *console)
{
    const struct state *state = console->page.state;
    if (state->phase != PHASE_OVER) {
        html_panel_begin(out, "forum", _("Forum thread"));
        put_brief_form(out, console, "import");
        html_panel_end(out);
    }
    html_panel_begin(out, "mending", _("Correcting the past"));
    html_put(out, "<p class=\"quiet\">%s</p><p class=\"row\">",
             _("Change or void a result, strike an order, or enter one that was missed."));
    put_turn_link(out, console, state->turn);
    put_turn_link(out, console, state->turn - 1);
    html_panel_end(g_string_append(out, "</p>"));
    html_action_links(out, &console->page);
}

char *page_review(const struct console *console, struct campaign *campaign, GError **error)
{
    const struct state *state = console->page.state;
    /* The last turn's report stays until the next one's moves have closed. */
    const int32_t ended = state->phase == PHASE_OVER    ? state->turn
                          : state->phase == PHASE_MOVES ? state->turn - 1
                                                        : NONE;
    const bool has_report = ended >= history_first_turn(console->store);
    g_autoptr(TurnView) report = has_report ? campaign_view_turn(campaign, ended, error) : NULL;
    if (has_report && report == NULL)
        return NULL;
    g_autoptr(Review) review = campaign_view_review(campaign);
    g_autoptr(GArray) blocking = held_games(review, true);
    g_autoptr(GArray) idle = held_games(review, false);
    g_autoptr(GString) body = screen_begin(console);
    put_blockers(g_string_append(body, "<div class=\"halves\"><div>\n"), console, review);
    if (blocking->len > 0) {
        html_panel_begin(body, "held", _("Held replays"));
        put_files(body, console, campaign, blocking, BLOCKING_SHOWN_MAX);
        html_panel_end(body);
    }
    put_disputes(body, console, campaign, review);
    if (report != NULL)
        html_report_panel(body, &console->page, report);
    put_battles(body, console, campaign, review);
    put_folded_files(body, console, campaign, _("Held replays that the turn does not wait for"),
                     idle);
    put_folded_files(body, console, campaign, _("Rejected files"), review->rejected);
    put_tools(g_string_append(body, "</div><div>\n"), console);
    g_string_append(body, "</div></div>\n");
    form_sign_out(body, console, PATH_REVIEW_SIGN_OUT);
    return page_frame(&console->page, _("GM's desk"), body->str);
}

char *page_review_replay(const struct console *console, struct campaign *campaign, const char *id,
                         GError **error)
{
    g_autoptr(ReplayView) view = campaign_view_replay(campaign, id, error);
    if (view == NULL)
        return NULL;
    g_autofree char *title = g_strdup_printf(_("File r%d"), (int)view->file.id);
    g_autoptr(GString) body = g_string_new(NULL);
    html_put(body, "<h1>%s</h1>\n", title);
    html_replay_card(body, console, view, true);
    return page_frame(&console->page, title, body->str);
}

char *page_review_turn(const struct console *console, struct campaign *campaign, int32_t turn,
                       GError **error)
{
    const struct state *state = console->page.state;
    g_autoptr(TurnView) view = campaign_view_turn(campaign, turn, error);
    if (view == NULL)
        return NULL;
    g_autofree char *title = g_strdup_printf(_("Turn %d"), turn);
    g_autoptr(GString) body = g_string_new(NULL);
    html_put(body, "<h1>%s</h1>\n<p class=\"row\">", title);
    put_turn_link(body, console, turn - 1);
    put_turn_link(body, console, turn + 1);
    g_string_append(body, "</p>\n");
    if (!view->closed)
        put_folded_form(body, console, "panel", "order");
    g_autoptr(Document) document = document_in_voice(VOICE_TO_GM);
    describe_results(document, console, campaign, turn, true);
    document_panel(document, "entries", _("Orders and rulings"));
    strikable_describe(document, state->setup, view->entries);
    html_desk_document(body, console, document);
    html_report_panel(body, &console->page, view);
    return page_frame(&console->page, title, body->str);
}
