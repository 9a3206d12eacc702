/* The catalogue of sentences as a whole, and how each type of value is worded. */
#include "support/testing.h"

#include "base/when.h"
#include "message/message.h"

static int in_english(void **fixture G_GNUC_UNUSED)
{
    i18n_use(LANGUAGE_ENGLISH);
    return 0;
}

/* One letter for each value, in the values' order: "sd" for "%2$d of %1$s"; "-" if it is unused. */
static char *values_of(const char *code, const char *words)
{
    char *values = g_strnfill(MESSAGE_VALUES_MAX, '-');
    int next = 0;
    for (const char *at = strchr(words, '%'); at != NULL; at = strchr(at + 1, '%')) {
        if (*++at == '%')
            continue;
        const bool placed = g_ascii_isdigit(at[0]) && at[1] == '$';
        const int index = placed ? at[0] - '1' : next++;
        at += placed ? 2 : 0;
        if ((*at != 's' && *at != 'd') || index < 0 || index >= MESSAGE_VALUES_MAX)
            fail_msg("%s: \"%s\" has a placeholder that no value can fill", code, words);
        else
            values[index] = *at;
    }
    return values;
}

static void test_codes_are_plain_and_unique(void **fixture G_GNUC_UNUSED)
{
    assert_non_null(SENTENCES[0]);
    for (const struct sentence *const *sentence = SENTENCES; *sentence != NULL; sentence++) {
        const char *code = (*sentence)->code;
        if (!g_regex_match_simple("^[a-z][a-z0-9_]*$", code, 0, 0))
            fail_msg("\"%s\" is not in lower case with underscores", code);
        if (sentence_find(code) != *sentence)
            fail_msg("two sentences have the code %s", code);
    }
    assert_null(sentence_find("no_sentence_has_this_code"));
}

static void test_every_wording_of_a_sentence_uses_the_same_values(void **fixture G_GNUC_UNUSED)
{
    i18n_use(LANGUAGE_FRENCH);
    for (const struct sentence *const *row = SENTENCES; *row != NULL; row++) {
        const char *one = (*row)->words;
        const char *many = (*row)->plural;
        const char *const others[] = {many != NULL ? many : one,
                                      many != NULL ? i18n_plural(one, many, 1) : i18n_text(one),
                                      many != NULL ? i18n_plural(one, many, 2) : one};
        g_autofree char *expected = values_of((*row)->code, one);
        for (size_t i = 0; i < G_N_ELEMENTS(others); i++) {
            g_autofree char *found = values_of((*row)->code, others[i]);
            if (strcmp(found, expected) != 0)
                fail_msg("%s: \"%s\" uses %s, not %s", (*row)->code, others[i], found, expected);
        }
    }
}

static void assert_words(struct message message, const char *expected)
{
    g_autofree char *words = message_words(&message);
    assert_string_equal(words, expected);
}

static void test_each_type_of_value_is_worded_when_it_is_shown(void **fixture G_GNUC_UNUSED)
{
    static const struct sentence SIX = {"six", "%s|%d|%s|%s|%s|%s", NULL};
    const char *names[] = {"a", "b", "c"};
    const GPtrArray list = {(void **)names, G_N_ELEMENTS(names)};
    const struct message message =
        MESSAGE(SIX, "100%s", -5000000000, as_time(1700000000, "Europe/Paris"),
                as_span(INT64_C(3) * DAY_S), as_all_of(&list), as_one_of(&list));
    assert_words(message, "100%s|-5000000000|2023-11-14 23:13|3 days|a, b and c|a, b or c");
    i18n_use(LANGUAGE_FRENCH);
    g_autofree char *french = message_words(&message);
    assert_contains(french, "jours|a, b et c|a, b ou c");
    assert_words((struct message){0}, "");
}

static void test_values_choose_the_plural_and_may_change_places(void **fixture G_GNUC_UNUSED)
{
    static const struct sentence COUNTED = {"counted", "%s is one", "%s are many"};
    static const struct sentence SWAPPED = {"swapped", "%2$d%% of %1$s", NULL};
    const char *names[] = {"a", "b"};
    assert_words(MESSAGE(COUNTED, 1), "1 is one");
    assert_words(MESSAGE(COUNTED, 0), "0 are many");
    assert_words(MESSAGE(COUNTED, as_all_of(&(GPtrArray){(void **)names, 1})), "a is one");
    assert_words(MESSAGE(COUNTED, as_all_of(&(GPtrArray){(void **)names, 2})), "a and b are many");
    assert_words(MESSAGE(SWAPPED, "all", 9), "9% of all");
}

static void test_a_long_value_is_cut_between_letters(void **fixture G_GNUC_UNUSED)
{
    static const struct sentence TWO = {"two", "%s/%d", NULL};
    g_autoptr(GString) text = g_string_new("x");
    while (text->len <= MESSAGE_TEXT_BYTES)
        g_string_append(text, "é");
    const struct message message = MESSAGE(TWO, text->str, 7);
    g_autofree char *words = message_words(&message);
    assert_true(g_utf8_validate(words, -1, NULL));
    assert_true(g_str_has_suffix(words, "/7"));
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(test_codes_are_plain_and_unique),
        cmocka_unit_test(test_every_wording_of_a_sentence_uses_the_same_values),
        cmocka_unit_test_setup(test_each_type_of_value_is_worded_when_it_is_shown, in_english),
        cmocka_unit_test_setup(test_values_choose_the_plural_and_may_change_places, in_english),
        cmocka_unit_test(test_a_long_value_is_cut_between_letters),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
