/* `submit`: the files are told with the outcome that they ended with. */
#include "actions/call.h"
#include "share/hand_in.h"
#include "text/effects.h"
#include "json/replays.h"

static void show_progress(void *call, int done, int total)
{
    call_progress(call, done, total);
}

bool run_submit(struct call *call, const struct argument *arguments, GError **error)
{
    /* What came before a failure stands. */
    call->wrote = !call->request.dry_run;
    const struct sender sender = {call->actor.faction, call->actor.role < ROLE_GM};
    call->effects = hand_in(call->campaign, &call->request, arguments, sender,
                            &(struct progress){show_progress, call}, error);
    if (call->effects == NULL)
        return false;
    const GArray *files = call->effects->files;
    for (guint i = 0; call->json && i < files->len; i++)
        answer_json(call, replay_file_json(&g_array_index(files, struct replay_file, i)));
    if (!call->json)
        effects_describe(call->document, call->effects);
    return true;
}
