/* Which rejected replays a change calls to be judged again. */
#include "game/board.h"
#include "ledger/judging.h"
#include "store/history.h"

/* Of struct replay_file: those that no open battle fitted, and that may have begun at `since`. */
static GArray *rejected_since(const struct work *work, int64_t since)
{
    return replay_files_without_battle(work->store,
                                       since - work->state->setup->replays.clock_slack_s);
}

/* NULL if it cannot be read, or if another file or a ruling speaks for it. */
static struct game *game_of(const struct work *work, const struct replay_file *file)
{
    g_autoptr(Game) game = game_find(work->store, file->game_key);
    const bool is_spoken_for = game_file(game, OUTCOME_HELD) != NULL ||
                               game_file(game, OUTCOME_COUNTED) != NULL ||
                               game_ruled_out(game) != NULL;
    return !is_spoken_for && game_read(game, work->state->setup) ? g_steal_pointer(&game) : NULL;
}

/* A battle may begin in the past, by a dated post, a late result or a strike. */
static bool judge_for_battle(struct work *work, const struct battle *opened)
{
    g_autoptr(GArray) files = rejected_since(work, opened->began_at);
    for (guint i = 0; i < files->len; i++) {
        const struct replay_file *file = REPLAY_FILE_AT(files, i);
        g_autoptr(Game) game = game_of(work, file);
        g_autoptr(Match) match = game != NULL ? game_match(game, work->state, file, NULL) : NULL;
        if (match != NULL && g_str_equal(match->judgment.battle, opened->id) &&
            !judge_again(work, game, file))
            return false;
    }
    return true;
}

/* A new name or edition may show that a game came before the one that counted, in this turn or the
 * last. The GM has already ruled on any that showed so before. */
static bool dispute_with_first_games(struct work *work)
{
    const struct state *state = work->state;
    g_autoptr(GArray) battles = history_battles(work->store, state->turn - 1, state->turn);
    if (battles->len == 0)
        return true;
    g_autoptr(GArray) files =
        rejected_since(work, g_array_index(battles, struct battle_record, 0).began_at);
    for (guint i = 0; i < files->len; i++) {
        const struct replay_file *file = REPLAY_FILE_AT(files, i);
        g_autoptr(Game) game = game_of(work, file);
        g_autoptr(Match) now = game != NULL ? game_match(game, state, file, NULL) : NULL;
        if (now == NULL || now->judgment.reason != REASON_PLAYED_FIRST)
            continue;
        g_autoptr(Match) before = game_match(game, work->effects->before, file, NULL);
        if (before->judgment.reason != REASON_PLAYED_FIRST &&
            !judge_as_disputing(work, file, &now->judgment))
            return false;
    }
    return true;
}

bool judge_rejected_again(struct work *work)
{
    const struct state *before = work->effects->before;
    /* A copy, since a game that counts takes its battle out of the state. */
    g_autoptr(State) after = state_copy(work->state);
    for (int32_t i = 0; i < after->battle_count; i++) {
        if (board_battle(before, after->battles[i].id) == NULL &&
            !judge_for_battle(work, &after->battles[i]))
            return false;
    }
    const bool knows_more = after->setup != before->setup ||
                            after->alias_count > before->alias_count ||
                            after->pin_count > before->pin_count;
    return (work->branched || !knows_more || dispute_with_first_games(work)) &&
           judge_held_again(work);
}
