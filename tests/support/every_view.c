#include "support/every_view.h"

#include "support/testing.h"

#include "base/pattern.h"
#include "ledger/queries.h"
#include "map/board.h"
#include "message/refusal.h"
#include "rules/rules.h"
#include "share/publish.h"
#include "share/share.h"
#include "site/pages.h"
#include "site/site.h"
#include "text/agenda.h"
#include "text/battle_case.h"
#include "text/consequences.h"
#include "text/desk.h"
#include "text/details.h"
#include "text/effects.h"
#include "text/history.h"
#include "text/receipt.h"
#include "text/review.h"
#include "text/rulebook.h"
#include "text/sheet.h"
#include "text/statement.h"
#include "text/status.h"
#include "text/turn_report.h"
#include "text/writer.h"
#include "json/history.h"
#include "json/status.h"

static const enum language LANGUAGES[] = {LANGUAGE_ENGLISH, LANGUAGE_FRENCH};

static void expect(bool holds, const char *what, const char *text)
{
    if (!holds)
        fail_msg("expected %s in:\n%s", what, text);
}

static size_t count_of(const char *text, const char *part)
{
    size_t count = 0;
    for (; (text = strstr(text, part)) != NULL; text += strlen(part))
        count++;
    return count;
}

static void check_readable(const char *text)
{
    expect(g_utf8_validate(text, -1, NULL), "valid UTF-8", text);
    expect(strstr(text, "(null)") == NULL, "no lost argument", text);
}

static void check_html(const char *html)
{
    static const char *const EMPTY[] = {"!DOCTYPE", "?xml", "meta", "link", "input", NULL};
    g_autoptr(GPtrArray) open = g_ptr_array_new_with_free_func(g_free);
    check_readable(html);
    for (const char *at = html; (at = strchr(at, '<')) != NULL; at++) {
        const bool closes = at[1] == '/';
        const char *end = at + 1 + strcspn(at + 1, "<>");
        g_autofree char *name = g_strndup(at + 1 + closes, strcspn(at + 1 + closes, " />"));
        expect(*end == '>', "a whole tag", at);
        if (closes) {
            expect(open->len > 0 && g_str_equal(open->pdata[open->len - 1], name), "a match", at);
            g_ptr_array_remove_index(open, open->len - 1);
        } else if (end[-1] != '/' && !g_strv_contains(EMPTY, name)) {
            g_ptr_array_add(open, g_steal_pointer(&name));
        }
    }
    expect(open->len == 0, "every tag closed", html);
}

static void check_text(const char *text, enum markup markup)
{
    static const char *const TAGS[][2] = {
        {"[b]", "[/b]"}, {"[u]", "[/u]"}, {"[list]", "[/list]"}, {"[code]", "[/code]"}};
    check_readable(text);
    expect(g_str_has_suffix(text, "\n"), "a last line break", text);
    expect(strstr(text, "\n\n\n") == NULL, "no two empty lines", text);
    expect(count_of(text, "\033") == (markup == MARKUP_COLOUR ? 2 * count_of(text, "\033[0m") : 0),
           "no escape code but the tones'", text);
    expect(count_of(text, "\r") == (markup == MARKUP_NOTEPAD ? count_of(text, "\n") : 0),
           "one kind of line break", text);
    for (size_t i = 0; markup == MARKUP_BBCODE && i < G_N_ELEMENTS(TAGS); i++)
        expect(count_of(text, TAGS[i][0]) == count_of(text, TAGS[i][1]), "every tag closed", text);
}

static void check_chat(struct document *document)
{
    g_autoptr(GPtrArray) messages = document_chat_messages(document, "", NULL);
    assert_true(messages->len > 0);
    for (guint i = 0; i < messages->len; i++) {
        const char *message = messages->pdata[i];
        const glong length = g_utf8_strlen(message, -1);
        check_readable(message);
        expect(length > 0 && length <= CHAT_MESSAGE_CHARACTERS_MAX, "a legal length", message);
        expect(count_of(message, "```") % 2 == 0, "every fence closed", message);
        expect(count_of(message, "@") == count_of(message, "@\u200b"), "no mention", message);
    }
}

static void put_remedy(GString *out, const struct remedy *remedy, const void *page G_GNUC_UNUSED)
{
    html_put(out, "<a>%s</a>", remedy->action);
}

/* Most views are the same from one step to the next. */
static bool is_new(const char *text)
{
    static GHashTable *seen;
    if (seen == NULL)
        seen = g_hash_table_new_full(g_str_hash, g_str_equal, g_free, NULL);
    return g_hash_table_add(seen, g_compute_checksum_for_string(G_CHECKSUM_MD5, text, -1));
}

/* The setup whose names the views being drawn may hold, or NULL. */
static const struct setup *drawn_setup;

/* Any name may be plural, or start with an article or a vowel. French that is right for all of them
 * puts none after "de" or "à", and none before its verb. */
static void check_name_in_french(const char *text, const char *name)
{
    static struct pattern contracts = {.source = "(?:^|\\s)(?:de|du|à|au|que)\\s$"};
    static struct pattern is_no_subject = {.source = "(?:\\b(?:faction|territoire|carte|capitale|"
                                                     "sur|par|pour|sans|contre|et|quitte) |\\))$"};
    static struct pattern agrees = {
        .source = "^ (?!(?:et|ou|en|contre|sur|dans|pour|par|au|grâce)\\b)(?-i:\\p{Ll})"};
    for (const char *at = text; (at = strstr(at, name)) != NULL; at++) {
        g_autofree char *before = g_utf8_make_valid(at - MIN(at - text, 16), MIN(at - text, 16));
        const char *after = at + strlen(name);
        g_autofree char *words = g_utf8_make_valid(after, (gssize)strnlen(after, 16));
        if (pattern_matches(&contracts, before) ||
            (pattern_matches(&agrees, words) && !pattern_matches(&is_no_subject, before)))
            fail_msg("French that suits only some names: %s%s%s", before, name, words);
    }
}

static void check_french(const char *text)
{
    for (int32_t i = 0; i < drawn_setup->faction_count; i++)
        check_name_in_french(text, drawn_setup->factions[i].name);
    for (int32_t i = 0; i < drawn_setup->territory_count; i++)
        check_name_in_french(text, setup_territory_name(drawn_setup, i));
}

void every_writer(struct document *document)
{
    g_autoptr(GString) html = g_string_new(NULL);
    page_put(html, &(struct page){.path = PAGE_INDEX}, document, put_remedy);
    if (document_close(document) == 0 || !is_new(html->str))
        return;
    check_html(html->str);
    for (enum markup markup = 0; markup < MARKUPS; markup++) {
        g_autofree char *text = document_write(document, markup);
        check_text(text, markup);
        if (markup == MARKUP_TERMINAL && i18n_language() == LANGUAGE_FRENCH && drawn_setup != NULL)
            check_french(text);
    }
    check_chat(document);
}

#define DRAW(describe, ...)                                                                        \
    do {                                                                                           \
        g_autoptr(Document) document = document_new();                                             \
        describe(document, __VA_ARGS__);                                                           \
        every_writer(document);                                                                    \
    } while (0)

/* These two take what they are given. */
static void check_page(char *html)
{
    if (is_new(html))
        check_html(html);
    g_free(html);
}

static void check_json(json_t *value)
{
    assert_non_null(value);
    g_autoptr(GString) line = g_string_new(NULL);
    json_append_line(line, value);
    check_readable(line->str);
}

static void draw_turn(const struct turn_view *view, const struct state *state,
                      const GArray *standings)
{
    DRAW(status_describe, state);
    DRAW(rulebook_describe, state);
    DRAW(guide_describe, state->setup);
    DRAW(turn_report_describe, view);
    check_json(status_json(state));
    for (int32_t i = 0; i < state->battle_count; i++)
        DRAW(sheet_describe, state, &state->battles[i]);
    for (guint i = 0; i < view->entries->len; i++)
        DRAW(log_describe, state->setup, view->entries->pdata[i], i % 2 == 1);
    check_json(log_array_json(state->setup, view->entries));

    g_autofree struct layout *layout = layout_recall(state->setup, "");
    layout_finish(layout, state->setup, "");
    const struct board_picture picture = board_of_turn(view, layout);
    check_page(svg_board(&picture));
    check_page(page_turn(&(struct page){state, .path = PAGE_INDEX},
                         &(struct turn_page){view, layout, 0, standings}));
}

void every_view_of_state(const struct state *state, const GPtrArray *entries)
{
    const enum language language = i18n_language();
    g_autoptr(GPtrArray) none = g_ptr_array_new();
    g_autoptr(GArray) standings = g_array_new(FALSE, FALSE, sizeof(struct standing));
    const struct turn_view view = {
        .turn = state->turn,
        .closed = state->phase == PHASE_OVER,
        .before_closing = (struct state *)state,
        .closing = (struct state *)state,
        .entries = entries != NULL ? (GPtrArray *)entries : none,
    };
    drawn_setup = state->setup;
    for (size_t i = 0; i < G_N_ELEMENTS(LANGUAGES); i++) {
        i18n_use(LANGUAGES[i]);
        draw_turn(&view, state, standings);
    }
    drawn_setup = NULL;
    i18n_use(language);
}

void every_view_of_effects(const struct effects *effects)
{
    const enum language language = i18n_language();
    drawn_setup = effects->after != NULL ? effects->after->setup : NULL;
    for (size_t i = 0; i < G_N_ELEMENTS(LANGUAGES); i++) {
        i18n_use(LANGUAGES[i]);
        DRAW(effects_describe, effects);
        if (effects->after != NULL)
            DRAW(consequences_describe, effects, effects->files);
        check_json(effects_json(effects, false));
    }
    drawn_setup = NULL;
    i18n_use(language);
}

void every_view_of_refusal(const struct setup *setup, const GError *refusal)
{
    const enum language language = i18n_language();
    const struct message message = error_message(refusal);
    drawn_setup = setup;
    for (size_t i = 0; i < G_N_ELEMENTS(LANGUAGES); i++) {
        i18n_use(LANGUAGES[i]);
        DRAW(document_message, TONE_BAD, &message);
    }
    drawn_setup = NULL;
    i18n_use(language);
}

static void draw_records(struct campaign *campaign, struct store *store,
                         const struct turn_view *view)
{
    const struct state *state = campaign_state(campaign);
    const struct page page = {state, .path = PAGE_PLAYERS};
    for (int32_t i = 0; i < state->setup->faction_count; i++) {
        g_autoptr(GArray) postings = history_postings(store, i, view->turn, view->turn);
        g_autofree char *csv = statement_csv(state->setup, postings);
        check_readable(csv);
        DRAW(statement_describe, state, i, postings);
        check_page(page_statement(&page, &(struct statement_block){i, 0, 0, postings}));
    }
    g_autoptr(GArray) players = history_players(store);
    check_page(page_players(&page, players));
    for (guint i = 0; i < view->battles->len; i++) {
        const char *id = g_array_index(view->battles, struct battle_record, i).id;
        g_autoptr(BattleView) battle = campaign_view_battle(campaign, id, NULL);
        assert_non_null(battle);
        check_page(page_battle(&page, battle));
        DRAW(battle_view_describe, state, battle);
        if (battle->game == NULL)
            continue;
        DRAW(replay_view_describe, state, battle->game);
        DRAW(receipt_describe, state->setup, &battle->game->file, battle->game->verdict);
    }
    g_autoptr(Review) review = campaign_view_review(campaign);
    DRAW(review_describe, state, review);
    DRAW(blockers_describe, state, review);
}

/* The waiting purchases must be shown to cost what closing the moves then takes. */
static void check_foresight(const struct faction_view *view)
{
    if (view->foresight.waiting->len == 0)
        return;
    g_autoptr(GArray) events = events_new();
    assert_true(rules_decide(view->state, &COMMAND(COMMAND_ADVANCE), view->now, events, NULL));
    int64_t unexplained = 0;
    for (guint i = 0; i < events->len; i++) {
        const struct event *event = EVENT_AT(events, i);
        if (event->kind == EVENT_CREDITS_MOVED && event->payer == view->faction)
            unexplained += event->credits;
    }
    for (guint i = 0; i < view->foresight.waiting->len; i++) {
        const struct priced_order *each =
            &g_array_index(view->foresight.waiting, struct priced_order, i);
        unexplained -= each->refusal.sentence == NULL ? each->price : 0;
    }
    assert_int_equal(unexplained, 0);
}

static void draw_faction(const struct faction_view *view)
{
    DRAW(agenda_describe, view);
    DRAW(latest_orders_describe, view);
    DRAW(waiting_purchases_describe, view);
    for (guint i = 0; i < view->battles->len; i++) {
        const struct battle_case *each = view->battles->pdata[i];
        DRAW(battle_case_describe, view->state, each, view->faction);
        if (each->battle.status == BATTLE_WON)
            DRAW(result_case_describe, view->state, each);
    }
}

void every_view_of_campaign(struct campaign *campaign)
{
    g_autoptr(GError) error = NULL;
    struct store *store = campaign_read_begin(campaign, &error);
    assert_ok(store != NULL, error);
    const enum language language = i18n_language();
    const struct state *state = campaign_state(campaign);
    g_autoptr(TurnView) present = campaign_view_turn(campaign, state->turn, &error);
    assert_ok(present != NULL, error);
    /* A turn that has just opened brings the last one's report. */
    const bool opened = present->entries->len == 0 && state->turn > history_first_turn(store);
    g_autoptr(TurnView) past = opened ? campaign_view_turn(campaign, state->turn - 1, NULL) : NULL;
    g_autoptr(GArray) standings = history_standings(store, 0, state->turn);
    /* One faction at each step, in turn. */
    g_autoptr(FactionView) faction = campaign_view_faction(
        campaign, (int32_t)(campaign_head(campaign) % state->setup->faction_count));
    check_foresight(faction);
    drawn_setup = state->setup;
    for (size_t i = 0; i < G_N_ELEMENTS(LANGUAGES); i++) {
        i18n_use(LANGUAGES[i]);
        draw_turn(present, state, standings);
        if (past != NULL)
            draw_turn(past, state, standings);
        draw_records(campaign, store, past != NULL ? past : present);
        draw_faction(faction);
    }
    drawn_setup = NULL;
    i18n_use(language);
    assert_ok(campaign_read_end(campaign, &error), error);
}

static void check_links(const char *file, const char *html)
{
    g_autofree char *folder = g_path_get_dirname(file);
    for (const char *at = html; (at = strstr(at, " href=\"")) != NULL;) {
        at += strlen(" href=\"");
        g_autofree char *target = g_strdup_printf("%s/%.*s", folder, (int)strcspn(at, "\"#"), at);
        if (*at != '#' && !g_file_test(target, G_FILE_TEST_IS_REGULAR))
            fail_msg("%s links to %s, which is not there", file, target);
    }
}

static void check_file(struct site *site, const char *share, const char *path)
{
    g_autoptr(GError) error = NULL;
    g_autofree char *file = g_build_filename(share, path, NULL);
    g_autofree char *text = NULL;
    gsize size = 0;
    assert_ok(g_file_get_contents(file, &text, &size, &error), error);
    g_autoptr(GBytes) published = g_bytes_new_static(text, size);
    g_autoptr(GBytes) fresh = site_draw(site, path, &error);
    if (fresh == NULL || !g_bytes_equal(fresh, published))
        fail_msg("%s is stale", file);
    if (g_str_has_suffix(path, ".html")) {
        check_links(file, text);
        check_page(g_steal_pointer(&text));
    }
}

void every_published_file(struct campaign *campaign)
{
    static const char *const FOLDERS[] = {"", PAGE_FOLDER, REPORT_FOLDER, SHEET_FOLDER};
    g_autoptr(GError) error = NULL;
    assert_ok(share_publish(campaign, &error), error);
    g_auto(Site) site = {campaign, .layout = publish_layout(campaign, &error),
                         .now = campaign_now(campaign)};
    assert_ok(site.layout != NULL, error);
    g_autofree char *share = campaign_share_folder(campaign);
    for (size_t i = 0; i < G_N_ELEMENTS(FOLDERS); i++) {
        g_autofree char *folder = g_build_filename(share, FOLDERS[i], NULL);
        g_autoptr(GDir) listing = g_dir_open(folder, 0, NULL);
        for (const char *name; listing != NULL && (name = g_dir_read_name(listing)) != NULL;) {
            g_autofree char *path = g_build_filename(FOLDERS[i], name, NULL);
            if (site_knows(path) && !g_str_has_suffix(path, ".png"))
                check_file(&site, share, path);
        }
    }
}
