/* `submit`: files are judged one by one, then printed with the outcome that they ended with. */
#include "campaign/intake.h"
#include "files.h"
#include "progress.h"
#include "report/arrivals.h"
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

static void print_arrival(struct call *call, const struct arrival *arrival)
{
    if (call_wants_json(call))
        call_print_json(call, arrival_json(arrival));
    else
        arrival_show(&call->screen, 0, arrival);
}

/* A later copy of a game may have settled an earlier file of the batch. */
static void update_known(GArray *arrivals, const struct arrival *changed)
{
    for (guint i = arrivals->len; i-- > 0;) {
        struct arrival *known = &g_array_index(arrivals, struct arrival, i);
        if (known->id == changed->id)
            *known = *changed;
        if (known->id <= changed->id)
            return;
    }
}

static bool receive(struct call *call, const char *path, GArray *arrivals, GError **error)
{
    g_autoptr(Delivery) delivery = deliver(campaign_state(call->campaign)->setup, path);
    g_autoptr(Effects) effects = campaign_receive(call->campaign, &call->request, delivery, error);
    if (effects == NULL)
        return false;
    call->wrote = !call->request.dry_run;
    for (guint i = 1; i < effects->arrivals->len; i++)
        update_known(arrivals, &g_array_index(effects->arrivals, struct arrival, i));
    g_array_append_vals(arrivals, effects->arrivals->data, 1);
    return true;
}

bool run_submit(struct call *call, GError **error)
{
    g_autoptr(GArray) arrivals = g_array_new(FALSE, FALSE, sizeof(struct arrival));
    const int total = call->operand_count;
    bool sound = true;
    for (int i = 0; sound && i < total; i++) {
        sound = receive(call, call->operands[i], arrivals, error);
        progress_show(sound ? i + 1 : total, total);
    }
    for (guint i = 0; i < arrivals->len; i++) {
        print_arrival(call, &g_array_index(arrivals, struct arrival, i));
        call_flush(call);
    }
    return sound;
}
