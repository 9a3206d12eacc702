#include "support/act.h"

#include <string.h>

static char *spell(const struct parameter *parameter)
{
    return g_strdup(parameter->name);
}

struct effects *act(struct campaign *campaign, const struct request *request,
                    const char *const *words, GError **error)
{
    static const struct front_end TEST = {.spell = spell};
    g_auto(Call) call = call_new(&TEST);
    call.action = action_find(*words++, NULL);
    call.actor = (struct actor){request->actor, ROLE_HOST, NONE};
    call.request = *request;
    call.campaign = campaign;
    if (request->reason != NULL)
        arguments_add(call.given, "reason", request->reason, NULL);
    for (; *words != NULL; words += 2) {
        if (words[1] == NULL)
            continue;
        const bool pasted = action_parameter(call.action, words[0])->type->input == INPUT_PASTED;
        g_autoptr(GBytes) bytes = pasted ? g_bytes_new(words[1], strlen(words[1])) : NULL;
        arguments_add(call.given, words[0], pasted ? "thread.txt" : words[1], bytes);
    }
    return action_run_step(&call, error);
}
