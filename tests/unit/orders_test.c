/* Orders, alone and in a pasted thread. */
#include "base/error.h"
#include "base/text.h"
#include "config/campaign_file.h"
#include "orders/order.h"
#include "orders/thread.h"
#include "support/testing.h"

static const char WAR[] =
    "name: War\n"
    "factions:\n"
    "  - {id: terran, commander: Raynor, deputies: [Le Duc d'Été, '[B]Bob', Agent 47]}\n"
    "  - {id: zerg, commander: Kerrigan}\n"
    "aliases: {Raynor: Jim}\n"
    "territories:\n"
    "  - {id: korhal, map: (6)Ground Zero, capital_of: terran, borders: [edge, ice, noon]}\n"
    "  - {id: char, map: (8)Bridge to Bridge '98, capital_of: zerg, borders: [ice]}\n"
    "  - {id: ice, map: (3)Ice Mountain}\n"
    "  - {id: edge, map: (4)Water's Edge}\n"
    "  - {id: noon, map: (4)High Noon}\n";

static int set_up(void **fixture)
{
    g_autoptr(GBytes) bytes = g_bytes_new_static(WAR, strlen(WAR));
    g_autoptr(CampaignFile) file = campaign_file_parse("war.yaml", bytes, NULL, 0, NULL);
    struct state *state = *fixture = state_new(file->setup);
    state->battles[state->battle_count++] = (struct battle){.id = "T4-ice", .territory = 2};
    state->battles[state->battle_count++] = (struct battle){.id = "T3-arena", .territory = NONE};
    state->results[state->result_count++] = (struct result){.id = "T2-ice", .territory = 2};
    return 0;
}

static int tear_down(void **fixture)
{
    state_free(*fixture);
    return 0;
}

static void orders_are_read_in_both_languages(void **fixture)
{
    static const char *const cases[][2] = {
        {"move korhal -> ice", "move korhal -> ice"},
        {"! DÉPLACER : Ground\u00a0Zero→(3)ice mountain.", "move korhal -> ice"},
        {"deplacer korhal>Water’s Edge", "move korhal -> edge"},
        {"move «korhal» –> \"ice\" !", "move korhal -> ice"},
        {"déplacer de korhal vers ice", "move korhal -> ice"},
        {"spatioport Bridge to Bridge ’98 => High Noon", "spaceport char -> noon"},
        {"Xel’Naga ice -&gt; char", "xelnaga ice -> char"},
        {"arme\u0301e", "army"},
        {"garnison\tHigh  Noon", "garrison noon"},
        {"bouclier ice", "shield ice"},
        {"Bouclier AUTO", "shield auto"},
        {"shield off", "shield off"},
        {"reconstituer.", "rebuild"},
        {"allié [GG]Zoé!", "ally [GG]Zoé!"},
        {"arène (3)Holy Ground", "arena (3)Holy Ground"},
        {"miser 12 crédits", "stake 12"},
        {"suivre", "follow"},
        {"passer", "pass"},
        {"fini !", "done"},
        {"concéder t4-ICE", "concede T4-ice"},
        {"concede Ice Mountain", "concede T4-ice"},
        {"concede arène", "concede T3-arena"},
        {"concede T1-noon", "concede T1-noon"},
        {"contester Ice Mountain : il a triché", "contest T2-ice il a triché"},
        {"contest t4-ice wrong map -> again", "contest T4-ice wrong map -> again"},
    };
    const struct state *state = *fixture;
    for (size_t i = 0; i < G_N_ELEMENTS(cases); i++) {
        struct command command;
        g_autoptr(GError) error = NULL;
        assert_ok(order_parse(state, 1, cases[i][0], &command, &error), error);
        assert_int_equal(command.faction, 1);
        g_autofree char *written = order_write(state->setup, &command);
        assert_string_equal(written, cases[i][1]);

        i18n_use(LANGUAGE_FRENCH);
        g_autofree char *french = order_write(state->setup, &command);
        i18n_use(LANGUAGE_ENGLISH);
        struct command again;
        assert_ok(order_parse(state, 1, french, &again, &error), error);
        assert_int_equal(again.kind, command.kind);
        assert_true(command.kind != COMMAND_ARMY || strcmp(french, "armée") == 0);
    }
}

static void a_slip_gets_a_suggestion_and_never_a_guess(void **fixture)
{
    static const char *const cases[][2] = {
        {"move korhl -> ice", "Did you mean \"korhal\"?"},
        {"garrison High Non", "Did you mean \"High Noon\"?"},
        {"garnisson ice", "Did you mean \"garnison\"?"},
        {"besiege ice", "Start with move, army"},
        {"", "not an order"},
        {"move ice", "\"move A -> B\""},
        {"move korhal ->", "\"move A -> B\""},
        {"move korhal -> ice -> char", "\"move A -> B\""},
        {"shield", "\"shield TERRITORY\""},
        {"army 2", "Nothing may follow"},
        {"army !done", "a line of its own"},
        {"stake 1.5", "whole number"},
        {"stake -3", "whole number"},
        {"stake 99999999999999999999999", "whole number"},
        {"concede noon", "no battle at"},
        {"contest ice", "\"contest BATTLE WHY\""},
    };
    for (size_t i = 0; i < G_N_ELEMENTS(cases); i++) {
        struct command command;
        g_autoptr(GError) error = NULL;
        assert_false(order_parse(*fixture, 0, cases[i][0], &command, &error));
        assert_contains(error->message, cases[i][1]);
        assert_string_equal(command.typed, cases[i][0]);
    }
}

static struct thread *parse(void **fixture, const char *text, const char *encoding, GError **error)
{
    g_autoptr(GBytes) bytes = g_bytes_new(text, strlen(text));
    return thread_read(
        &(struct thread_file){"t.txt", bytes, "", .encoding = encoding, .state = *fixture}, error);
}

/* Its notes and its posts' doubts, in words. */
static GPtrArray *warnings_of(const struct thread *thread)
{
    GPtrArray *warnings = g_ptr_array_new_with_free_func(g_free);
    for (guint i = 0; i < thread->notes->len; i++)
        g_ptr_array_add(warnings, message_words(&g_array_index(thread->notes, struct message, i)));
    for (guint i = 0; i < thread->posts->len; i++) {
        const struct message doubt =
            post_doubt_message(&g_array_index(thread->posts, struct post, i));
        if (doubt.sentence != NULL)
            g_ptr_array_add(warnings, message_words(&doubt));
    }
    return warnings;
}

/* `expected` is like "212/0:army;done 213/1:", and `warning` is part of the only one, if any. */
static void assert_thread(void **fixture, const char *text, const char *expected,
                          const char *warning)
{
    g_autoptr(GError) error = NULL;
    g_autoptr(Thread) thread = parse(fixture, text, NULL, &error);
    assert_ok(thread != NULL, error);
    g_autoptr(GString) found = g_string_new("");
    for (guint i = 0; i < thread->posts->len; i++) {
        const struct post *post = &g_array_index(thread->posts, struct post, i);
        g_string_append_printf(found, "%s%d/%d:", i > 0 ? " " : "", (int)post->number,
                               (int)post->faction);
        for (guint order = 0; order < post->orders->len; order++)
            g_string_append_printf(found, "%s%s", order > 0 ? ";" : "",
                                   g_array_index(post->orders, struct order_line, order).text);
    }
    g_autoptr(GPtrArray) warnings = warnings_of(thread);
    if (strcmp(found->str, expected) != 0 || warnings->len != (warning != NULL))
        fail_msg("%s\ngave %s and %u warnings", text, found->str, warnings->len);
    if (warning != NULL)
        assert_contains((const char *)warnings->pdata[0], warning);
}

static void a_date_may_follow_a_name_with_spaces(void **fixture)
{
    static const char *const headers[] = {
        "== #7 Raynor",
        "==#7   RAYNOR  2026-11-03 21:14",
        "== #7 Jim, le 3 novembre 2026 à 21h14",
        "== #7 Le Duc d’Été mardi 1er déc. 2026",
        "== #7 le duc d'ete — Mar 3 Nov - 21:14",
        "== #7 Agent 47 03/11/2026",
        "== #7 Raynor (Nov 3, 2026 9:14 pm)",
        "== #7 Raynor » Aujourd’hui à 9:14",
        "== #7 Raynor hier",
        "== #7 Raynor dimanche",
        "== #7 Raynor il y a 2 heures",
        "== #7 Raynor 2 hours ago ==",
        "== #7 - Raynor:",
        "== #7 [B]Bob",
        "[b]== #7 [color=red]Raynor[/color][/b] Posté le : 3 août 2026",
    };
    for (size_t i = 0; i < G_N_ELEMENTS(headers); i++) {
        g_autofree char *text = g_strconcat(headers[i], "\n!army", NULL);
        assert_thread(fixture, text, "7/0:army", NULL);
    }
    assert_thread(fixture, "== #1,234 Kerrigan\n!army", "1234/1:army", NULL);
    assert_thread(fixture, "== #7 Raynor2 3/11/2026\n!army", "7/-1:army", NULL);
    assert_thread(fixture, "== #7 Raynor Junior 3/11/2026\n!army", "7/-1:army",
                  "t.txt:1: \"Raynor Junior\" commands nothing");
}

static void however_it_was_saved_a_post_is_the_same(void **fixture)
{
    static const char *const saved[][2] = {
        {"== #7 Raynor\n!déplacer korhal -> Water's Edge\n!fini\n", NULL},
        {"\ufeff== #7 Raynor\r\n!déplacer korhal -> Water's Edge\r\n!fini\r\n", NULL},
        {"Titre\r\r==\u00a0#7\u00a0Raynor\r\u00a0!DEPLACER\u00a0korhal→Water’s Edge \r! fini",
         NULL},
        {"== #7 Raynor\n[center][B]!déplacer [u]korhal[/u] > Water's "
         "Edge\n**!fini**\n[/B][/center]",
         NULL},
        {"== #7 Raynor\nSalut !\n!d\xe9placer korhal -> Water\x92s Edge\n!!! Gare\n!fini",
         "CP1252"},
    };
    char digest[SHA256_HEX_BYTES] = "";
    for (size_t i = 0; i < G_N_ELEMENTS(saved); i++) {
        g_autoptr(GError) error = NULL;
        g_autoptr(Thread) thread = parse(fixture, saved[i][0], saved[i][1], &error);
        assert_ok(thread != NULL, error);
        g_autoptr(GPtrArray) warnings = warnings_of(thread);
        assert_true(thread->posts->len == 1 && warnings->len == 0);
        const struct post *post = &g_array_index(thread->posts, struct post, 0);
        if (i == 0)
            TEXT_SET(digest, post->digest);
        assert_string_equal(post->digest, digest);
        assert_true(i != 1 || g_array_index(post->orders, struct order_line, 1).line == 3);
    }
    g_autoptr(Thread) other = parse(fixture, "== #7 Raynor\n!fini", NULL, NULL);
    assert_string_not_equal(g_array_index(other->posts, struct post, 0).digest, digest);
}

static void quotations_give_no_orders(void **fixture)
{
    assert_thread(fixture,
                  "== #1 Raynor\n!army\n== #2 Kerrigan\n[QUOTE=\"[GG]Jim\"]\n== #1 Raynor\n!army\n"
                  "[quote author=x]!pass[/quote]\n!follow\n[/Quote]!rebuild\n> !pass\n"
                  " >> == #1 Raynor\n[s]!follow[/s]\n!done [quote]no[/quote]",
                  "1/0:army 2/1:rebuild;done", NULL);
    assert_thread(fixture,
                  "== #1 Raynor\n!army\n[quote]\n!pass\n== #2 Kerrigan\n[quote]x[/quote]\n!done",
                  "1/0:army 2/1:done", "t.txt:4: This order was skipped");
    assert_thread(fixture, "== #1 Raynor\n[quote]\n== #2 Kerrigan\n!pass\n[/quote]\n!done",
                  "1/0:done", "t.txt:3: The post that starts here was skipped");
    assert_thread(fixture, "== #1 Raynor\n!pass\n[/quote]", "1/0:pass", "closes nothing");
}

static void nothing_like_an_order_is_dropped_in_silence(void **fixture)
{
    assert_thread(fixture, "Title\n!army\n!pass\n== #1 Raynor",
                  "1/0:", "t.txt:2: This order is in no");
    assert_thread(fixture, "== #1 Raynor\n1. !army", "1/0:", "t.txt:2: This line of Raynor's");
    assert_thread(fixture, "== #1 Raynor\nmove korhal -> ice", "1/0:", "looks like an order");
    assert_thread(fixture, "== #1 Raynor\n== Turn 4 ==\nArmy first!\n!nonsense", "1/0:nonsense",
                  NULL);
    assert_thread(fixture, "", "", "no post here");
}

static void pages_may_come_twice_and_in_any_order(void **fixture)
{
    assert_thread(fixture,
                  "== #10 Kerrigan\n!pass\n== #9 Raynor\n!army\n== #10 Kerrigan hier\n!PASS",
                  "9/0:army 10/1:pass", NULL);
}

static void a_doubtful_thread_is_refused(void **fixture)
{
    static const char *const cases[][2] = {
        {"== #1 Raynor\n!army\n== #1 Raynor\n!pass", "t.txt:3: Post #1 is also on line 1"},
        {"== #1 Raynor\n!army\n== #1 Kerrigan\n!army", "another author"},
        {"== #1 Raynor\n== Kerrigan\n!army", "t.txt:2: This line looks like the start of a post"},
        {"== #1 Raynor\n#2 Kerrigan 3/11/2026\n!army", "t.txt:2: "},
        {"== #1 Raynor\n== #2\n!army", "t.txt:2: "},
        {"== #0 Raynor\n!army", "t.txt:1: "},
        {"!army", "t.txt:1: This order is in no post"},
        {"== #1 Raynor\r\n!arm\xe9\x65", "t.txt:2: This text is not UTF-8"},
        {"\xff\xfe=", "name its encoding: CP1252 for Notepad's \"ANSI\", UTF-16"},
    };
    for (size_t i = 0; i < G_N_ELEMENTS(cases); i++) {
        g_autoptr(GError) error = NULL;
        assert_null(parse(fixture, cases[i][0], NULL, &error));
        assert_int_equal(error_status(error), STATUS_REFUSED);
        assert_contains(error->message, cases[i][1]);
    }
    g_autoptr(GError) error = NULL;
    assert_null(parse(fixture, "== #1 Raynor", "KLINGON", &error));
    assert_contains(error->message, "cannot be read as \"KLINGON\"");
    g_autofree char *huge = g_strnfill(THREAD_BYTES_MAX + 1, '\n');
    assert_null(parse(fixture, huge, NULL, NULL));
}

static char *thread_of(int32_t posts, int32_t orders_each)
{
    GString *text = g_string_new(NULL);
    for (int32_t post = 1; post <= posts; post++) {
        g_string_append_printf(text, "== #%d Raynor\n", (int)post);
        for (int32_t order = 0; order < orders_each; order++)
            g_string_append(text, "!army\n");
    }
    return g_string_free(text, FALSE);
}

static void a_thread_is_read_up_to_its_limits_and_no_further(void **fixture)
{
    static const struct {
        int32_t posts, orders_each;
        const char *one_more, *refusal;
    } limits[] = {
        {50000, 0, "== #50001 Raynor", "t.txt:50001: This thread has too many posts"},
        {1, 1000, "!army", "t.txt:1: This post has too many orders"},
        {50, 500, "!army", "t.txt:25051: This thread has too many orders"},
    };
    for (size_t i = 0; i < G_N_ELEMENTS(limits); i++) {
        g_autoptr(GError) error = NULL;
        g_autofree char *full = thread_of(limits[i].posts, limits[i].orders_each);
        g_autoptr(Thread) thread = parse(fixture, full, NULL, &error);
        assert_ok(thread != NULL, error);
        g_autofree char *over = g_strconcat(full, limits[i].one_more, NULL);
        assert_null(parse(fixture, over, NULL, &error));
        assert_contains(error->message, limits[i].refusal);
    }
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(orders_are_read_in_both_languages),
        cmocka_unit_test(a_slip_gets_a_suggestion_and_never_a_guess),
        cmocka_unit_test(a_date_may_follow_a_name_with_spaces),
        cmocka_unit_test(however_it_was_saved_a_post_is_the_same),
        cmocka_unit_test(quotations_give_no_orders),
        cmocka_unit_test(nothing_like_an_order_is_dropped_in_silence),
        cmocka_unit_test(pages_may_come_twice_and_in_any_order),
        cmocka_unit_test(a_doubtful_thread_is_refused),
        cmocka_unit_test(a_thread_is_read_up_to_its_limits_and_no_further),
    };
    return cmocka_run_group_tests(tests, set_up, tear_down);
}
