#include "ledger/late_arena.h"

#include "ledger/sources.h"
#include "ledger/timeline.h"
#include "message/sentences/time.h"
#include "store/history.h"

static bool arena_was_called_off(const struct work *work)
{
    g_autoptr(GArray) battles = history_battles(work->store, work->state->turn, work->state->turn);
    for (guint i = 0; i < battles->len; i++) {
        const struct battle_record *battle = &g_array_index(battles, struct battle_record, i);
        if (battle->territory == NONE && battle->status == BATTLE_CANCELLED)
            return true;
    }
    return false;
}

bool late_arena_try(struct work *work, const struct replay_file *file)
{
    const struct state *state = work->state;
    if (file->judgment.outcome != OUTCOME_REJECTED || state->phase == PHASE_MOVES ||
        file->started_at < state->turn_opened_at || file->started_at >= state->phase_opened_at ||
        !sources_are_dated(work->store, state->setup) || !arena_was_called_off(work))
        return true;
    struct work_mark *mark = work_mark(work);
    struct replay_file placed;
    int64_t time = 0;
    g_autoptr(GError) cause = NULL;
    const bool counts = timeline_hold_game(work, file, &time) &&
                        timeline_place_game(work, time, &cause) &&
                        history_replay_file(work->store, file->id, &placed) &&
                        placed.judgment.outcome == OUTCOME_COUNTED;
    work_end_mark(work, mark, counts);
    if (cause != NULL) {
        work_remark(work, message_then(MESSAGE(MSG_ARENA_NO_PLACE, replay_label(file->id).text),
                                       error_message(cause)));
        REMARK_REMEDY(work, "adjust", OPERAND("faction", ""), OPTION("credits", ""),
                      OPTION("reason", ""));
    }
    return !store_failed(work->store);
}
