/* Whether this actor may ask for this action, and with these arguments. */
#include "actions/call.h"
#include "base/text.h"

static bool refuse_missing(const struct call *call, const struct parameter *parameter,
                           GError **error)
{
    if (parameter->type->input == INPUT_PASTED)
        return FAIL(error, STATUS_USAGE, MSG_NO_POSTS_SENT);
    g_autofree char *spelling = call->front_end->spell(parameter);
    return FAIL(error, STATUS_USAGE, MSG_ARGUMENT_MISSING, call->action->name, spelling);
}

static bool add(struct call *call, const struct parameter *parameter, const struct argument *given,
                GError **error)
{
    const struct parameter_type *type = parameter->type;
    if (type->input == INPUT_FILE && given->bytes == NULL && given->path == NULL &&
        call->actor.role != ROLE_HOST)
        return REFUSE(error, MSG_NO_FILE_SENT);
    if (type->input == INPUT_PASTED && given->bytes == NULL)
        return refuse_missing(call, parameter, error);
    arguments_add(call->arguments, parameter->name, given->text, given->bytes);
    g_autofree char *spelling = type->parse != NULL ? call->front_end->spell(parameter) : NULL;
    struct argument *added = &ARGUMENTS_OF(call->arguments)[call->arguments->len - 1];
    added->time = given->time;
    added->path = g_strdup(given->path);
    return type->parse == NULL ||
           type->parse(&(struct lookup){type, .spelling = spelling}, added, error);
}

static bool take(struct call *call, const struct parameter *parameter, GError **error)
{
    const char *name = parameter->name;
    const struct argument *given = argument(ARGUMENTS_OF(call->given), name);
    /* A faction acts only as itself, and a reason would be published as the GM's. */
    if (call->actor.role == ROLE_FACTION && call->action->role == ROLE_FACTION) {
        const struct setup *setup = campaign_state(call->campaign)->setup;
        if (parameter->type == &TYPE_FACTION)
            return add(call, parameter,
                       &(struct argument){.text = (char *)setup->factions[call->actor.faction].id},
                       error);
        if (parameter->type == &TYPE_REASON)
            return true;
    }
    if (!given->given)
        return parameter_has(parameter, PARAMETER_OPTIONAL) ||
               refuse_missing(call, parameter, error);
    if (parameter->type->input == INPUT_WORDS) {
        g_autoptr(GString) words = g_string_new(given->text);
        while ((given = argument(given + 1, name))->given)
            g_string_append_printf(words, " %s", given->text);
        return add(call, parameter, &(struct argument){.text = words->str}, error);
    }
    if (argument(given + 1, name)->given && !parameter_has(parameter, PARAMETER_REPEATS)) {
        g_autofree char *spelling = call->front_end->spell(parameter);
        return FAIL(error, STATUS_USAGE, MSG_ARGUMENT_TWICE, spelling);
    }
    for (; given->given; given = argument(given + 1, name)) {
        if (!add(call, parameter, given, error))
            return false;
    }
    return true;
}

static bool check_either(const struct call *call, GError **error)
{
    g_autoptr(GPtrArray) spellings = g_ptr_array_new_with_free_func(g_free);
    int given = 0;
    FOR_EACH_PARAMETER (parameter, call->action) {
        if (!parameter_has(parameter, PARAMETER_EITHER))
            continue;
        g_ptr_array_add(spellings, call->front_end->spell(parameter));
        given += argument(ARGUMENTS_OF(call->arguments), parameter->name)->given;
    }
    return spellings->len == 0 || given == 1 ||
           FAIL(error, STATUS_USAGE, MSG_ARGUMENT_EITHER, call->action->name, as_one_of(spellings));
}

static bool check_reason(const struct call *call, GError **error)
{
    if (!action_has(call->action, ACTION_NEEDS_REASON))
        return true;
    g_autofree char *reason = g_strstrip(text_line(call->request.reason));
    return reason[0] != '\0' || REFUSE(error, MSG_BLANK_REASON);
}

bool call_admit(struct call *call, GError **error)
{
    if (!action_allows(call->action, call->actor.role))
        return REFUSE(error, MSG_NOT_YOUR_ACTION, call->action->name);
    FOR_EACH_PARAMETER (parameter, call->action) {
        if (!take(call, parameter, error))
            return false;
    }
    call->request.action = call->action->name;
    call->request.actor = call->actor.name;
    call->request.reason = argument_text(ARGUMENTS_OF(call->arguments), "reason");
    call->request.encoding = argument_text(ARGUMENTS_OF(call->arguments), "encoding");
    return check_either(call, error) && check_reason(call, error);
}
