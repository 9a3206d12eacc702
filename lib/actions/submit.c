/* `submit`: files are judged one by one, then told with the outcome that they ended with. */
#include "actions/call.h"
#include "actions/replay_path.h"
#include "ledger/intake.h"
#include "text/effects.h"
#include "text/replay_files.h"

static struct delivery *deliver(const struct setup *setup, const struct argument *file)
{
    if (file->bytes != NULL)
        return delivery_new(setup, file->text, file->bytes);
    g_autofree char *name = g_path_get_basename(file->text);
    GError *fault = NULL;
    int64_t size;
    g_autoptr(GBytes) bytes = read_replay_file(file->text, &size, &fault);
    if (bytes == NULL)
        return delivery_new_unread(name, size, fault);
    struct delivery *delivery = delivery_new(setup, name, bytes);
    delivery->size = size;
    return delivery;
}

/* A later copy of a game may have settled an earlier file of the batch. */
static void update_known(GArray *files, const struct replay_file *changed)
{
    for (guint i = files->len; i-- > 0;) {
        struct replay_file *known = &g_array_index(files, struct replay_file, i);
        if (known->id == changed->id)
            *known = *changed;
        if (known->id <= changed->id)
            return;
    }
}

static bool receive(struct call *call, const struct argument *file, GArray *files, GError **error)
{
    g_autoptr(Delivery) delivery = deliver(campaign_state(call->campaign)->setup, file);
    delivery->uploader = call->actor.faction;
    struct effects *effects = campaign_receive(call->campaign, &call->request, delivery, error);
    if (effects == NULL)
        return false;
    call->wrote = !call->request.dry_run;
    for (guint i = 1; i < effects->files->len; i++)
        update_known(files, &g_array_index(effects->files, struct replay_file, i));
    g_array_append_vals(files, effects->files->data, 1);
    effects_free(call->effects);
    call->effects = effects;
    return true;
}

bool run_submit(struct call *call, const struct argument *arguments, GError **error)
{
    /* A replay says for itself which battle it is for, however old the page that sent it is. */
    call->request.as_of = NULL;
    g_autoptr(GArray) files = g_array_new(FALSE, FALSE, sizeof(struct replay_file));
    const int total = (int)call->arguments->len;
    bool sound = true;
    for (int i = 0; sound && i < total; i++) {
        sound = receive(call, &arguments[i], files, error);
        call_progress(call, sound ? i + 1 : total, total);
    }
    for (guint i = 0; call->json && i < files->len; i++)
        answer_json(call, replay_file_json(&g_array_index(files, struct replay_file, i)));
    if (call->json || call->effects == NULL)
        return sound;
    /* One file is told with all that came of it, and a batch by its outcomes. */
    if (total > 1) {
        g_ptr_array_set_size(call->effects->entries, 0);
        g_array_unref(call->effects->files);
        call->effects->files = g_steal_pointer(&files);
    }
    effects_describe(call->document, call->effects);
    return sound;
}
