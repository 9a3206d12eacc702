#include "ledger/arguments.h"

const struct argument *argument(const struct argument *arguments, const char *name)
{
    static char empty[] = "";
    static const struct argument ABSENT = {.text = empty, .number = NONE};
    while (arguments->given && !g_str_equal(arguments->name, name))
        arguments++;
    return arguments->given ? arguments : &ABSENT;
}

const char *argument_text(const struct argument *arguments, const char *name)
{
    const struct argument *found = argument(arguments, name);
    return found->given ? found->text : NULL;
}

static void clear(void *item)
{
    struct argument *argument = item;
    g_free(argument->name);
    g_free(argument->text);
    g_bytes_unref(argument->bytes);
    g_free(argument->path);
    g_free(argument->replay);
    g_free(argument->battle);
}

GArray *arguments_new(void)
{
    GArray *arguments = g_array_new(TRUE, FALSE, sizeof(struct argument));
    g_array_set_clear_func(arguments, clear);
    return arguments;
}

void arguments_add(GArray *arguments, const char *name, const char *text, GBytes *bytes)
{
    const struct argument added = {true, g_strdup(name), g_strdup(text), NONE,
                                   .bytes = bytes != NULL ? g_bytes_ref(bytes) : NULL};
    g_array_append_val(arguments, added);
}
