#include "call.h"

#include <stdio.h>
#include <unistd.h>

#include "arguments.h"
#include "base/text.h"
#include "game/words.h"
#include "text/effects.h"
#include "text/json.h"

bool call_number(const struct call *call, enum flag flag, int32_t least, int32_t most,
                 int32_t *value, GError **error)
{
    const char *typed = call->flags[flag];
    gint64 number = *value;
    if (typed != NULL && !g_ascii_string_to_signed(typed, 10, least, most, &number, NULL))
        return error_set(error, STATUS_USAGE,
                         _("--%s takes a whole number from %d to %d, not \"%s\"."),
                         FLAG_TABLE[flag].name, least, most, typed);
    *value = (int32_t)number;
    return true;
}

bool call_choice(const struct call *call, enum flag flag, const char *const *codes, int32_t *value,
                 GError **error)
{
    if (call->flags[flag] == NULL)
        return true;
    g_autofree char *typed = text_fold(call->flags[flag]);
    *value = code_value(codes, typed);
    if (*value != NONE)
        return true;
    g_autoptr(GPtrArray) choices = g_ptr_array_new();
    for (; *codes != NULL; codes++)
        g_ptr_array_add(choices, (char *)*codes);
    g_autofree char *list = text_list_or(choices);
    return error_set(error, STATUS_USAGE, _("--%s takes %s, not \"%s\"."), FLAG_TABLE[flag].name,
                     list, call->flags[flag]);
}

char *call_words(const struct call *call, int first)
{
    return g_strjoinv(" ", (char **)call->operands + first);
}

bool call_wants_json(const struct call *call)
{
    return call->flags[FLAG_JSON] != NULL;
}

void call_print_json(struct call *call, json_t *value)
{
    json_append_line(call->screen.text, value);
}

void call_answer(struct call *call, json_t *value, const char *format, ...)
{
    if (call_wants_json(call)) {
        call_print_json(call, value);
        return;
    }
    json_decref(value);
    va_list arguments;
    va_start(arguments, format);
    g_autofree char *sentence = g_strdup_vprintf(format, arguments);
    va_end(arguments);
    screen_line(&call->screen, 0, TONE_PLAIN, "%s", sentence);
}

bool call_report(struct call *call, struct effects *effects)
{
    if (effects == NULL)
        return false;
    if (call_wants_json(call))
        call_print_json(call, effects_json(effects, call->request.dry_run));
    else
        effects_show(&call->screen, effects);
    call->wrote = !call->request.dry_run;
    effects_free(effects);
    return true;
}

void call_flush(struct call *call)
{
    /* A failure sticks to the stream, where main() finds it. */
    fwrite(call->screen.text->str, 1, call->screen.text->len, stdout);
    g_string_truncate(call->screen.text, 0);
}

bool wants_colour(int descriptor)
{
    const char *no_colour = g_getenv("NO_COLOR");
    return (no_colour == NULL || no_colour[0] == '\0') &&
           g_strcmp0(g_getenv("TERM"), "dumb") != 0 && isatty(descriptor);
}

void complain(enum tone tone, const char *format, ...)
{
    va_list arguments;
    va_start(arguments, format);
    g_autofree char *message = g_strdup_vprintf(format, arguments);
    va_end(arguments);
    g_autoptr(GString) text = g_string_new(NULL);
    struct screen screen = {.text = text, .colour = wants_colour(STDERR_FILENO)};
    screen_lines(&screen, 0, tone, message);
    fflush(stdout);
    fputs(text->str, stderr);
}
