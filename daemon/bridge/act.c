#include "act.h"

#include "base/pattern.h"

static char *spell(const struct parameter *parameter)
{
    if (parameter_has(parameter, PARAMETER_NAMED))
        return g_strconcat("--", parameter->name, NULL);
    return g_strdup(parameter->placeholder != NULL ? parameter->placeholder
                                                   : parameter->type->placeholder);
}

static void leave_share(struct call *call G_GNUC_UNUSED)
{
}

struct call act_call(struct campaign *campaign, const struct action *action, struct actor actor)
{
    static const struct front_end BRIDGE = {.spell = spell, .update_share_later = leave_share};
    struct call call = call_new(&BRIDGE);
    call.action = action;
    call.actor = actor;
    call.has_own_markup = true;
    call.campaign = campaign;
    call.folder = campaign_folder(campaign);
    return call;
}

bool act_wants_file(const char *name)
{
    static struct pattern wanted = {.source = "\\.(rep|zip)$"};
    return pattern_matches(&wanted, name);
}

void act_add_file(GArray *files, const char *name, const struct http_reply *reply)
{
    arguments_add(files, "file", name, NULL);
    ARGUMENTS_OF(files)
    [files->len - 1].path = g_strdup_printf("/proc/self/fd/%d", fileno(reply->file));
}

struct effects *act_submit(struct campaign *campaign, const char *actor, int32_t uploader,
                           GArray *files, const char *token, GError **error)
{
    g_auto(Call) call = act_call(campaign, action_find("submit", NULL),
                                 (struct actor){actor, ROLE_FACTION, uploader});
    call.request.token = token;
    g_array_unref(call.given);
    call.given = g_array_ref(files);
    return action_run(&call, error) ? g_steal_pointer(&call.effects) : NULL;
}
