/* Closing phases: whether it is time, and as of when. */
#include "base/text.h"
#include "base/when.h"
#include "game/calendar.h"
#include "game/words.h"
#include "ledger/closing.h"
#include "ledger/judging.h"
#include "ledger/sources.h"
#include "ledger/steps.h"
#include "message/refusal.h"
#include "message/sentences/actions.h"
#include "message/sentences/time.h"
#include "store/history.h"
#include "store/memos.h"

struct closing {
    bool whole_turn;
    int32_t turn;  /* or NONE */
    int32_t phase; /* an enum phase, or NONE */
    bool if_due;
    bool force;
};

/* Whether what the caller names is still to close. */
static bool is_open(struct work *work, const struct closing *closing)
{
    const struct state *state = work->state;
    const bool other_phase = closing->phase != NONE && closing->phase != (int32_t)state->phase;
    const bool open = state->phase != PHASE_OVER && !other_phase &&
                      (closing->turn == NONE || closing->turn == state->turn);
    if (!open && !closing->if_due)
        REMARK(work, *(state->phase == PHASE_OVER ? &MSG_NOTHING_TO_CLOSE : &MSG_ALREADY_CLOSED));
    return open;
}

static bool check_not_just_ended(const struct work *work, const struct closing *closing,
                                 GError **error)
{
    const struct state *state = work->state;
    char turn[ID_BYTES];
    TEXT_PRINT(turn, "%d", state->turn);
    const int64_t opened_at = MAX(state->turn_opened_at, memo_number(work->store, TURN_ENDED_MEMO));
    return !closing->whole_turn || closing->turn != NONE || closing->if_due || closing->force ||
           work->now - opened_at >= HOUR_S || REFUSE(error, MSG_TURN_TOO_YOUNG, state->turn) ||
           SUGGEST(error, "end-turn", OPTION("turn", turn));
}

/* Scripts for release 1.0.0 follow an import with one `advance` for each phase that it now closes
 * by itself. */
static bool import_has_closed_it(struct work *work, const struct closing *closing)
{
    const int64_t closed = memo_number(work->store, IMPORT_CLOSED_MEMO);
    if (closing->whole_turn || closing->turn != NONE || closing->phase != NONE || closing->if_due ||
        closing->force || closed == 0 ||
        work->now - memo_number(work->store, IMPORT_CLOSED_AT_MEMO) >= HOUR_S)
        return false;
    memo_set_number(work->store, IMPORT_CLOSED_MEMO, closed - 1);
    REMARK(work, MSG_IMPORT_CLOSED_IT);
    REMARK_REMEDY(work, "advance", OPTION("phase", PHASE_CODES[work->state->phase]));
    return true;
}

/* A phase closes as of its deadline if the posts written since can still count, each at its own
 * time. Otherwise it really ends late, and the later deadlines make room. */
static int64_t closing_time(const struct work *work, const struct closing *closing, int64_t now)
{
    const struct state *state = work->state;
    const int64_t deadline = calendar_deadline(state, state->phase);
    const bool waits = state->setup->schedule.wait_for_import ||
                       sources_followed_until(work->store, state->setup) != INT64_MAX;
    const bool ends_turn = closing->if_due && state->phase == PHASE_BATTLES;
    const bool dated =
        waits && (ends_turn ? sources_may_be_dated : sources_are_dated)(work->store, state->setup);
    if (closing->if_due && dated && calendar_closes_early(state))
        return MIN(MAX(state->phase_opened_at, history_changed_at(work->store)),
                   deadline != 0 ? deadline : now);
    return calendar_is_due(state, now) && (dated || now - deadline < HOUR_S) ? deadline : now;
}

static bool may_close(const struct work *work, const struct closing *closing, GError **error)
{
    const struct state *state = work->state;
    const bool needs_orders =
        closing->if_due && !closing->whole_turn && !calendar_closes_early(state);
    return closing->force ||
           ((!needs_orders ||
             closing_has_orders(work, calendar_deadline(state, state->phase), true, error)) &&
            (closing_is_clear(work, error) ||
             SUGGEST(error, work->request->action, SWITCH("force"))));
}

/* Cron's `advance` goes on for as long as phases are due, and tells what stops it on its next run.
 */
static bool goes_on(const struct work *work, const struct closing *closing, int32_t turn,
                    int64_t now)
{
    const struct state *state = work->state;
    if (closing->whole_turn)
        return state->turn == turn && state->phase != PHASE_OVER;
    return closing->if_due && !closing->force && closing->turn == NONE && closing->phase == NONE &&
           (calendar_is_due(state, now) || calendar_closes_early(state)) &&
           may_close(work, closing, NULL);
}

static bool close_phases(struct work *work, bool whole_turn, const struct argument *arguments,
                         GError **error)
{
    const struct closing *closing = &(struct closing){
        whole_turn, argument(arguments, "turn")->number, argument(arguments, "phase")->number,
        argument(arguments, "if-due")->given, argument(arguments, "force")->given};
    const struct state *state = work->state;
    const int32_t turn = state->turn;
    if (state->phase != PHASE_OVER && !closing->if_due &&
        (closing->turn > turn || (closing->turn == turn && closing->phase > (int32_t)state->phase)))
        return REFUSE(error, MSG_NOT_OPENED_YET, turn) || SUGGEST(error, "status");
    if (!is_open(work, closing) || import_has_closed_it(work, closing))
        return true;
    const int64_t now = work->now;
    const int64_t end = calendar_deadline(state, PHASE_BATTLES);
    if (closing->if_due &&
        !(closing->whole_turn ? !state->paused && end != 0 && end <= now
                              : calendar_is_due(state, now) || calendar_closes_early(state)))
        return true;
    /* A `done` is for one phase, and says nothing of the purchases to come. */
    if (!check_not_just_ended(work, closing, error) ||
        (closing->if_due && closing->whole_turn && !closing->force &&
         !closing_has_orders(
             work,
             MAX(calendar_deadline(state, state->phase), calendar_deadline(state, PHASE_PURCHASES)),
             state->phase == PHASE_PURCHASES || state->setup->schedule.joint, error)))
        return false;
    /* A crash may have left games that still wait for the rest of their folder. */
    if (!judge_waiting(work))
        return false;
    do {
        if (!may_close(work, closing, error) ||
            !closing_close(work, closing_time(work, closing, now), closing->if_due, error))
            return false;
    } while (goes_on(work, closing, turn, now));
    closing_remark_deadlines(work);
    return true;
}

bool step_advance(struct work *work, const struct argument *arguments, GError **error)
{
    return close_phases(work, false, arguments, error);
}

bool step_end_turn(struct work *work, const struct argument *arguments, GError **error)
{
    return close_phases(work, true, arguments, error);
}
