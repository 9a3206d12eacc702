#include "ledger/late_arena.h"

#include "ledger/judging.h"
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
    g_autoptr(Game) game = game_find(work->store, file->game_key);
    if (!game_read(game, state->setup) || !match_may_come(state, game->replays->pdata[0]))
        return true;
    const struct judgment waits =
        judgment_make(OUTCOME_HELD, REASON_NO_BATTLE_YET, "", MESSAGE(MSG_GAME_AHEAD));
    struct work_mark *mark = work_mark(work);
    struct replay_file placed;
    const bool counts = judge_as(work, file, &waits) &&
                        timeline_place_game(work, game_time(game, file), NULL) &&
                        history_replay_file(work->store, file->id, &placed) &&
                        placed.judgment.outcome == OUTCOME_COUNTED;
    work_end_mark(work, mark, counts);
    return !store_failed(work->store);
}
