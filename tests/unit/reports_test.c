/* The words that players read: sentences, the rules post and the turn report, in each markup. */
#include "support/testing.h"

#include "game/calendar.h"
#include "game/words.h"
#include "ledger/queries.h"
#include "orders/thread.h"
#include "support/every_view.h"
#include "support/scenario.h"
#include "support/staged_game.h"
#include "text/rulebook.h"
#include "text/story.h"
#include "text/turn_report.h"
#include "text/writer.h"

#define assert_lacks(text, part)                                                                   \
    do {                                                                                           \
        if (strstr(text, part) != NULL)                                                            \
            fail_msg("\"%s\" is in \"%s\"", part, text);                                           \
    } while (0)

struct table {
    char *folder;
    struct stage stage;
};

/* The scenarios' board, with more of campaign.yaml after it. */
static struct table table_open(const char *more)
{
    g_autofree char *board = NULL;
    assert_true(g_file_get_contents(SCENARIO_FOLDER "/boards/temple.yaml", &board, NULL, NULL));
    g_autofree char *yaml = g_strconcat(board, more, NULL);
    struct table table = {.folder = staged_folder_new(yaml), .stage.told = g_string_new(NULL)};
    g_autoptr(GError) error = NULL;
    assert_ok(scenario_open(&table.stage, table.folder, &error), error);
    assert_ok(table.stage.campaign != NULL, table.stage.refusal);
    return table;
}

static void table_close(struct table *table)
{
    campaign_close(table->stage.campaign);
    g_string_free(table->stage.told, TRUE);
    staged_folder_free(table->folder);
}

static void play(struct table *table, const char *steps)
{
    g_auto(GStrv) lines = g_strsplit(steps, "\n", 0);
    for (char **line = lines; *line != NULL; line++) {
        g_autoptr(GError) error = NULL;
        assert_ok(scenario_step(&table->stage, *line, &error), error);
        assert_ok(table->stage.refusal == NULL, table->stage.refusal);
        every_view_of_campaign(table->stage.campaign);
        every_view_of_state(campaign_state(table->stage.campaign), NULL);
        every_published_file(table->stage.campaign);
    }
}

static char *report_of(struct table *table, int32_t turn, enum markup markup)
{
    g_autoptr(GError) error = NULL;
    assert_ok(campaign_read_begin(table->stage.campaign, &error) != NULL, error);
    g_autoptr(TurnView) view = campaign_view_turn(table->stage.campaign, turn, &error);
    assert_ok(campaign_read_end(table->stage.campaign, &error), error);
    g_autoptr(Document) document = document_new();
    turn_report_describe(document, view);
    char *report = document_write(document, markup);
    assert_contains(report, view->head);
    return report;
}

static char *rulebook_of(const struct state *state, enum markup markup)
{
    g_autoptr(Document) document = document_new();
    rulebook_describe(document, state);
    return document_write(document, markup);
}

static void test_a_turn_is_reported_at_each_phase(void **fixture G_GNUC_UNUSED)
{
    struct table table =
        table_open("schedule: {moves: wed 23:00, purchases: thu 23:00, battles: sun 23:00}\n"
                   "start: {credits: {terran: 40}, "
                   "armies: {terran: [korhal], zerg: [plain, plain]}}\n");
    play(&table, "import #4 Raynor: army; move korhal -> plain | #5 Fenix: army; dance");
    g_autofree char *moves = report_of(&table, 0, MARKUP_TEXT);
    assert_contains(moves, "- (#4) Dominion orders \"army\", which waits");
    assert_contains(
        moves, "- (#4) Dominion moves an army from Korhal Keep to Open Plain. Battle T0-plain");
    assert_contains(moves, "-- Refused orders --\n- (#5) Conclave, \"dance\".");
    assert_contains(moves, "- (4)Open Plain T0-plain\n  Dominion 1 seat\n  Swarm 2 seats\n"
                           "  To play once the battles open.\n");
    assert_contains(moves, "Turn 0: moves.\nDeadline: Wednesday 2023-11-15 23:00 UTC.");
    assert_contains(moves, "  Armies: Open Plain ×2\n");
    assert_lacks(moves, "Rulings");

    play(&table, "advance\nadvance\nterran wins T0-plain\nadjust zerg 3\nend-turn");
    g_autofree char *closed = report_of(&table, 0, MARKUP_TEXT);
    assert_lacks(closed, "which waits");
    assert_contains(closed,
                    "- (#4) Dominion pays 35 credits. Dominion raises an army on Korhal Keep.\n\n");
    assert_contains(closed, "- (#5) Conclave, \"army\". That costs 35 credits (R5)");
    assert_contains(closed,
                    "on replay r1. Swarm loses 2 armies on Open Plain. Dominion takes control");
    assert_contains(closed, "The GM gives Swarm 3 credits. Reason: \"the scenario says so\".\n");
    assert_contains(closed, "- Dominion earns 10 credits.\n");
    assert_contains(closed, "Faction   Opening  Purchases  Arena  Other  Income  Balance\n"
                            "Dominion       40        -35      0      0     +10       15\n"
                            "Conclave        0          0      0      0      +6        6\n"
                            "Swarm           0          0      0     +3      +6        9\n");
    assert_contains(closed, "Dominion chooses the map with \"!arena MAP\", such as (3)");
    assert_contains(closed, "Conclave, the poorest, sets the stake with \"!stake N\" (1 to 6)");
    assert_contains(closed, "Turn 1: moves.\nDeadline: Wednesday");

    play(&table, "terran: arena Triad\nprotoss: stake 2\nzerg: follow\nzerg: ally [b]<i>*x*");
    g_autofree char *bbcode = report_of(&table, 1, MARKUP_BBCODE);
    assert_contains(bbcode,
                    "and the stake 2 credits.\nDominion may answer \"!follow\" or \"!pass\".\n"
                    "Conclave staked.\nSwarm staked.\nThe winner takes 4 credits.");
    assert_contains(bbcode, "names [\u200bb]<i>*x* as an ally");
    g_autofree char *markdown = report_of(&table, 1, MARKUP_MARKDOWN);
    assert_contains(markdown, "|    -2 |");
    assert_contains(markdown, "names \\[b\\]&lt;i>\\*x\\* as an ally");
    table_close(&table);
}

static void
test_an_amended_result_is_reported_and_its_differences_told(void **fixture G_GNUC_UNUSED)
{
    struct table table =
        table_open("start: {phase: battles, armies: {zerg: [plain], terran: [plain]}}\n");
    play(&table, "terran wins T0-plain\nend-turn");
    g_autoptr(State) before = state_copy(campaign_state(table.stage.campaign));
    g_autoptr(GPtrArray) none = story_differences(before, before);
    assert_int_equal(none->len, 0);
    play(&table, "amend T0-plain for zerg");
    g_autoptr(GPtrArray) changes = story_differences(before, campaign_state(table.stage.campaign));
    g_ptr_array_add(changes, NULL);
    g_autofree char *told = g_strjoinv("\n", (char **)changes->pdata);
    assert_string_equal(told, "Dominion has 6 credits instead of 10.\n"
                              "Swarm has 10 credits instead of 6.\n"
                              "Swarm controls Open Plain instead of Dominion.\n"
                              "Dominion has 0 armies on Open Plain instead of 1.\n"
                              "Swarm has 1 army on Open Plain instead of 0.\n"
                              "In arena T0-arena, Dominion chooses the map and Dominion sets the "
                              "stake.");
    g_autofree char *report = report_of(&table, 1, MARKUP_TEXT);
    assert_contains(report, "The GM amends battle T0-plain: Swarm won it.");
    assert_contains(report, "The GM is a party");
    table_close(&table);
}

static void test_the_clock_alone_makes_the_front_page_late(void **fixture G_GNUC_UNUSED)
{
    struct table table =
        table_open("schedule: {moves: wed 23:00, purchases: thu 23:00, battles: sun 23:00}\n");
    struct campaign *campaign = table.stage.campaign;
    g_autofree char *share = campaign_share_folder(campaign);
    g_autofree char *file = g_build_filename(share, "index.html", NULL);
    const int64_t deadline = calendar_deadline(campaign_state(campaign), PHASE_MOVES);
    for (int64_t late = 0; late < 2; late++) {
        g_autofree char *page = NULL;
        campaign_set_now(campaign, deadline - 1 + late);
        every_published_file(campaign);
        assert_true(g_file_get_contents(file, &page, NULL, NULL));
        assert_int_equal(strstr(page, "The deadline has passed") != NULL, late);
    }
    table_close(&table);
}

static void test_the_rules_post_follows_the_settings(void **fixture G_GNUC_UNUSED)
{
    static const char *const EITHER[][2] = {
        {"Army (R5)               35", "Army (R5)            20"},
        {"3, 4, 5...", "Xel'Naga (R11)        5\n"},
        {"your capital or your garrisoned land", "any land you held"},
        {"carries over", "does not end until"},
        {"other land turns neutral", "goes to its captor"},
        {"-- Arena --", "ends with turn 12"},
        {"!stake ", "must also concede"},
        {"never comes down", "Moves close on Tuesday at 23:30 (UTC)."},
    };
    struct table usual = table_open("");
    struct table other = table_open(
        "rules: {army_cost: 20, xelnaga_cost: 5, xelnaga_step: 0, shield_scope: any, arena: false,"
        " unplayed: block, dead_land: conqueror, last_turn: 12}\nreplays: {confirm: both_sides}\n"
        "schedule: {moves: tue 23:30, purchases: wed 23:00, battles: sun 23:00}\n");
    g_autofree char *first = rulebook_of(campaign_state(usual.stage.campaign), MARKUP_TEXT);
    g_autofree char *second = rulebook_of(campaign_state(other.stage.campaign), MARKUP_TEXT);
    for (size_t i = 0; i < G_N_ELEMENTS(EITHER); i++) {
        assert_contains(first, EITHER[i][0]);
        assert_lacks(first, EITHER[i][1]);
        assert_contains(second, EITHER[i][1]);
        assert_lacks(second, EITHER[i][0]);
    }
    assert_contains(first, "Shield: for whoever controls Shield Dome");
    table_close(&usual);
    table_close(&other);
}

/* A GM who plays pastes these under their own name, and imports them with the rest. */
static void test_a_pasted_post_gives_no_orders(void **fixture G_GNUC_UNUSED)
{
    struct table table = table_open("");
    play(&table, "end-turn\nimport #1 Kerrigan: army; move char -> isle; done");
    const struct state *state = campaign_state(table.stage.campaign);
    for (enum markup markup = MARKUP_TEXT; markup <= MARKUP_MARKDOWN; markup++) {
        g_autofree char *rules = rulebook_of(state, markup);
        g_autofree char *report = report_of(&table, 1, markup);
        state = campaign_state(table.stage.campaign);
        g_autofree char *text = g_strconcat("== #2 Raynor\n", rules, report, NULL);
        g_autoptr(GBytes) bytes = g_bytes_new_static(text, strlen(text));
        g_autoptr(GError) error = NULL;
        g_autoptr(Thread) thread =
            thread_read(&(struct thread_file){"thread", bytes, "", .state = state}, &error);
        assert_ok(thread != NULL, error);
        assert_int_equal(thread->posts->len, 1);
        assert_int_equal(g_array_index(thread->posts, struct post, 0).orders->len, 0);
        assert_int_equal(thread->notes->len, 0);
        assert_null(post_doubt_message(&g_array_index(thread->posts, struct post, 0)).sentence);
    }
    table_close(&table);
}

static void test_every_event_is_told_or_is_bookkeeping(void **fixture G_GNUC_UNUSED)
{
    static const char *const SILENT[] = {"queue_emptied", "seat_taken", "thread_imported",
                                         "post_read", NULL};
    struct table table = table_open("");
    const struct setup *setup = campaign_state(table.stage.campaign)->setup;
    for (int kind = 0; EVENT_CODES[kind] != NULL; kind++) {
        const struct event event =
            EVENT((enum event_kind)kind, .cause = CAUSE_SHIELD, .faction = 0, .rival = 1, .from = 0,
                  .territory = 1, .payer = 0, .payee = ACCOUNT_BANK, .outcome = OUTCOME_HELD);
        g_autofree char *sentence = story_event(VOICE_ABOUT_GM, setup, &event);
        if ((sentence == NULL) != (bool)g_strv_contains(SILENT, EVENT_CODES[kind]))
            fail_msg("%s gives %s", EVENT_CODES[kind], sentence != NULL ? sentence : "nothing");
    }
    for (int cause = CAUSE_START; CAUSE_CODES[cause] != NULL; cause++)
        assert_true(strlen(story_cause((enum cause)cause)) > 0);
    const struct posting income = {
        .cause = CAUSE_INCOME, .territory = 3, .battle = "T2-plain", .replay = 7};
    g_autofree char *earned = story_posting(setup, &income);
    assert_string_equal(earned, "Income (R15), Open Plain, won in battle T2-plain, replay r7");
    const struct posting army = {.cause = CAUSE_ARMY, .post = 212, .reason = "armée"};
    g_autofree char *spent = story_posting(setup, &army);
    assert_string_equal(spent, "Army (R5), Korhal Keep, post #212, \"armée\"");
    table_close(&table);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(test_a_turn_is_reported_at_each_phase),
        cmocka_unit_test(test_an_amended_result_is_reported_and_its_differences_told),
        cmocka_unit_test(test_the_clock_alone_makes_the_front_page_late),
        cmocka_unit_test(test_the_rules_post_follows_the_settings),
        cmocka_unit_test(test_a_pasted_post_gives_no_orders),
        cmocka_unit_test(test_every_event_is_told_or_is_bookkeeping),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
