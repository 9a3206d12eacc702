/* Closing phases: whether it is time, and whether the GM is needed first. */
#include <string.h>

#include "base/text.h"
#include "base/when.h"
#include "game/board.h"
#include "game/calendar.h"
#include "ledger/chores.h"
#include "ledger/judging.h"
#include "ledger/play.h"
#include "store/history.h"

#define LAST_WAIT_MEMO "last_wait"

enum {
    EXTENSION_MAX_S = 366 * DAY_S
};

static bool wait_for_orders(const struct state *state, bool done_counts, GError **error)
{
    g_autoptr(GPtrArray) silent = g_ptr_array_new();
    for (int32_t i = 0; i < state->setup->faction_count; i++) {
        if (state->factions[i].alive && !(done_counts && state->factions[i].done))
            g_ptr_array_add(silent, (char *)state->setup->factions[i].name);
    }
    if (silent->len == 0)
        return true;
    g_autofree char *names = text_list_or(silent);
    return error_set(error, STATUS_WAITING,
                     _("Turn %d: the deadline has passed, but the forum has not been imported "
                       "since, and there is no `done` from %s. Run `bwledger import THREAD`, or "
                       "close the phase yourself with `bwledger advance`."),
                     state->turn, names);
}

static bool wait_for_replays(struct work *work, GError **error)
{
    const struct state *state = work->state;
    g_autoptr(GArray) held = replay_files_held(work->store);
    for (guint i = 0; i < held->len; i++) {
        const struct replay_file *file = REPLAY_FILE_AT(held, i);
        const struct battle *battle = board_battle(state, file->battle);
        if (file->holds_up && battle != NULL &&
            (state->phase == PHASE_BATTLES || battle->territory == NONE))
            return error_set(error, STATUS_WAITING,
                             _("Turn %d waits for the GM: replay r%d is held for %s. Settle it "
                               "(see `bwledger review`), or go on without it with --force."),
                             state->turn, (int)file->id, battle->id);
    }
    return true;
}

static bool wait_for_gm(struct work *work, GError **error)
{
    const struct state *state = work->state;
    if (!wait_for_replays(work, error))
        return false;
    if (state->phase != PHASE_BATTLES)
        return true;
    if (state->dispute_count > 0)
        return error_set(error, STATUS_WAITING,
                         _("Turn %d waits for the GM: %s is disputed. Uphold or amend it (see "
                           "`bwledger review`), or go on with --force."),
                         state->turn, state->disputes[0]);
    if (state->rules.unplayed == UNPLAYED_BLOCK && state->battle_count > 0)
        return error_set(
            error, STATUS_WAITING,
            _("Turn %d waits: %s has not been played, and this campaign has `unplayed: block` "
              "(S18). Have it played, declare a forfeit, or carry it over with --force."),
            state->turn, state->battles[0].id);
    return true;
}

/* Whether what the caller names is still to close. */
static bool is_open(struct work *work, const struct closing *closing)
{
    const struct state *state = work->state;
    const bool other_phase = closing->phase != NONE && closing->phase != (int32_t)state->phase;
    const bool open = state->phase != PHASE_OVER && !other_phase &&
                      (closing->turn == NONE || closing->turn == state->turn);
    if (!open && !closing->if_due)
        work_note(work, "%s",
                  state->phase == PHASE_OVER ? _("The campaign is over: there is nothing to close.")
                                             : _("That is already closed: nothing to do."));
    return open;
}

static bool check_timing(const struct work *work, const struct closing *closing, GError **error)
{
    const struct state *state = work->state;
    if (closing->whole_turn && closing->turn == NONE && !closing->if_due && !closing->force &&
        work->now - state->turn_opened_at < HOUR_S)
        return refuse(error,
                      _("Turn %d is under an hour old, so this may be a second call for the turn "
                        "before. To end it, run `bwledger end-turn --turn %d`."),
                      state->turn, state->turn);
    if (!closing->if_due || closing->force || !state->setup->schedule.wait_for_import)
        return true;
    const enum phase last = closing->whole_turn ? PHASE_PURCHASES : state->phase;
    if (state->phase == PHASE_BATTLES ||
        state->imported_at >=
            MAX(calendar_deadline(state, state->phase), calendar_deadline(state, last)))
        return true;
    /* A `done` is for one phase, and says nothing of the purchases to come. */
    return wait_for_orders(state, last == state->phase, error);
}

static bool advance(struct work *work, const void *arguments, GError **error)
{
    const struct closing *closing = arguments;
    const struct state *state = work->state;
    const int32_t turn = state->turn;
    if (state->phase != PHASE_OVER && !closing->if_due &&
        (closing->turn > turn || (closing->turn == turn && closing->phase > (int32_t)state->phase)))
        return refuse(error,
                      _("That has not opened yet: `bwledger status` shows where turn %d stands. "
                        "Close what comes before it first."),
                      turn);
    if (!is_open(work, closing))
        return true;
    const int64_t deadline =
        calendar_deadline(state, closing->whole_turn ? PHASE_BATTLES : state->phase);
    if (closing->if_due && (state->paused || deadline == 0 || work->now < deadline))
        return true;
    if (!check_timing(work, closing, error))
        return false;
    do {
        if (!closing->force && !wait_for_gm(work, error))
            return false;
        if (state->phase == PHASE_BATTLES && !work->request->dry_run &&
            !backup_before_turn_ends(work->campaign, turn, error))
            return false;
        if (!work_decide(work, &COMMAND(COMMAND_ADVANCE), error) || !judge_held_again(work))
            return false;
    } while (closing->whole_turn && state->turn == turn && state->phase != PHASE_OVER);
    return true;
}

/* If the memo cannot be kept, the wait is reported again, which is the safe side. */
bool campaign_wait_repeats(struct campaign *campaign, const GError *wait)
{
    const struct state *state = campaign_state(campaign);
    g_autofree char *present =
        g_strdup_printf("%d %" G_GINT64_FORMAT " %s", state->phase,
                        calendar_deadline(state, state->phase), wait->message);
    g_autofree char *last = campaign_memo(campaign, LAST_WAIT_MEMO, NULL);
    if (g_strcmp0(last, present) == 0)
        return true;
    campaign_set_memo(campaign, LAST_WAIT_MEMO, present, NULL);
    return false;
}

struct effects *campaign_advance(struct campaign *campaign, const struct request *request,
                                 const struct closing *closing, GError **error)
{
    return work_run(campaign, request, advance, closing, error);
}

struct extension {
    int64_t until;
    int64_t by_s;
};

static bool extend(struct work *work, const void *arguments, GError **error)
{
    const struct extension *extension = arguments;
    const int64_t from = MAX(work->now, calendar_deadline(work->state, work->state->phase));
    const int64_t until = extension->until != 0 ? extension->until : from + extension->by_s;
    if (until <= work->now || until > work->now + EXTENSION_MAX_S)
        return refuse(error, "%s",
                      _("A deadline must lie in the coming year. To close the phase now, run "
                        "`bwledger advance`; to stop the clock, `bwledger pause`."));
    return work_decide(work, &COMMAND(COMMAND_EXTEND, .until = until), error);
}

struct effects *campaign_extend(struct campaign *campaign, const struct request *request,
                                int64_t until, int64_t by_s, GError **error)
{
    return work_run(campaign, request, extend, &(struct extension){until, by_s}, error);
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

static bool set_paused(struct work *work, const void *arguments, GError **error)
{
    if (*(const bool *)arguments)
        return work_decide(work, &COMMAND(COMMAND_PAUSE), error);
    const int64_t deadline = calendar_deadline(work->state, work->state->phase);
    const bool missed =
        work->state->paused && deadline > paused_since(work) && deadline <= work->now;
    if (!work_decide(work, &COMMAND(COMMAND_RESUME), error))
        return false;
    /* A deadline that fell during the pause comes round again, instead of striking at once. */
    g_autoptr(State) reopened = state_copy(work->state);
    reopened->phase_opened_at = work->now;
    reopened->extended_until = 0;
    const int64_t next = calendar_deadline(reopened, reopened->phase);
    return !missed ||
           work_decide(work,
                       &COMMAND(COMMAND_EXTEND, .until = next != 0 ? next : work->now + DAY_S),
                       error);
}

struct effects *campaign_pause(struct campaign *campaign, const struct request *request,
                               bool paused, GError **error)
{
    return work_run(campaign, request, set_paused, &paused, error);
}
