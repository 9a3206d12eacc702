/* What would mend something: an action and its arguments, named as in the table of actions. The
 * terminal prints it as a command, and the console as a way to its form.
 *
 *     REMEDY("forfeit", OPERAND("battle", battle->id), OPTION("loser", ""), OPTION("reason", ""))
 */
#pragma once

#include <stdbool.h>
#include <stdint.h>

enum {
    REMEDY_ARGUMENTS_MAX = 4,
    REMEDY_NAME_BYTES = 16,
    REMEDY_VALUE_BYTES = 100,
};

enum argument_form {
    ARGUMENT_OPERAND,
    ARGUMENT_OPTION,
    ARGUMENT_SWITCH
};

struct remedy_argument {
    enum argument_form form;
    char name[REMEDY_NAME_BYTES];
    char value[REMEDY_VALUE_BYTES]; /* empty where the GM is to fill it in */
};

struct remedy {
    char action[REMEDY_NAME_BYTES]; /* empty when there is none */
    int32_t argument_count;
    struct remedy_argument arguments[REMEDY_ARGUMENTS_MAX];
};

#define OPERAND(name, value) remedy_argument(ARGUMENT_OPERAND, name, value)
#define OPTION(name, value) remedy_argument(ARGUMENT_OPTION, name, value)
#define SWITCH(name) remedy_argument(ARGUMENT_SWITCH, name, "")
struct remedy_argument remedy_argument(enum argument_form form, const char *name,
                                       const char *value);

#define REMEDY(...) REMEDY_OF(__VA_ARGS__, {0})
#define REMEDY_OF(action, ...) remedy_make(action, (const struct remedy_argument[]){__VA_ARGS__})
/* `arguments` ends with one that has no name. */
struct remedy remedy_make(const char *action, const struct remedy_argument *arguments);

bool remedy_equal(const struct remedy *one, const struct remedy *other);
