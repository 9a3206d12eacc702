#include "act.h"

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

size_t act_file_bytes_max(const char *name)
{
    g_autofree char *lower = g_ascii_strdown(name, -1);
    if (g_str_has_suffix(lower, ".zip"))
        return (size_t)ZIP_MIB_MAX << 20;
    return g_str_has_suffix(lower, ".rep") ? (size_t)REP_MIB_MAX << 20 : 0;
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
