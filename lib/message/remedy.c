#include "message/remedy.h"

#include <string.h>

#include "base/text.h"

struct remedy_argument remedy_argument(enum argument_form form, const char *name, const char *value)
{
    struct remedy_argument argument = {.form = form};
    TEXT_SET(argument.name, name);
    /* Half a value would name something else. */
    if (!TEXT_SET(argument.value, value))
        argument.value[0] = '\0';
    return argument;
}

struct remedy remedy_make(const char *action, const struct remedy_argument *arguments)
{
    struct remedy remedy = {0};
    TEXT_SET(remedy.action, action);
    for (; arguments->name[0] != '\0'; arguments++) {
        g_assert(remedy.argument_count < REMEDY_ARGUMENTS_MAX);
        remedy.arguments[remedy.argument_count++] = *arguments;
    }
    return remedy;
}

bool remedy_equal(const struct remedy *one, const struct remedy *other)
{
    bool equal =
        strcmp(one->action, other->action) == 0 && one->argument_count == other->argument_count;
    for (int32_t i = 0; equal && i < one->argument_count; i++)
        equal = strcmp(one->arguments[i].name, other->arguments[i].name) == 0 &&
                strcmp(one->arguments[i].value, other->arguments[i].value) == 0;
    return equal;
}
