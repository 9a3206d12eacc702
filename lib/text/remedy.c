#include "text/remedy.h"

#include "base/text.h"

static char *value_word(const struct remedy_argument *argument)
{
    static const char *const FACTIONS[] = {"winner", "loser", NULL};
    if (argument->value[0] != '\0')
        return text_shell_word(argument->value);
    if (g_str_equal(argument->name, "reason"))
        return g_strdup("\"...\"");
    return g_ascii_strup(g_strv_contains(FACTIONS, argument->name) ? "faction" : argument->name,
                         -1);
}

char *remedy_command(const struct remedy *remedy)
{
    if (remedy->action[0] == '\0')
        return g_strdup("");
    g_autoptr(GString) operands = g_string_new(NULL);
    g_autoptr(GString) options = g_string_new(NULL);
    bool like_an_option = false;
    for (int32_t i = 0; i < remedy->argument_count; i++) {
        const struct remedy_argument *argument = &remedy->arguments[i];
        g_autofree char *word = value_word(argument);
        like_an_option |= argument->form == ARGUMENT_OPERAND && argument->value[0] == '-';
        if (argument->form != ARGUMENT_OPERAND)
            g_string_append_printf(options, " --%s", argument->name);
        if (argument->form != ARGUMENT_SWITCH)
            g_string_append_printf(argument->form == ARGUMENT_OPERAND ? operands : options, " %s",
                                   word);
    }
    if (like_an_option)
        return g_strconcat("bwledger ", remedy->action, options->str, " --", operands->str, NULL);
    return g_strconcat("bwledger ", remedy->action, operands->str, options->str, NULL);
}

char *error_with_commands(const GError *error)
{
    const struct error_details *details = error_details(error);
    GString *text = g_string_new(error->message);
    for (int32_t i = 0; i < details->remedy_count; i++) {
        g_autofree char *command = remedy_command(&details->remedies[i]);
        g_string_append_printf(text, "\n  %s", command);
    }
    return g_string_free(text, FALSE);
}
