#include "base/i18n.h"
#include "base/text.h"
#include "base/when.h"
#include "support/testing.h"

static void assert_made(char *made, const char *expected)
{
    assert_string_equal(made, expected);
    g_free(made);
}

static void folding_sets_case_accents_and_spacing_aside(void **fixture G_GNUC_UNUSED)
{
    assert_true(text_same("  Xel’Naga\u00a0 ÉTÉ ", "xel'naga ete"));
    assert_true(text_same("e\u0301", "é"));
    assert_false(text_same("투혼", "투호"));
    assert_false(text_same("Raynor", "Raynor2"));
}

static void a_copy_never_ends_inside_a_character(void **fixture G_GNUC_UNUSED)
{
    char small[5];
    assert_false(TEXT_SET(small, "투혼"));
    assert_string_equal(small, "투");
    assert_true(TEXT_SET(small, "abcd"));
}

static void a_line_cannot_steer_a_terminal(void **fixture G_GNUC_UNUSED)
{
    assert_made(text_line("a\033[2J\nb\u202ec\xff"), "a [2J bc\ufffd");
    assert_int_equal(text_width("투혼 e\u0301"), 6);
}

static void only_a_near_word_is_suggested(void **fixture G_GNUC_UNUSED)
{
    const char *const words[] = {"sandstorm", "ice", "korhal", NULL};
    assert_string_equal(text_nearest("Sandstrom", words), "sandstorm");
    assert_string_equal(text_nearest("sand", words), "sandstorm");
    assert_null(text_nearest("aiur", words));
}

static void a_shell_word_is_quoted_only_when_needed(void **fixture G_GNUC_UNUSED)
{
    assert_made(text_shell_word("Raynor_2"), "Raynor_2");
    assert_made(text_shell_word("$(x) y"), "'$(x) y'");
    assert_made(text_shell_word(""), "''");
}

static void zero_is_singular_in_french_only(void **fixture G_GNUC_UNUSED)
{
    assert_string_equal(P_("%d day", "%d days", 0), "%d days");
    i18n_use(LANGUAGE_FRENCH);
    assert_string_equal(P_("%d day", "%d days", 0), "%d jour");
    assert_made(when_span((int64_t)3 * DAY_S), "3 jours");
    i18n_use(LANGUAGE_ENGLISH);
}

static void dates_follow_the_zone(void **fixture G_GNUC_UNUSED)
{
    assert_made(when_in_full(1700000000, "Europe/Paris"), "Tuesday 2023-11-14 23:13 CET");
    assert_made(when_stamp(1700000000, ""), "2023-11-14 22:13");
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(folding_sets_case_accents_and_spacing_aside),
        cmocka_unit_test(a_copy_never_ends_inside_a_character),
        cmocka_unit_test(a_line_cannot_steer_a_terminal),
        cmocka_unit_test(only_a_near_word_is_suggested),
        cmocka_unit_test(a_shell_word_is_quoted_only_when_needed),
        cmocka_unit_test(zero_is_singular_in_french_only),
        cmocka_unit_test(dates_follow_the_zone),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
