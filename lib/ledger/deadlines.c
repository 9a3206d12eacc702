/* Moving and stopping the deadlines. */
#include "base/when.h"
#include "game/calendar.h"
#include "ledger/closing.h"
#include "ledger/steps.h"
#include "message/refusal.h"
#include "message/sentences/actions.h"
#include "store/history.h"

enum {
    EXTENSION_MAX_S = 366 * DAY_S
};

/* A length of time counts from the deadline; from now, if that has passed or there is none. */
bool step_extend(struct work *work, const struct argument *arguments, GError **error)
{
    const struct argument *delay = argument(arguments, "duration");
    const int64_t from = MAX(work->now, calendar_deadline(work->state, work->state->phase));
    const int64_t until = delay->time != 0 ? delay->time : from + delay->span_s;
    if (until <= work->now || until > work->now + EXTENSION_MAX_S)
        return REFUSE(error, MSG_DEADLINE_OUT_OF_RANGE) || SUGGEST(error, "advance") ||
               SUGGEST(error, "pause");
    if (!work_decide(work, &COMMAND(COMMAND_EXTEND, .until = until), error))
        return false;
    closing_remark_deadlines(work);
    return true;
}

static int64_t paused_since(const struct work *work)
{
    g_autoptr(GPtrArray) entries =
        history_entries(work->store, work->state->turn, work->state->turn);
    int64_t since = work->state->turn_opened_at;
    for (guint i = 0; i < entries->len; i++) {
        const struct entry *entry = entries->pdata[i];
        if (entry->command.kind == COMMAND_PAUSE)
            since = entry->time;
    }
    return since;
}

bool step_resume(struct work *work, const struct argument *arguments G_GNUC_UNUSED, GError **error)
{
    const int64_t deadline = calendar_deadline(work->state, work->state->phase);
    const bool missed =
        work->state->paused && deadline > paused_since(work) && deadline <= work->now;
    if (!work_decide(work, &COMMAND(COMMAND_RESUME), error))
        return false;
    /* A deadline that fell during the pause comes round again, instead of striking at once. */
    g_autoptr(State) reopened = state_copy(work->state);
    reopened->phase_opened_at = work->now;
    reopened->extended_until = reopened->due_to_open = 0;
    const int64_t next = calendar_deadline(reopened, reopened->phase);
    return !missed ||
           work_decide(work,
                       &COMMAND(COMMAND_EXTEND, .until = next != 0 ? next : work->now + DAY_S),
                       error);
}
