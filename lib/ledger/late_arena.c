#include "ledger/late_arena.h"

#include "base/text.h"
#include "game/calendar.h"
#include "ledger/judging.h"
#include "ledger/rerun.h"
#include "message/sentences/ledger.h"
#include "message/sentences/time.h"
#include "referee/map_fit.h"
#include "store/history.h"

static bool find_called_off(const struct work *work, struct battle_record *arena)
{
    g_autoptr(GArray) battles = history_battles(work->store, work->state->turn, work->state->turn);
    for (guint i = 0; i < battles->len; i++) {
        *arena = g_array_index(battles, struct battle_record, i);
        if (arena->territory == NONE && arena->status == BATTLE_CANCELLED)
            return true;
    }
    return false;
}

/* Of struct replay_file: those on its map that began while it was open, the earliest first. Empty
 * unless one of them is new. */
static GArray *late_files(const struct work *work, const struct battle_record *arena)
{
    const struct state *state = work->state;
    g_autoptr(Entry) closing = journal_entry(work->store, arena->entry);
    struct map map = {.slots = g_ascii_digit_value(arena->map[1])};
    TEXT_SET(map.name, arena->map);
    GArray *files = replay_files_without_battle(
        work->store, arena->began_at - state->setup->replays.clock_slack_s);
    bool any_new = false;
    for (guint i = files->len; i-- > 0;) {
        const struct replay_file *file = REPLAY_FILE_AT(files, i);
        g_autoptr(Game) game = game_find(work->store, file->game_key);
        if (closing != NULL && file->started_at < closing->time && game_read(game, state->setup) &&
            match_may_come(state, game->replays->pdata[0]) &&
            map_fit(state, game->replays->pdata[0], &map) != MAP_OTHER)
            any_new |= file->judgment.reason != REASON_SUPERSEDED;
        else
            g_array_remove_index(files, i);
    }
    return g_array_set_size(files, any_new ? files->len : 0);
}

/* Leaves each file with the judgment that it would have had. False unless one counts. */
static bool judge_in_time(struct work *work, const void *arguments, GError **error G_GNUC_UNUSED)
{
    const GArray *files = arguments;
    bool counts = false;
    for (guint i = 0; i < files->len; i++) {
        struct replay_file *file = REPLAY_FILE_AT(files, i);
        g_autoptr(Game) game = game_find(work->store, file->game_key);
        if (!history_replay_file(work->store, file->id, file) || !judge_again(work, game, file) ||
            !history_replay_file(work->store, file->id, file))
            return false;
        counts |= file->judgment.outcome == OUTCOME_COUNTED;
    }
    return counts;
}

static bool put_in_place(struct work *work, const struct battle_record *arena, const GArray *files)
{
    g_autoptr(GArray) spared = g_array_new(FALSE, FALSE, sizeof(int64_t));
    for (guint i = 0; i < files->len; i++)
        g_array_append_val(spared, REPLAY_FILE_AT(files, i)->id);
    struct work_mark *mark = work_mark(work);
    g_autoptr(GArray) overturned = work->overturned = g_array_new(FALSE, FALSE, sizeof(int64_t));
    const bool counts = rerun_with_step(work, arena->entry, judge_in_time, files, spared, NULL) &&
                        overturned->len == 0;
    work->overturned = NULL;
    work_end_mark(work, mark, counts);
    return counts;
}

/* From what `file` would have been judged in time. */
static struct judgment too_late(const struct battle_record *arena, const struct replay_file *file)
{
    const struct judgment *in_time = &file->judgment;
    if (in_time->outcome == OUTCOME_REJECTED && g_str_equal(in_time->battle, arena->id))
        return *in_time;
    struct judgment judgment = judgment_make(OUTCOME_REJECTED, REASON_SUPERSEDED, arena->id,
                                             MESSAGE(MSG_ARENA_NO_PLACE, arena->id));
    if (in_time->outcome == OUTCOME_COUNTED)
        judgment.message = message_then(judgment.message, MESSAGE(MSG_WOULD_UNDO));
    judgment.remedy = in_time->remedy;
    if (!g_str_equal(judgment.remedy.action, "accept"))
        judgment.remedy =
            REMEDY("accept", OPERAND("replay", replay_label(file->id).text),
                   OPTION("battle", arena->id), OPTION("winner", ""), OPTION("reason", ""));
    return judgment;
}

bool late_arena_judge(struct work *work)
{
    struct battle_record arena;
    if (!calendar_has_schedule(work->state->setup) || !find_called_off(work, &arena))
        return true;
    g_autoptr(GArray) files = late_files(work, &arena);
    if (files->len == 0 ||
        (!work->more_to_read && arena.voided_at == 0 && put_in_place(work, &arena, files)))
        return true;
    for (guint i = 0; i < files->len; i++) {
        struct replay_file present;
        const struct judgment judgment =
            work->more_to_read
                ? judgment_make(OUTCOME_HELD, REASON_MORE_TO_READ, "", MESSAGE(MSG_MORE_TO_READ))
                : too_late(&arena, REPLAY_FILE_AT(files, i));
        if (!history_replay_file(work->store, REPLAY_FILE_AT(files, i)->id, &present) ||
            !judge_as(work, &present, &judgment))
            return false;
    }
    return true;
}
