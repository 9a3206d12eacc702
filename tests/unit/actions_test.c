/* The table of actions is whole, every remedy in the source names one of its rows, and roles hold.
 */
#include "support/testing.h"

#include "actions/run.h"
#include "game/words.h"
#include "message/sentences/actions.h"

static void rows_are_whole(void **fixture G_GNUC_UNUSED)
{
    for (const struct action *action = ACTIONS; action->name != NULL; action++) {
        assert_ptr_equal(action_find(action->name, NULL), action);
        assert_true(strlen(action->name) < REMEDY_NAME_BYTES);
        assert_true((action->step == NULL) != (action->run == NULL));
        assert_non_null(action->example);
        assert_true(action->step != step_command ||
                    code_value(COMMAND_CODES, action->name) != NONE);
        FOR_EACH_PARAMETER (parameter, action) {
            assert_ptr_equal(action_parameter(action, parameter->name), parameter);
            assert_true(parameter->label != NULL || parameter->type->label != NULL);
            assert_true(parameter->type->resolve == NULL ||
                        !action_has(action, ACTION_STANDS_ALONE));
            /* The command line reads an option before it knows the command. */
            for (const struct action *other = ACTIONS; other != action; other++) {
                const struct parameter *namesake = action_parameter(other, parameter->name);
                assert_true(namesake == NULL ||
                            (namesake->type == &TYPE_SWITCH) == (parameter->type == &TYPE_SWITCH));
            }
        }
    }
}

static bool takes_all(const struct action *action, const char *source)
{
    g_autoptr(GRegex) regex = g_regex_new("(OPERAND|OPTION|SWITCH)\\(\\s*\"(.*?)\"", 0, 0, NULL);
    g_autoptr(GMatchInfo) found = NULL;
    for (g_regex_match(regex, source, 0, &found); g_match_info_matches(found);
         g_match_info_next(found, NULL)) {
        g_autofree char *form = g_match_info_fetch(found, 1);
        g_autofree char *name = g_match_info_fetch(found, 2);
        const struct parameter *parameter = action_parameter(action, name);
        if (parameter == NULL ||
            !g_str_equal(form, !parameter_has(parameter, PARAMETER_NAMED) ? "OPERAND"
                               : parameter->type == &TYPE_SWITCH          ? "SWITCH"
                                                                          : "OPTION"))
            return false;
    }
    return true;
}

/* Returns how many it found. One whose action is computed must fit some action. */
static int check_remedies(const char *path)
{
    int count = 0;
    g_autoptr(GDir) folder = g_dir_open(path, 0, NULL);
    for (const char *name; folder != NULL && (name = g_dir_read_name(folder)) != NULL;) {
        g_autofree char *inner = g_build_filename(path, name, NULL);
        count += check_remedies(inner);
    }
    g_autofree char *source = NULL;
    if (!g_str_has_suffix(path, ".c") || !g_file_get_contents(path, &source, NULL, NULL))
        return count;
    g_autoptr(GRegex) regex = g_regex_new(
        "(?:SUGGEST|REMEDY)(?=\\((?:[^\"(),]*,)?\\s*\"(.*?)\"|)(\\((?:[^()]++|(?2))*\\))", 0, 0,
        NULL);
    g_autoptr(GMatchInfo) found = NULL;
    for (g_regex_match(regex, source, 0, &found); g_match_info_matches(found);
         g_match_info_next(found, NULL), count++) {
        g_autofree char *name = g_match_info_fetch(found, 1);
        g_autofree char *remedy = g_match_info_fetch(found, 2);
        const struct action *action = ACTIONS;
        while (action->name != NULL &&
               !((name[0] == '\0' || g_str_equal(name, action->name)) && takes_all(action, remedy)))
            action++;
        if (action->name == NULL)
            fail_msg("%s: no action fits the remedy %s", path, remedy);
    }
    return count;
}

static void every_remedy_names_an_action_and_its_parameters(void **fixture G_GNUC_UNUSED)
{
    assert_true(check_remedies(SOURCE_DIR "/lib") + check_remedies(SOURCE_DIR "/daemon") > 20);
}

static void assert_forbidden(const char *name, enum role role)
{
    g_auto(Call) call = call_new(&(struct front_end){0});
    g_autoptr(GError) error = NULL;
    call.action = action_find(name, NULL);
    call.actor = (struct actor){"somebody", role, 0};
    assert_false(action_run(&call, &error));
    assert_ptr_equal(error_message(error).sentence, &MSG_NOT_YOUR_ACTION);
}

static void a_role_is_refused_what_is_not_its_own(void **fixture G_GNUC_UNUSED)
{
    static const char *const PUBLIC[] = {"status", "statement", "report", "rules", NULL};
    static const char *const FACTIONS[] = {"order", "submit", "invite", NULL};
    static const char *const SHELL[] = {"init", "inspect", "posts", "board", "backup", NULL};
    for (const struct action *action = ACTIONS; action->name != NULL; action++) {
        if (g_strv_contains(PUBLIC, action->name))
            continue;
        assert_forbidden(action->name, ROLE_PUBLIC);
        if (!g_strv_contains(FACTIONS, action->name))
            assert_forbidden(action->name, ROLE_FACTION);
        if (g_strv_contains(SHELL, action->name))
            assert_forbidden(action->name, ROLE_GM);
    }
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(rows_are_whole),
        cmocka_unit_test(every_remedy_names_an_action_and_its_parameters),
        cmocka_unit_test(a_role_is_refused_what_is_not_its_own),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
