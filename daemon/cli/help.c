#include "help.h"

#include "arguments.h"

char *help_spelling(const struct parameter *parameter)
{
    const char *value =
        parameter->placeholder != NULL ? parameter->placeholder : parameter->type->placeholder;
    if (!parameter_has(parameter, PARAMETER_NAMED))
        return g_strconcat(value, parameter_has(parameter, PARAMETER_REPEATS) ? "..." : "", NULL);
    if (g_str_equal(parameter->name, "directory"))
        return g_strconcat("-C ", value, NULL);
    return g_strconcat("--", parameter->name, value != NULL ? " " : NULL, value, NULL);
}

char *help_synopsis(const struct action *action)
{
    GString *line = g_string_new(NULL);
    g_string_printf(line, "bwledger %s", action->name);
    FOR_EACH_PARAMETER (parameter, action) {
        g_autofree char *words = help_spelling(parameter);
        /* A pasted text may come from standard input. */
        const bool optional =
            parameter_has(parameter, PARAMETER_OPTIONAL) || parameter->type->input == INPUT_PASTED;
        g_string_append_printf(line, optional ? " [%s]" : " %s", words);
    }
    return g_string_free(line, FALSE);
}

static void describe_option(struct document *document, const struct parameter *option)
{
    g_autofree char *words = help_spelling(option);
    document_cell(document, TONE_COMMAND, "%s", words);
    document_text(document, parameter_label(option));
    if (option->type->words != NULL) {
        g_autofree char *choices = g_strjoinv("|", (char **)option->type->words);
        document_words(document, TONE_PLAIN, "(%s)", choices);
    }
}

/* Those of an action, or with NULL of the program. */
static void describe_options(struct document *document, const struct action *action)
{
    document_heading(document, _("Options"));
    document_table(document, "ll", NULL);
    for (const struct parameter *global = GLOBAL_OPTIONS; global->name != NULL; global++) {
        const char *name = global->name;
        if (action == NULL || g_str_equal(name, "directory") || g_str_equal(name, "json") ||
            (g_str_equal(name, "dry-run") && action_has(action, ACTION_WRITES)))
            describe_option(document, global);
    }
    if (action == NULL)
        return;
    FOR_EACH_PARAMETER (parameter, action) {
        if (parameter_has(parameter, PARAMETER_NAMED))
            describe_option(document, parameter);
    }
}

void help_describe_program(struct document *document)
{
    document_line(document, TONE_HEADING, _("Usage: %s"), "bwledger [-C DIR] COMMAND");
    document_line(document, TONE_PLAIN,
                  _("Referee and ledger for StarCraft: Brood War campaigns."));
    for (const struct action *action = ACTIONS; action->name != NULL; action++) {
        if (action->group != NULL) {
            document_heading(document, "%s", _(action->group));
            document_table(document, "ll", NULL);
        }
        document_text(document, action->name);
        document_text(document, _(action->summary));
    }
    describe_options(document, NULL);
    document_break(document);
    document_paragraph(document, _("To begin: bwledger init --example"));
    document_line(document, TONE_PLAIN,
                  _("For a command's options and an example: bwledger COMMAND --help"));
}

void help_describe_action(struct document *document, const struct action *action)
{
    g_autofree char *synopsis = help_synopsis(action);
    document_line(document, TONE_HEADING, _("Usage: %s"), synopsis);
    document_line(document, TONE_PLAIN, "%s.", _(action->summary));
    if (action->parameters[0].type == &TYPE_THREAD)
        document_words(document, TONE_PLAIN, _("With no file, it reads standard input."));
    describe_options(document, action);
    document_heading(document, _("Example"));
    document_line(document, TONE_COMMAND, "bwledger %s %s", action->name, action->example);
}
