#include "ledger/timeline.h"

#include "base/text.h"
#include "base/when.h"
#include "game/calendar.h"
#include "ledger/closing.h"
#include "ledger/differences.h"
#include "ledger/judging.h"
#include "ledger/rerun.h"
#include "message/sentences/rules.h"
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
    bool is_setting; /* an entry about the calendar or campaign.yaml, which no post can upset */
};

struct timeline {
    struct work *work;
    struct reading *reading;
    int64_t read_until;
    int32_t first_turn;
    GArray *past;    /* of struct dated: the journal's latest entries */
    GArray *games;   /* of struct dated, by time */
    GArray *held;    /* of struct replay_file, as they stood */
    GArray *battles; /* of struct battle_record, as they stood */
};

/* What is left to play in one attempt. */
struct run {
    const GPtrArray *posts;
    GArray *entries; /* of struct dated */
    guint post, entry, game;
    GArray *spared;      /* of int64_t: the held replays, whose old judgments are left behind */
    bool blocked;        /* a deadline could not close */
    bool closes_earlier; /* than the old entries did, so the calendar is worked out anew */
    bool upsets;         /* more than settings is run again */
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
            g_array_append_vals(games, (&(struct dated){file->id, .time = game_time(game, file)}),
                                1);
    }
    g_array_sort(games, by_time);
    return games;
}

/* The entries from `turn` on. Each counts when it was given, except that a result
 * counts when its game ended, and that what was given in an overdue phase belongs before its
 * closing. */
static GArray *date_past(const struct work *work, int32_t turn)
{
    g_autoptr(Entry) opener = journal_entry(work->store, journal_turn_opener(work->store, turn));
    g_autoptr(GPtrArray) entries = history_entries(work->store, turn, work->state->turn);
    GArray *past = g_array_new(FALSE, FALSE, sizeof(struct dated));
    int64_t time = opener != NULL ? opener->time : 0;
    for (guint i = 0; i < entries->len; i++) {
        const struct entry *entry = entries->pdata[i];
        const enum command_kind kind = entry->command.kind;
        const bool is_game = kind == COMMAND_RESULT && entry->command.cause == CAUSE_BATTLE &&
                             entry->command.until != 0;
        /* More time is given for the posts that were already written too. */
        const bool gives_time = kind == COMMAND_EXTEND || kind == COMMAND_PAUSE;
        if (!gives_time)
            time = is_game ? MAX(time, entry->command.until) : entry->time;
        const struct dated dated = {
            entry->id, time, gives_time || kind == COMMAND_RESUME || kind == COMMAND_CONFIGURE};
        if (entry->parent != 0)
            g_array_append_val(past, dated);
    }
    int64_t latest = calendar_is_due(work->state, work->now)
                         ? calendar_deadline(work->state, work->state->phase)
                         : INT64_MAX;
    for (guint i = past->len; i-- > 0;)
        latest = DATED(past, i)->time = MIN(latest, DATED(past, i)->time);
    return past;
}

static int64_t post_time_at(const GPtrArray *posts, guint index)
{
    return index < posts->len ? POST_AT(posts, index)->counts_at : INT64_MAX;
}

static bool has_post(const GPtrArray *posts, int64_t number)
{
    for (guint i = 0; i < posts->len; i++) {
        if (POST_AT(posts, i)->number == number)
            return true;
    }
    return false;
}

static bool is_backdated(const GArray *past, int64_t time)
{
    return past->len > 0 && time < DATED(past, past->len - 1)->time;
}

/* Goes back to before the first entry that counts later than `time`. */
static bool go_back(struct timeline *timeline, struct run *run, int64_t time, bool forced,
                    GError **error)
{
    struct work *work = timeline->work;
    const GArray *past = timeline->past;
    guint next = 0;
    while (DATED(past, next)->time <= time)
        next++;
    g_autoptr(Entry) first = journal_entry(work->store, DATED(past, next)->id);
    g_autoptr(GArray) ids = first != NULL ? rerun_prepare(work, first, forced, error) : NULL;
    if (ids == NULL || !work_branch_at(work, first->parent))
        return false;
    /* An entry that only judges a file or notes a post keeps its place behind the one before it. */
    for (guint i = 0; i < ids->len; i++) {
        const int64_t id = g_array_index(ids, int64_t, i);
        next += next + 1 < past->len && DATED(past, next + 1)->id == id;
        g_array_append_vals(run->entries, (&(struct dated){id, .time = DATED(past, next)->time}),
                            1);
        run->upsets |= !DATED(past, next)->is_setting;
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

/* Whether it is for a battle that is open only because its result, or its void, has yet to be run
 * again. Such a game is judged once that has been. */
static bool is_overtaken(const struct timeline *timeline, struct game *game,
                         const struct replay_file *file)
{
    const struct state *state = timeline->work->state;
    if (!game_read(game, state->setup))
        return false;
    g_autoptr(Match) match = game_match(game, state, file, NULL);
    for (guint i = 0; i < timeline->battles->len; i++) {
        const struct battle_record *battle =
            &g_array_index(timeline->battles, struct battle_record, i);
        if (g_str_equal(battle->id, match->judgment.battle))
            return battle->status == BATTLE_WON || game_is_before_void(game, file, battle);
    }
    return false;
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
    if (!in_past || !is_overtaken(timeline, copies, &file))
        return judge_again(work, copies, &file);
    work->to_judge.any = work->to_judge.everything = true;
    return true;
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

/* Under `close_early`, a late post may have closed the phase before its old closing comes. */
static bool play_entry(struct timeline *timeline, struct run *run, GError **error)
{
    struct work *work = timeline->work;
    struct dated *old = DATED(run->entries, run->entry++);
    g_autoptr(Entry) entry = journal_entry(work->store, old->id);
    if (entry != NULL && entry->command.kind == COMMAND_ADVANCE && run->closes_earlier &&
        (entry->turn != work->state->turn || entry->phase != work->state->phase))
        return true;
    work->now = MAX(work->now, old->time);
    return rerun_entries(work, &(GArray){(char *)&old->id, 1}, 0, run->spared, error);
}

/* One old entry, closing, game or post: whichever comes first. Sets `over` when nothing is left. */
static bool play_next(struct timeline *timeline, struct run *run, bool *over, GError **error)
{
    struct work *work = timeline->work;
    const int64_t post_at = post_time_at(run->posts, run->post);
    const int64_t game_at =
        run->game < timeline->games->len ? DATED(timeline->games, run->game)->time : INT64_MAX;
    const bool in_past = run->entry < run->entries->len;
    const int64_t entry_at = in_past ? DATED(run->entries, run->entry)->time : INT64_MAX;
    const int64_t next_at = MIN(MIN(post_at, game_at), entry_at);
    run->closes_earlier |=
        in_past && run->post > 0 && work->now < next_at && calendar_closes_early(work->state);
    bool closed = false;
    if ((!in_past || run->closes_earlier) &&
        !close_by(timeline, run, MIN(next_at, timeline->read_until), &closed, error))
        return false;
    *over = !closed && next_at == INT64_MAX;
    if (closed || *over)
        return true;
    if (entry_at == next_at)
        return play_entry(timeline, run, error);
    if (game_at < post_at)
        return play_game(timeline, run, in_past) && (in_past || judge_held_again(work));
    const struct post *post = run->posts->pdata[run->post++];
    /* A concession may be the very thing that the deadline waits for. */
    if (run->blocked && !post_only_concedes(work, post)) {
        timeline->reading->unread_from = MIN(timeline->reading->unread_from, post_at);
        timeline->reading->unread_count++;
        return true;
    }
    work->now = post_at;
    return post_play(work, timeline->reading, post, true) && (in_past || judge_held_again(work));
}

/* A concession that was put before a result, and covers its game, would have had that game held. */
static bool dispute_conceded_wins(struct work *work)
{
    const GPtrArray *entries = work->effects->entries;
    for (guint i = 0; i < entries->len; i++) {
        const struct entry *entry = entries->pdata[i];
        const struct event *conceded = events_find(entry->events, EVENT_BATTLE_CONCEDED);
        struct battle_record battle;
        if (conceded == NULL || !history_battle(work->store, conceded->battle, &battle) ||
            battle.winner != conceded->faction || battle.cause != CAUSE_BATTLE ||
            battle.game_started_at > entry->time + MINUTE_S)
            continue;
        const char *name = work->state->setup->factions[battle.winner].name;
        struct command dispute = COMMAND(COMMAND_DISPUTE, .faction = battle.winner,
                                         .message = MESSAGE(MSG_WINNER_CONCEDES, name, battle.id));
        TEXT_SET(dispute.battle, battle.id);
        work_decide(work, &dispute, NULL);
    }
    return !store_failed(work->store);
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
    const int64_t first_at = post_time_at(posts, 0);
    const bool goes_back = is_backdated(timeline->past, first_at);
    const bool forced = has_post(posts, timeline->reading->allowed);
    if (goes_back && !go_back(timeline, &run, first_at, forced, error))
        return false;
    work->now = goes_back || timeline->past->len == 0
                    ? work->state->phase_opened_at
                    : DATED(timeline->past, timeline->past->len - 1)->time;
    bool over = false;
    while (run.entry < entries->len) {
        if (!play_next(timeline, &run, &over, error))
            return false;
    }
    for (guint i = 0; i < work->overturned->len && !forced; i++) {
        if (!has_post(posts, g_array_index(work->overturned, int64_t, i)))
            return REFUSE(error, MSG_WOULD_UNDO);
    }
    if (run.upsets)
        differences_remark(work, before, MESSAGE(MSG_PUT_IN_PLACE));
    if (!past_only && !((!goes_back || dispute_conceded_wins(work)) && judge_held_again(work)))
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

/* `fitting` with `count` of `posts`, from index `from` on, if history has room for them; or NULL.
 */
static GPtrArray *fit_more(struct timeline *timeline, GPtrArray *fitting, const GPtrArray *posts,
                           guint from, guint count, GError **cause)
{
    g_autoptr(GPtrArray) more = g_ptr_array_copy(fitting, NULL, NULL);
    for (guint i = from; i < from + count; i++)
        g_ptr_array_add(more, posts->pdata[i]);
    g_ptr_array_sort(more, posts_by_time);
    const bool fits = !is_backdated(timeline->past, post_time_at(posts, from)) ||
                      try_posts(timeline, more, true, cause);
    return fits ? g_steal_pointer(&more) : NULL;
}

/* Adds those of `posts` that history has room for, and leaves the others to the GM. Each trial runs
 * history again, so they are tried many at a time, and fewer around one that does not fit. */
static void keep_fitting(struct timeline *timeline, GPtrArray **fitting, const GPtrArray *posts)
{
    for (guint from = 0, count = posts->len; from < posts->len;) {
        g_autoptr(GError) cause = NULL;
        count = MIN(count, posts->len - from);
        GPtrArray *more = fit_more(timeline, *fitting, posts, from, count, &cause);
        if (more != NULL) {
            g_ptr_array_unref(*fitting);
            *fitting = more;
            from += count;
            count *= 2;
        } else if (count > 1) {
            count /= 2;
        } else if (cause == NULL) {
            return;
        } else {
            post_leave_to_gm(timeline->work, timeline->reading, posts->pdata[from++],
                             ANSWER_EARLIER,
                             message_then(MESSAGE(MSG_NO_PLACE), error_message(cause)));
        }
    }
}

/* Only the post that the GM allows may undo what has counted, so the others are tried without it.
 */
static bool play_what_fits(struct timeline *timeline, const GPtrArray *posts, GError **error)
{
    g_autoptr(GPtrArray) allowed = g_ptr_array_new();
    g_autoptr(GPtrArray) others = g_ptr_array_new();
    for (guint i = 0; i < posts->len; i++)
        g_ptr_array_add(POST_AT(posts, i)->number == timeline->reading->allowed ? allowed : others,
                        posts->pdata[i]);
    if (allowed->len == 0 && try_posts(timeline, posts, false, NULL))
        return true;
    g_autoptr(GPtrArray) fitting = g_ptr_array_new();
    keep_fitting(timeline, &fitting, others);
    keep_fitting(timeline, &fitting, allowed);
    return try_posts(timeline, fitting, false, error);
}

/* A move that turns up late may begin the battle for want of which a game was rejected. */
static void hold_rejected_games(struct work *work, int64_t since)
{
    const struct judgment waits =
        judgment_make(OUTCOME_HELD, REASON_NO_BATTLE_YET, "", MESSAGE(MSG_GAME_AHEAD));
    g_autoptr(GArray) files = replay_files_without_battle(work->store, since);
    for (guint i = 0; i < files->len; i++) {
        const struct replay_file *file = REPLAY_FILE_AT(files, i);
        g_autoptr(Game) game = game_find(work->store, file->game_key);
        if (file->judgment.reason == REASON_NO_BATTLE && game_read(game, work->state->setup) &&
            match_may_come(work->state, game->replays->pdata[0]))
            judge_as(work, file, &waits);
    }
}

bool timeline_play(struct work *work, struct reading *reading, const GPtrArray *posts,
                   int64_t read_until, GError **error)
{
    read_until = MAX(read_until, source_read_until(work->store, reading->source));
    source_set_read_until(work->store, reading->source, read_until);
    reading->unread_from = INT64_MAX;
    const int64_t now = work->now;
    const int64_t first_at = post_time_at(posts, 0);
    const int32_t turn = history_turn_open_at(work->store, MIN(first_at, now));
    g_autoptr(GArray) past = date_past(work, turn);
    if (is_backdated(past, first_at) && work->state->phase_opened_at > first_at)
        hold_rejected_games(work, first_at);
    g_autoptr(GArray) held = replay_files_held(work->store);
    g_autoptr(GArray) games = date_games(work, held);
    g_autoptr(GArray) battles = history_battles(work->store, turn, work->state->turn);
    g_autoptr(GHashTable) games_to_come = work->games_to_come =
        g_hash_table_new(g_int64_hash, g_int64_equal);
    g_autoptr(GArray) overturned = work->overturned = g_array_new(FALSE, FALSE, sizeof(int64_t));
    struct timeline timeline = {work, reading, read_until, work->state->turn,
                                past, games,   held,       battles};
    const bool done = play_what_fits(&timeline, posts, error);
    work->games_to_come = NULL;
    work->overturned = NULL;
    work->now = now;
    if (reading->unread_count > 0)
        source_set_read_until(work->store, reading->source, MIN(read_until, reading->unread_from));
    return done;
}
