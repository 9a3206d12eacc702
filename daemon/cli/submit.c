/* `submit`: files are judged one by one, then printed with the outcome that they ended with. */
#include "files.h"
#include "ledger/intake.h"
#include "progress.h"
#include "text/replay_files.h"
#include "verbs.h"

static struct delivery *deliver(const struct setup *setup, const char *path)
{
    g_autofree char *name = g_path_get_basename(path);
    GError *fault = NULL;
    int64_t size;
    g_autoptr(GBytes) bytes = read_replay_file(path, &size, &fault);
    if (bytes == NULL)
        return delivery_new_unread(name, size, fault);
    struct delivery *delivery = delivery_new(setup, name, bytes);
    delivery->size = size;
    return delivery;
}

static void print_replay_file(struct call *call, const struct replay_file *file)
{
    if (call_wants_json(call))
        call_print_json(call, replay_file_json(file));
    else
        replay_file_show(&call->screen, 0, file);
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

static bool receive(struct call *call, const char *path, GArray *files, GError **error)
{
    g_autoptr(Delivery) delivery = deliver(campaign_state(call->campaign)->setup, path);
    g_autoptr(Effects) effects = campaign_receive(call->campaign, &call->request, delivery, error);
    if (effects == NULL)
        return false;
    call->wrote = !call->request.dry_run;
    for (guint i = 1; i < effects->files->len; i++)
        update_known(files, &g_array_index(effects->files, struct replay_file, i));
    g_array_append_vals(files, effects->files->data, 1);
    return true;
}

bool run_submit(struct call *call, GError **error)
{
    g_autoptr(GArray) files = g_array_new(FALSE, FALSE, sizeof(struct replay_file));
    const int total = call->operand_count;
    bool sound = true;
    for (int i = 0; sound && i < total; i++) {
        sound = receive(call, call->operands[i], files, error);
        progress_show(sound ? i + 1 : total, total);
    }
    for (guint i = 0; i < files->len; i++) {
        print_replay_file(call, &g_array_index(files, struct replay_file, i));
        call_flush(call);
    }
    return sound;
}
