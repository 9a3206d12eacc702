/* Closing phases: whether it is time, and whether the GM is needed first. */
#include "base/text.h"
#include "base/when.h"
#include "game/board.h"
#include "game/calendar.h"
#include "ledger/judging.h"
#include "ledger/steps.h"
#include "message/refusal.h"
#include "message/sentences/actions.h"
#include "store/history.h"

struct closing {
    bool whole_turn;
    int32_t turn;  /* or NONE */
    int32_t phase; /* an enum phase, or NONE */
    bool if_due;
    bool force;
};

static bool wait_for_orders(const struct state *state, bool done_counts, GError **error)
{
    g_autoptr(GPtrArray) silent = g_ptr_array_new();
    for (int32_t i = 0; i < state->setup->faction_count; i++) {
        if (state->factions[i].alive && !(done_counts && state->factions[i].done))
            g_ptr_array_add(silent, (char *)state->setup->factions[i].name);
    }
    return silent->len == 0 ||
           FAIL(error, STATUS_WAITING, MSG_WAITS_FOR_FORUM, state->turn, as_all_of(silent)) ||
           SUGGEST(error, "import", OPERAND("file", "")) || SUGGEST(error, "advance");
}

static bool wait_for_replays(struct work *work, GError **error)
{
    const struct state *state = work->state;
    g_autoptr(GArray) held = replay_files_held(work->store);
    for (guint i = 0; i < held->len; i++) {
        const struct replay_file *file = REPLAY_FILE_AT(held, i);
        const struct battle *battle = board_battle(state, file->judgment.battle);
        if (file->judgment.holds_up && battle != NULL &&
            (state->phase == PHASE_BATTLES || battle->territory == NONE))
            return FAIL(error, STATUS_WAITING, MSG_WAITS_FOR_REPLAY, state->turn,
                        replay_label(file->id).text, battle->id) ||
                   SUGGEST(error, "show", OPERAND("id", replay_label(file->id).text));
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
        return FAIL(error, STATUS_WAITING, MSG_WAITS_FOR_DISPUTE, state->turn,
                    state->disputes[0]) ||
               SUGGEST(error, "uphold", OPERAND("battle", state->disputes[0]),
                       OPTION("reason", "")) ||
               SUGGEST(error, "amend", OPERAND("battle", state->disputes[0]), OPTION("winner", ""),
                       OPTION("reason", ""));
    for (int32_t i = 0; state->rules.unplayed == UNPLAYED_BLOCK && i < state->battle_count; i++) {
        const struct battle *battle = &state->battles[i];
        if (!battle_lapses(state, battle))
            return FAIL(error, STATUS_WAITING, MSG_WAITS_FOR_BATTLE, state->turn, battle->id) ||
                   SUGGEST(error, "forfeit", OPERAND("battle", battle->id), OPTION("loser", ""),
                           OPTION("reason", ""));
    }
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
        REMARK(work, *(state->phase == PHASE_OVER ? &MSG_NOTHING_TO_CLOSE : &MSG_ALREADY_CLOSED));
    return open;
}

static bool check_timing(const struct work *work, const struct closing *closing, GError **error)
{
    const struct state *state = work->state;
    char turn[ID_BYTES];
    TEXT_PRINT(turn, "%d", state->turn);
    if (closing->whole_turn && closing->turn == NONE && !closing->if_due && !closing->force &&
        work->now - state->turn_opened_at < HOUR_S)
        return REFUSE(error, MSG_TURN_TOO_YOUNG, state->turn) ||
               SUGGEST(error, "end-turn", OPTION("turn", turn));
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
    if (!is_open(work, closing))
        return true;
    const int64_t deadline =
        calendar_deadline(state, closing->whole_turn ? PHASE_BATTLES : state->phase);
    if (closing->if_due && (state->paused || deadline == 0 || work->now < deadline))
        return true;
    /* A crash may have left games that still wait for the rest of their folder. */
    if (!check_timing(work, closing, error) || !judge_waiting(work))
        return false;
    do {
        if (!closing->force && !wait_for_gm(work, error))
            return SUGGEST(error, work->request->action, SWITCH("force"));
        if (state->phase == PHASE_BATTLES && !work->request->dry_run &&
            !backup_before_turn_ends(work->campaign, turn, error))
            return false;
        if (!work_decide(work, &COMMAND(COMMAND_ADVANCE), error) || !judge_held_again(work))
            return false;
    } while (closing->whole_turn && state->turn == turn && state->phase != PHASE_OVER);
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
