#include "ledger/closing.h"

#include "game/board.h"
#include "game/calendar.h"
#include "ledger/judging.h"
#include "ledger/queries.h"
#include "ledger/sources.h"
#include "message/sentences/actions.h"
#include "message/sentences/time.h"
#include "store/filings.h"
#include "store/memos.h"

bool closing_has_orders(const struct work *work, int64_t deadline, bool done_counts, GError **error)
{
    const struct state *state = work->state;
    const bool bridge_lags = sources_followed_until(work->store, state->setup) < deadline;
    const bool import_lags =
        state->setup->schedule.wait_for_import && state->phase != PHASE_BATTLES &&
        MAX(state->imported_at, sources_read_until(work->store, state->setup)) < deadline;
    if (bridge_lags)
        return FAIL(error, STATUS_WAITING, MSG_WAITS_FOR_BRIDGE, state->turn) ||
               SUGGEST(error, "advance");
    if (!import_lags)
        return true;
    g_autoptr(GPtrArray) silent = g_ptr_array_new();
    for (int32_t i = 0; i < state->setup->faction_count; i++) {
        const struct faction_state *own = &state->factions[i];
        if (own->alive && !(done_counts && (own->done || own->resigning)))
            g_ptr_array_add(silent, (char *)state->setup->factions[i].name);
    }
    return silent->len == 0 ||
           FAIL(error, STATUS_WAITING, MSG_WAITS_FOR_FORUM, state->turn, as_all_of(silent)) ||
           SUGGEST(error, "import", OPERAND("file", "")) || SUGGEST(error, "advance");
}

static bool wait_for_replays(const struct work *work, GError **error)
{
    const struct state *state = work->state;
    g_autoptr(GArray) held = replay_files_held(work->store);
    for (guint i = 0; i < held->len; i++) {
        const struct replay_file *file = REPLAY_FILE_AT(held, i);
        const struct battle *battle = board_battle(state, file->judgment.battle);
        if (file->judgment.holds_up && battle != NULL &&
            state->phase == calendar_last_phase(state, battle))
            return FAIL(error, STATUS_WAITING, MSG_WAITS_FOR_REPLAY, state->turn,
                        replay_label(file->id).text, battle->id) ||
                   SUGGEST(error, "show", OPERAND("id", replay_label(file->id).text));
    }
    return true;
}

/* The calendar would otherwise run on without the games that a restored backup lacks. */
static bool wait_for_lost_files(const struct work *work, GError **error)
{
    const struct state *state = work->state;
    bool decides = false;
    for (int32_t i = 0; i < state->battle_count; i++)
        decides |= state->phase == calendar_last_phase(state, &state->battles[i]);
    if (!decides || !calendar_has_schedule(state->setup))
        return true;
    g_autoptr(GPtrArray) lost = lost_files_list(work->store);
    g_autofree char *share = campaign_share_folder(work->campaign);
    g_autofree char *folder = g_build_filename(share, LOST_FOLDER, NULL);
    return lost->len == 0 || FAIL(error, STATUS_WAITING, MSG_WAITS_FOR_LOST, state->turn) ||
           SUGGEST(error, "submit", OPERAND("file", folder));
}

bool closing_is_clear(const struct work *work, GError **error)
{
    const struct state *state = work->state;
    if (!wait_for_lost_files(work, error) || !wait_for_replays(work, error))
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
    for (int32_t i = 0; i < state->battle_count && state->rules.unplayed == UNPLAYED_BLOCK; i++) {
        const struct battle *battle = &state->battles[i];
        if (battle->territory != NONE && !battle_lapses(state, battle))
            return FAIL(error, STATUS_WAITING, MSG_WAITS_FOR_BATTLE, state->turn, battle->id) ||
                   SUGGEST(error, "forfeit", OPERAND("battle", battle->id), OPTION("loser", ""),
                           OPTION("reason", ""));
    }
    return true;
}

static bool close_one(struct work *work, GError **error)
{
    const struct state *state = work->state;
    const int64_t scheduled = calendar_plan(state, state->phase).scheduled;
    if (state->phase == PHASE_BATTLES && !work->request->dry_run) {
        memo_set_number(work->store, TURN_ENDED_MEMO, campaign_now(work->campaign));
        if (!backup_before_turn_ends(work->campaign, state->turn, error))
            return false;
    }
    return work_decide(work,
                       &COMMAND(COMMAND_ADVANCE, .until = scheduled < work->now ? scheduled : 0),
                       error) &&
           judge_held_again(work);
}

bool closing_close(struct work *work, int64_t time, bool whole_deadline, GError **error)
{
    const bool both =
        whole_deadline && work->state->setup->schedule.joint && work->state->phase == PHASE_MOVES;
    work->now = time;
    return close_one(work, error) && (!both || close_one(work, error));
}

void closing_remark_deadlines(struct work *work)
{
    static const struct sentence *const MOVED[] = {
        [PHASE_MOVES] = &MSG_MOVES_MOVED,
        [PHASE_PURCHASES] = &MSG_PURCHASES_MOVED,
        [PHASE_BATTLES] = &MSG_BATTLES_MOVED,
    };
    const struct state *state = work->state;
    for (size_t phase = 0; phase < G_N_ELEMENTS(MOVED); phase++) {
        const struct deadline deadline = calendar_plan(state, (enum phase)phase);
        if (deadline.at > deadline.scheduled &&
            !(phase == state->phase && state->extended_until != 0))
            REMARK(work, *MOVED[phase], as_time(deadline.at, state->setup->timezone));
    }
}
