#include "ledger/timeline.h"

#include "game/calendar.h"
#include "ledger/closing.h"
#include "ledger/differences.h"
#include "ledger/judging.h"
#include "ledger/rerun.h"
#include "message/sentences/time.h"
#include "store/history.h"

enum {
    /* More turns than this in one run mean a wrong date, not a long holiday. */
    TURNS_AT_ONCE_MAX = 30
};

/* An old entry, or a held replay. */
struct dated {
    int64_t id;
    int64_t time;
};

struct timeline {
    struct work *work;
    struct reading *reading;
    int64_t read_until;
    int32_t first_turn;
    GArray *
        past; /* of struct dated: the journal's latest entries, with the times that they count at */
    GArray *games; /* of struct dated, by time */
    GArray *held;  /* of struct replay_file, as they stood */
};

/* What is left to play in one attempt. */
struct run {
    const GPtrArray *posts;
    GArray *entries; /* of struct dated */
    guint post, entry, game;
    GArray *spared; /* of int64_t: the held replays, whose old judgments are left behind */
    bool blocked;   /* a deadline could not close */
};

#define DATED(array, index) (&g_array_index(array, struct dated, index))

static int by_time(const void *one, const void *other)
{
    const struct dated *a = one;
    const struct dated *b = other;
    return (a->time > b->time) - (a->time < b->time);
}

static GArray *date_games(const struct work *work, const GArray *held)
{
    GArray *games = g_array_new(FALSE, FALSE, sizeof(struct dated));
    for (guint i = 0; i < held->len; i++) {
        const struct replay_file *file = REPLAY_FILE_AT(held, i);
        if (file->judgment.reason == REASON_TOO_OLD || file->judgment.reason == REASON_MORE_TO_READ)
            continue;
        g_autoptr(Game) game = game_find(work->store, file->game_key);
        if (game_read(game, work->state->setup))
            g_array_append_vals(games, (&(struct dated){file->id, game_time(game, file)}), 1);
    }
    g_array_sort(games, by_time);
    return games;
}

/* The entries from the turn of `since` on. Each counts when it was given, except that a result
 * counts when its game ended, and that what was given in an overdue phase belongs before its
 * closing. */
static GArray *date_past(const struct work *work, int64_t since)
{
    int32_t turn = work->state->turn;
    int64_t opened_at = work->state->turn_opened_at;
    while (opened_at > since && turn > history_first_turn(work->store)) {
        g_autoptr(Entry) opener =
            journal_entry(work->store, journal_turn_opener(work->store, --turn));
        opened_at = opener != NULL ? opener->time : 0;
    }
    g_autoptr(GPtrArray) entries = history_entries(work->store, turn, work->state->turn);
    GArray *past = g_array_new(FALSE, FALSE, sizeof(struct dated));
    int64_t time = opened_at;
    for (guint i = 0; i < entries->len; i++) {
        const struct entry *entry = entries->pdata[i];
        const bool is_game = entry->command.kind == COMMAND_RESULT &&
                             entry->command.cause == CAUSE_BATTLE && entry->command.until != 0;
        /* More time is given for the posts that were already written too. */
        if (entry->command.kind != COMMAND_EXTEND && entry->command.kind != COMMAND_PAUSE)
            time = is_game ? MAX(time, entry->command.until) : entry->time;
        if (entry->parent != 0)
            g_array_append_vals(past, (&(struct dated){entry->id, time}), 1);
    }
    int64_t latest = calendar_is_due(work->state, work->now)
                         ? calendar_deadline(work->state, work->state->phase)
                         : INT64_MAX;
    for (guint i = past->len; i-- > 0;)
        latest = DATED(past, i)->time = MIN(latest, DATED(past, i)->time);
    return past;
}

static int64_t post_time_at(const struct timeline *timeline, const GPtrArray *posts, guint index)
{
    return index < posts->len ? post_time(timeline->reading, posts->pdata[index]) : INT64_MAX;
}

static bool is_backdated(const struct timeline *timeline, int64_t time)
{
    return timeline->past->len > 0 && time < DATED(timeline->past, timeline->past->len - 1)->time;
}

/* Goes back to before the first entry that counts later than the first post. */
static bool go_back(struct timeline *timeline, struct run *run, GError **error)
{
    struct work *work = timeline->work;
    const GArray *past = timeline->past;
    guint next = 0;
    while (DATED(past, next)->time <= post_time_at(timeline, run->posts, 0))
        next++;
    g_autoptr(Entry) first = journal_entry(work->store, DATED(past, next)->id);
    g_autoptr(GArray) ids =
        first != NULL ? rerun_prepare(work, first, timeline->reading->allowed != 0, error) : NULL;
    if (ids == NULL || !work_branch_at(work, first->parent))
        return false;
    /* An entry that only judges a file or notes a post keeps its place behind the one before it. */
    for (guint i = 0; i < ids->len; i++) {
        const int64_t id = g_array_index(ids, int64_t, i);
        next += next + 1 < past->len && DATED(past, next + 1)->id == id;
        g_array_append_vals(run->entries, (&(struct dated){id, DATED(past, next)->time}), 1);
    }
    g_autoptr(Entry) still_held = work_referee_entry(work, &COMMAND(COMMAND_NOTE));
    for (guint i = 0; i < timeline->games->len; i++) {
        for (guint j = 0; j < timeline->held->len; j++) {
            const struct replay_file *file = REPLAY_FILE_AT(timeline->held, j);
            if (file->id != DATED(timeline->games, i)->id ||
                file->judgment.reason != REASON_NO_BATTLE_YET)
                continue;
            g_array_append_val(run->spared, file->id);
            entry_add(still_held, event_of_judgment(file, &file->judgment));
        }
    }
    return still_held->events->len == 0 || work_append_again(work, still_held);
}

/* While history runs again, only a game that waited for it is judged anew. */
static bool play_game(struct timeline *timeline, struct run *run, bool in_past)
{
    struct work *work = timeline->work;
    const struct dated *game = DATED(timeline->games, run->game++);
    struct replay_file file;
    g_hash_table_remove(work->games_to_come, &game->id);
    work->now = MAX(work->now, game->time);
    if (!history_replay_file(work->store, game->id, &file) ||
        file.judgment.outcome != OUTCOME_HELD ||
        (in_past && file.judgment.reason != REASON_NO_BATTLE_YET))
        return true;
    g_autoptr(Game) copies = game_find(work->store, file.game_key);
    return judge_again(work, copies, &file);
}

/* Closes the present phase if its time had come by `time`. Sets `closed` if it did. */
static bool close_by(struct timeline *timeline, struct run *run, int64_t time, bool *closed,
                     GError **error)
{
    struct work *work = timeline->work;
    const struct state *state = work->state;
    const int64_t deadline = calendar_deadline(state, state->phase);
    const bool due = calendar_is_due(state, time);
    const bool early = calendar_closes_early(state) && !calendar_is_due(state, work->now);
    const int64_t read_until =
        (state->phase == PHASE_BATTLES ? sources_followed_until : sources_read_until)(work->store,
                                                                                      state->setup);
    *closed = (early || (due && read_until >= deadline)) && closing_is_clear(work, NULL);
    run->blocked = due && !*closed;
    if (*closed && state->turn - timeline->first_turn >= TURNS_AT_ONCE_MAX)
        return REFUSE(error, MSG_TOO_MANY_TURNS, TURNS_AT_ONCE_MAX) ||
               SUGGEST(error, "extend", OPERAND("duration", ""));
    return !*closed || closing_close(work, early ? work->now : deadline, true, error);
}

/* One old entry, closing, game or post: whichever comes first. Sets `over` when nothing is left. */
static bool play_next(struct timeline *timeline, struct run *run, bool *over, GError **error)
{
    struct work *work = timeline->work;
    const int64_t post_at = post_time_at(timeline, run->posts, run->post);
    const int64_t game_at =
        run->game < timeline->games->len ? DATED(timeline->games, run->game)->time : INT64_MAX;
    const bool in_past = run->entry < run->entries->len;
    if (in_past && DATED(run->entries, run->entry)->time <= MIN(post_at, game_at)) {
        struct dated *old = DATED(run->entries, run->entry++);
        work->now = MAX(work->now, old->time);
        return rerun_entries(work, &(GArray){(char *)&old->id, 1}, 0, run->spared, error);
    }
    bool closed = false;
    if (!in_past &&
        !close_by(timeline, run, MIN(MIN(post_at, game_at), timeline->read_until), &closed, error))
        return false;
    *over = !closed && MIN(post_at, game_at) == INT64_MAX;
    if (closed || *over)
        return true;
    if (game_at < post_at)
        return play_game(timeline, run, in_past) && (in_past || judge_held_again(work));
    const struct post *post = run->posts->pdata[run->post++];
    /* A concession may be the very thing that the deadline waits for. */
    if (run->blocked && !post_only_concedes(work->state, post)) {
        timeline->reading->unread_from = MIN(timeline->reading->unread_from, post_at);
        timeline->reading->unread_count++;
        return true;
    }
    work->now = post_at;
    return post_play(work, timeline->reading, post, true) && (in_past || judge_held_again(work));
}

static bool was_given_before(const GPtrArray *posts, int64_t number)
{
    for (guint i = 0; i < posts->len; i++) {
        if (((const struct post *)posts->pdata[i])->number == number)
            return false;
    }
    return true;
}

static void remark_differences(struct work *work, const struct state *before)
{
    g_autoptr(GArray) differences = state_differences(before, work->state);
    if (differences->len > 0)
        REMARK(work, MSG_PUT_IN_PLACE);
    for (guint i = 0; i < differences->len; i++)
        work_remark(work, g_array_index(differences, struct message, i));
}

/* With `past_only`, it stops once history has been run again. Refuses if that undoes what has
 * counted. */
static bool attempt(struct timeline *timeline, const GPtrArray *posts, bool past_only,
                    GError **error)
{
    struct work *work = timeline->work;
    g_autoptr(GArray) entries = g_array_new(FALSE, FALSE, sizeof(struct dated));
    g_autoptr(GArray) spared = g_array_new(FALSE, FALSE, sizeof(int64_t));
    g_autoptr(State) before = state_copy(work->state);
    struct run run = {posts, entries, .spared = spared};
    for (guint i = 0; i < timeline->games->len; i++)
        g_hash_table_add(work->games_to_come, &DATED(timeline->games, i)->id);
    g_array_set_size(work->overturned, 0);
    const bool goes_back = is_backdated(timeline, post_time_at(timeline, posts, 0));
    if (goes_back && !go_back(timeline, &run, error))
        return false;
    work->now = goes_back || timeline->past->len == 0
                    ? work->state->phase_opened_at
                    : DATED(timeline->past, timeline->past->len - 1)->time;
    bool over = false;
    while (run.entry < entries->len) {
        if (!play_next(timeline, &run, &over, error))
            return false;
    }
    for (guint i = 0; i < work->overturned->len && timeline->reading->allowed == 0; i++) {
        if (was_given_before(posts, g_array_index(work->overturned, int64_t, i)))
            return REFUSE(error, MSG_WOULD_UNDO);
    }
    if (goes_back)
        remark_differences(work, before);
    if (!past_only && !judge_held_again(work))
        return false;
    while (!past_only && !over) {
        if (!play_next(timeline, &run, &over, error))
            return false;
    }
    return true;
}

/* Undoes all but a whole attempt that succeeds. */
static bool try_posts(struct timeline *timeline, const GPtrArray *posts, bool past_only,
                      GError **error)
{
    struct reading *reading = timeline->reading;
    const struct reading as_it_was = *reading;
    const guint marked = reading->posts_read->events->len;
    struct work_mark *mark = work_mark(timeline->work);
    const bool done = attempt(timeline, posts, past_only, error);
    work_end_mark(timeline->work, mark, done && !past_only);
    if (!done || past_only) {
        *reading = as_it_was;
        g_array_set_size(reading->posts_read->events, marked);
    }
    return done;
}

/* Leaves to the GM each earlier post that history has no room for. */
static GPtrArray *posts_that_fit(struct timeline *timeline, const GPtrArray *posts)
{
    GPtrArray *fitting = g_ptr_array_new();
    for (guint i = 0; i < posts->len; i++) {
        g_autoptr(GError) cause = NULL;
        g_ptr_array_add(fitting, posts->pdata[i]);
        if (!is_backdated(timeline, post_time_at(timeline, posts, i)) ||
            try_posts(timeline, fitting, true, &cause))
            continue;
        g_ptr_array_remove_index(fitting, fitting->len - 1);
        if (cause != NULL)
            post_leave_to_gm(timeline->work, timeline->reading, posts->pdata[i], ANSWER_EARLIER,
                             message_then(MESSAGE(MSG_NO_PLACE), error_message(cause)));
    }
    return fitting;
}

bool timeline_play(struct work *work, struct reading *reading, const GPtrArray *posts,
                   int64_t read_until, GError **error)
{
    const int64_t now = work->now;
    read_until = MAX(read_until, source_read_until(work->store, reading->source));
    source_set_read_until(work->store, reading->source, read_until);
    g_autoptr(GArray) held = replay_files_held(work->store);
    g_autoptr(GArray) games = date_games(work, held);
    g_autoptr(GArray) past =
        date_past(work, posts->len > 0 ? post_time(reading, posts->pdata[0]) : now);
    g_autoptr(GHashTable) games_to_come = work->games_to_come =
        g_hash_table_new(g_int64_hash, g_int64_equal);
    g_autoptr(GArray) overturned = work->overturned = g_array_new(FALSE, FALSE, sizeof(int64_t));
    struct timeline timeline = {work, reading, read_until, work->state->turn, past, games, held};
    reading->unread_from = INT64_MAX;
    g_autoptr(GError) first_try = NULL;
    bool done = try_posts(&timeline, posts, false, &first_try);
    if (!done) {
        g_autoptr(GPtrArray) fitting = posts_that_fit(&timeline, posts);
        done = try_posts(&timeline, fitting, false, error);
    }
    if (reading->unread_count > 0)
        source_set_read_until(work->store, reading->source, MIN(read_until, reading->unread_from));
    work->games_to_come = NULL;
    work->overturned = NULL;
    work->now = now;
    return done;
}
