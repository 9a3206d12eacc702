/* Runs every scenario under tests/scenarios, or those whose file or title holds the argument. */
#include "support/testing.h"

#include "support/scenario.h"

static GPtrArray *scenarios;

static bool load_folder(const char *folder, GError **error)
{
    g_autoptr(GDir) entries = g_dir_open(folder, 0, error);
    if (entries == NULL)
        return false;
    for (const char *name; (name = g_dir_read_name(entries)) != NULL;) {
        g_autofree char *path = g_build_filename(folder, name, NULL);
        g_autofree char *text = NULL;
        if (g_file_test(path, G_FILE_TEST_IS_DIR) && !load_folder(path, error))
            return false;
        if (g_str_has_suffix(name, ".scenario") &&
            !(g_file_get_contents(path, &text, NULL, error) &&
              scenarios_parse(scenarios, path, text, error)))
            return false;
    }
    return true;
}

static void test_scenario(void **fixture)
{
    g_autoptr(GError) error = NULL;
    assert_ok(scenario_run(*fixture, &error), error);
}

static bool has_scenario(const char *row)
{
    for (guint i = 0; i < scenarios->len; i++) {
        const struct scenario *scenario = scenarios->pdata[i];
        g_auto(GStrv) halves = g_strsplit(scenario->title, ":", 2);
        g_auto(GStrv) rows = scenario_words(halves[0]);
        if (g_strv_contains((const char *const *)rows, row))
            return true;
    }
    return false;
}

static void test_every_rule_has_a_scenario_and_a_row_in_the_manual(void **fixture G_GNUC_UNUSED)
{
    static const struct {
        char letter;
        int count;
    } TABLES[] = {{'R', 18}, {'C', 9}, {'S', 42}};
    g_autofree char *manual = NULL;
    assert_true(g_file_get_contents(SOURCE_DIR "/docs/rules.md", &manual, NULL, NULL));
    for (size_t i = 0; i < G_N_ELEMENTS(TABLES); i++) {
        for (int number = 1; number <= TABLES[i].count; number++) {
            g_autofree char *row = g_strdup_printf("%c%d", TABLES[i].letter, number);
            g_autofree char *cell = g_strdup_printf("\n| %s |", row);
            if (!has_scenario(row))
                fail_msg("no scenario's title names %s", row);
            if (strstr(manual, cell) == NULL)
                fail_msg("docs/rules.md has no row %s", row);
        }
    }
}

static void test_a_wrong_scenario_fails_and_names_its_line(void **fixture G_GNUC_UNUSED)
{
    static const char *const CASES[][2] = {
        {"then credits terran 1", "made-up:2: expected 1, found 0"},
        {"then armies terran none", "expected none, found korhal"},
        {"then weather fine", "no \"then\" line"},
        {"given weather fine", "no \"given\" line"},
        {"when it rains\nthen pot 0", "no \"when\" line"},
        {"when advance", "must end with a \"then\" line"},
        {"when terran: done\nthen refused R1", "made-up:3: the step was carried out"},
        {"when terran: move korhal -> isle\nthen pot 0", "the step before was refused"},
        {"when terran: move korhal -> isle\nthen refused R", "expected \"R\" in"},
        {"when advance\nthen told \"The battles are open\"", "expected"},
    };
    for (size_t i = 0; i < G_N_ELEMENTS(CASES); i++) {
        g_autoptr(GPtrArray) wrong = scenarios_new();
        g_autofree char *text = g_strconcat("\ufeffscenario Wrong\r\n", CASES[i][0], NULL);
        g_autoptr(GError) error = NULL;
        assert_ok(scenarios_parse(wrong, "made-up", text, &error), error);
        assert_false(scenario_run(wrong->pdata[0], &error));
        assert_contains(error->message, CASES[i][1]);
    }
}

int main(int argc, char **argv)
{
    g_autoptr(GError) error = NULL;
    g_autoptr(GPtrArray) loaded = scenarios = scenarios_new();
    if (!load_folder(SCENARIO_FOLDER, &error)) {
        print_error("%s\n", error->message);
        return 1;
    }
    const struct CMUnitTest of_the_runner[] = {
        cmocka_unit_test(test_every_rule_has_a_scenario_and_a_row_in_the_manual),
        cmocka_unit_test(test_a_wrong_scenario_fails_and_names_its_line),
    };
    g_autoptr(GArray) tests = g_array_new(FALSE, FALSE, sizeof(struct CMUnitTest));
    if (argc < 2)
        g_array_append_vals(tests, of_the_runner, G_N_ELEMENTS(of_the_runner));
    for (guint i = 0; i < loaded->len; i++) {
        struct scenario *scenario = loaded->pdata[i];
        const struct CMUnitTest test = {
            .name = scenario->title, .test_func = test_scenario, .initial_state = scenario};
        if (argc < 2 || strstr(scenario->file, argv[1]) || strstr(scenario->title, argv[1]))
            g_array_append_val(tests, test);
    }
    if (tests->len == 0) {
        print_error("No scenario's file or title holds \"%s\".\n", argv[1]);
        return 1;
    }
    /* The usual macro takes the count from an array's size. */
    return _cmocka_run_group_tests("scenarios", (const struct CMUnitTest *)tests->data, tests->len,
                                   NULL, NULL) != 0;
}
