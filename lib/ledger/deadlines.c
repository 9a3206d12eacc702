#include "ledger/deadlines.h"

#include "base/when.h"
#include "game/calendar.h"
#include "ledger/closing.h"
#include "ledger/sources.h"
#include "ledger/steps.h"
#include "message/refusal.h"
#include "message/sentences/actions.h"
#include "message/sentences/time.h"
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

/* When the present phase would close if it opened now. */
static int64_t next_round(const struct state *state, int64_t now)
{
    g_autofree struct state *reopened = g_memdup2(state, sizeof *state);
    reopened->phase_opened_at = now;
    reopened->extended_until = reopened->due_to_open = 0;
    const int64_t next = calendar_deadline(reopened, reopened->phase);
    return next != 0 ? next : now + DAY_S;
}

bool step_pause(struct work *work, const struct argument *arguments G_GNUC_UNUSED, GError **error)
{
    const struct state *state = work->state;
    if (calendar_is_due(state, work->now) && sources_may_be_dated(work->store, state->setup))
        REMARK(work, MSG_PAUSED_OVERDUE,
               as_time(calendar_deadline(state, state->phase), state->setup->timezone));
    return work_decide(work, &COMMAND(COMMAND_PAUSE), error);
}

/* A deadline that fell during the pause comes round again, instead of striking at once. So does an
 * older one after a day's pause, since it would close as of its own time, and the later ones would
 * then run through the pause. */
bool step_resume(struct work *work, const struct argument *arguments G_GNUC_UNUSED, GError **error)
{
    const struct state *state = work->state;
    const int64_t deadline = calendar_deadline(state, state->phase);
    const int64_t since = paused_since(work);
    const bool missed = state->paused && deadline != 0 && deadline <= work->now &&
                        (deadline > since || (work->now - since >= DAY_S &&
                                              sources_may_be_dated(work->store, state->setup)));
    return work_decide(work, &COMMAND(COMMAND_RESUME), error) &&
           (!missed ||
            work_decide(work, &COMMAND(COMMAND_EXTEND, .until = next_round(state, work->now)),
                        error));
}

bool deadlines_prepare_for(struct work *work, const struct setup *setup, GError **error)
{
    const struct state *state = work->state;
    g_autofree struct state *changed = g_memdup2(state, sizeof *state);
    changed->setup = setup;
    const bool is_due = calendar_is_due(changed, work->now);
    if (calendar_is_due(state, work->now) == is_due)
        return true;
    const int64_t to_come = calendar_deadline(is_due ? state : changed, state->phase);
    const int64_t until = to_come == 0 && is_due ? next_round(changed, work->now) : to_come;
    return until == 0 || work_decide(work, &COMMAND(COMMAND_EXTEND, .until = until), error);
}
