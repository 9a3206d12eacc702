#include "ledger/posts.h"

#include <string.h>

#include "base/when.h"
#include "game/calendar.h"
#include "ledger/closing.h"
#include "ledger/left_posts.h"
#include "ledger/repeats.h"
#include "ledger/timeline.h"
#include "message/sentences/actions.h"
#include "message/sentences/time.h"
#include "store/history.h"

enum {
    /* A forum's clock may be a little ahead of ours. */
    CLOCK_SLACK_S = 5 * MINUTE_S
};

/* Posts come by date, so what is loaded for one serves for those that follow. */
static const GPtrArray *entries_since(const struct work *work, struct reading *reading,
                                      const struct post *post)
{
    if (reading->recent == NULL)
        reading->recent = history_entries(
            work->store, history_turn_open_at(work->store, post->time), work->state->turn);
    return reading->recent;
}

static void show_edit(struct work *work, struct reading *reading, const struct post *post,
                      bool same_faction)
{
    if (same_faction && post->time != 0 && post->doubtful_orders == NULL) {
        struct post rest = *post;
        g_autoptr(GArray) lines = rest.orders =
            post_lines_not_run(work, entries_since(work, reading, post), post);
        if (lines->len > 0) {
            post_leave_to_gm(work, reading, &rest, ANSWER_EDITED, MESSAGE(MSG_EDIT_ADDS));
            return;
        }
    }
    g_autoptr(GString) shown = g_string_new(NULL);
    for (guint i = 0; i < post->orders->len; i++)
        g_string_append_printf(shown, "%s%s", i > 0 ? "; " : "",
                               g_array_index(post->orders, struct order_line, i).text);
    const char *faction =
        post->faction != NONE ? work->state->setup->factions[post->faction].id : "";
    post_answer(work, post, NULL, ANSWER_EDITED, MESSAGE(MSG_POST_EDITED, shown->str))->remedy =
        REMEDY("order", OPERAND("faction", faction), OPERAND("text", ""));
    if (reading->dismiss)
        post_mark_read(reading, post);
}

/* A player who mends a refused line, or adds the orders later, must not fare worse because the post
 * was read in between. */
static bool is_new_by_edit(const struct work *work, struct reading *reading,
                           const struct post *post, const char *digest)
{
    return calendar_has_schedule(work->state->setup) && post->edited_at != 0 &&
           post_was_fruitless(entries_since(work, reading, post), post, digest);
}

/* Deals with a post that has been read before, or that gives no orders. False for any other. */
static bool settle_plain(struct work *work, struct reading *reading, const struct post *post)
{
    int32_t faction = NONE;
    char digest[SHA256_HEX_BYTES];
    bool known = history_post(work->store, post->thread->topic, post->number, &faction, digest);
    if (known && faction != NONE &&
        (strcmp(digest, post->digest) != 0 ||
         (post->faction != NONE && post->faction != faction))) {
        known = post->faction != faction ||
                (post->number != reading->allowed && !is_new_by_edit(work, reading, post, digest));
        if (known)
            show_edit(work, reading, post, post->faction == faction);
    }
    /* A stranger's post gets another chance once an alias makes its author a commander. */
    if (post->is_repeat || (known && (faction != NONE || post->faction == NONE)))
        return true;
    const bool has_orders = (post->orders->len > 0 || post->doubtful_orders != NULL) &&
                            post->number >= reading->from_post;
    if (has_orders && post->faction != NONE)
        return false;
    post_mark_read(reading, post);
    if (has_orders)
        post_answer(work, post, NULL, ANSWER_NO_COMMAND, MESSAGE(MSG_UNKNOWN_AUTHOR, post->author))
            ->remedy = REMEDY("alias", OPERAND("name", ""), OPERAND("other", post->author));
    return true;
}

/* Deals with a post whose orders must not simply run. False for any other. */
static bool settle_doubtful(struct work *work, struct reading *reading, const struct post *post,
                            bool dated)
{
    g_autofree char *other = history_post_elsewhere(work->store, post->thread->topic, post->number,
                                                    post->faction, post->digest);
    if (post->number == reading->allowed)
        return false;
    /* A page's numbers are the forum's own, so there the same number means the same post. */
    if (other != NULL && post->thread->is_page)
        post_mark_read(reading, post);
    else if (other != NULL)
        post_leave_to_gm(work, reading, post, ANSWER_REPEAT, MESSAGE(MSG_READ_ELSEWHERE, other));
    else if (post->doubtful_orders != NULL)
        post_leave_to_gm(work, reading, post, ANSWER_DOUBTFUL, MESSAGE(MSG_QUOTE_IN_DOUBT));
    else if ((dated || post->thread->is_page) &&
             post_was_entered(work, entries_since(work, reading, post), post))
        post_leave_to_gm(work, reading, post, ANSWER_REPEAT, MESSAGE(MSG_ALREADY_ENTERED));
    else if (!dated && post->number < history_last_post(work->store, post->thread->topic))
        post_leave_to_gm(work, reading, post, ANSWER_EARLIER, MESSAGE(MSG_BEFORE_OTHERS));
    else
        return false;
    return true;
}

static void refuse_as_too_early(struct work *work, struct reading *reading, const struct post *post,
                                int64_t began_at)
{
    const char *zone = work->state->setup->timezone;
    post_mark_read(reading, post);
    for (guint i = 0; i < post->orders->len; i++)
        post_answer(work, post, &g_array_index(post->orders, struct order_line, i), ANSWER_REFUSED,
                    MESSAGE(MSG_BEFORE_CAMPAIGN, as_time(post_written_at(post), zone),
                            as_time(began_at, zone)));
}

/* Sorts the new posts with orders into those that count at their own time and those that count now.
 */
static bool sort_posts(struct work *work, struct reading *reading, const GPtrArray *posts,
                       GPtrArray *dated, GPtrArray *undated, GError **error)
{
    const struct state *state = work->state;
    const bool scheduled = calendar_has_schedule(state->setup);
    /* Forums date a post to the minute. */
    const int64_t began_at = history_began_at(work->store) / MINUTE_S * MINUTE_S;
    for (guint i = 0; i < posts->len; i++) {
        struct post *post = posts->pdata[i];
        const int64_t time = scheduled ? post_written_at(post) : 0;
        if (!post->is_repeat)
            left_post_forget(work->store, post);
        if (settle_plain(work, reading, post))
            continue;
        if (scheduled && post->date_fault == DATE_TWO_WAYS)
            return error_refuse(error, post_date_message(post));
        if (scheduled && post->date_fault == DATE_UNREADABLE)
            work_remark(work, message_then(post_date_message(post), MESSAGE(MSG_TAKEN_AS_UNDATED)));
        if (settle_doubtful(work, reading, post, time != 0))
            continue;
        /* A rewind breaks with the calendar: the posts of each undone turn run when that turn is
         * back, ahead of those written since. */
        const int32_t undone_turn = time != 0 && time < state->rewound_at
                                        ? history_turn_at(work->store, time, state->rewound_at)
                                        : NONE;
        post->counts_at = undone_turn == state->turn ? MAX(state->rewound_at, state->turn_opened_at)
                                                     : MIN(time, work->now);
        const bool is_future = time > work->now + CLOCK_SLACK_S;
        reading->has_future |= is_future;
        if (is_future)
            REMARK(work, MSG_POST_IN_FUTURE, post->number, as_time(time, state->setup->timezone));
        else if (undone_turn > state->turn)
            reading->unread_count++;
        else if (time == 0)
            g_ptr_array_add(undated, post);
        else if (time < began_at)
            refuse_as_too_early(work, reading, post, began_at);
        else
            g_ptr_array_add(dated, post);
    }
    g_ptr_array_sort(dated, posts_by_time);
    return true;
}

/* With undated posts, cron waits for an import after the deadline. */
static void note_import(const struct work *work, struct entry *posts_read)
{
    static const enum phase PHASES[] = {PHASE_MOVES, PHASE_PURCHASES};
    for (size_t i = 0; i < G_N_ELEMENTS(PHASES); i++) {
        const int64_t deadline = calendar_deadline(work->state, PHASES[i]);
        if (deadline != 0 && work->now >= deadline && work->state->imported_at < deadline) {
            entry_add(posts_read, EVENT(EVENT_THREAD_IMPORTED));
            return;
        }
    }
}

static void remark_unread(struct work *work, const struct reading *reading)
{
    g_autoptr(GError) wait = NULL;
    const struct state *state = work->state;
    if (reading->unread_count > 0)
        REMARK(work, MSG_POSTS_UNREAD, reading->unread_count);
    if (calendar_is_due(state, work->now) && !closing_is_clear(work, &wait)) {
        work_remark(work, error_message(wait));
        work_remark_remedy(work, error_details(wait)->remedies[0]);
    }
}

bool posts_take(struct work *work, struct reading *reading, const GPtrArray *posts,
                int64_t read_until, GError **error)
{
    g_autoptr(Entry) posts_read = reading->posts_read = work_entry(work, &COMMAND(COMMAND_NOTE));
    g_autoptr(GPtrArray) dated = g_ptr_array_new();
    g_autoptr(GPtrArray) undated = g_ptr_array_new();
    const bool sorted = sort_posts(work, reading, posts, dated, undated, error);
    g_clear_pointer(&reading->recent, g_ptr_array_unref);
    if (!sorted)
        return false;
    /* Those that count now come after what was written earlier, and before a deadline closes on
     * them. */
    int64_t dated_until = dated->len > 0 ? POST_AT(dated, dated->len - 1)->counts_at : 0;
    if (undated->len == 0)
        dated_until = MAX(dated_until, MIN(read_until, work->now));
    const bool scheduled = calendar_has_schedule(work->state->setup);
    if (scheduled && dated_until != 0 && !timeline_play(work, reading, dated, dated_until, error))
        return false;
    for (guint i = 0; i < undated->len; i++) {
        if (!post_play(work, reading, undated->pdata[i], false))
            return false;
    }
    /* One post that the GM allows says nothing of the rest of its source. */
    if (scheduled && reading->allowed == 0)
        sources_set_undated(work->store, read_until == 0 && dated->len == 0);
    if ((read_until == 0 || undated->len > 0) && reading->allowed == 0)
        note_import(work, posts_read);
    remark_unread(work, reading);
    reading->new_count = (int32_t)posts_read->events->len -
                         (events_find(posts_read->events, EVENT_THREAD_IMPORTED) != NULL);
    /* The newest entry must be one of the effects', even after history has been run again. */
    return (posts_read->events->len == 0 && !work->branched) ||
           work_append(work, g_steal_pointer(&posts_read));
}
