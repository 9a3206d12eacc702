/* `import`: saved pages and pasted threads. */
#include "base/saved_text.h"
#include "base/text.h"
#include "base/times.h"
#include "game/calendar.h"
#include "ledger/closing.h"
#include "ledger/posts.h"
#include "ledger/reported.h"
#include "ledger/steps.h"
#include "message/sentences/actions.h"
#include "message/sentences/time.h"
#include "store/history.h"
#include "store/memos.h"

static bool suggest_encodings(const struct argument *file, GError **error)
{
    g_autofree char *as_utf8 = saved_text(file->text, file->bytes, NULL, NULL);
    const struct remedy_argument again = OPERAND("file", "");
    return as_utf8 == NULL && (SUGGEST(error, "import", again, OPTION("encoding", "CP1252")) ||
                               SUGGEST(error, "import", again, OPTION("encoding", "UTF-16")));
}

static bool read_files(const struct work *work, const struct argument *arguments,
                       GPtrArray *threads, GError **error)
{
    const struct argument *named = argument(arguments, "thread");
    g_autofree char *topic = text_fold(named->given ? named->text : "main");
    if (topic[0] == '\0' || strlen(topic) >= NAME_BYTES)
        return REFUSE(error, MSG_BAD_THREAD_NAME, NAME_BYTES - 1);
    const char *zone = work->state->setup->timezone;
    const char *typed = argument_text(arguments, "saved-at");
    int64_t saved_at = 0;
    if (typed != NULL && !date_time_parse(typed, zone, &saved_at, error))
        return false;
    for (const struct argument *file = argument(arguments, "file"); file->given;
         file = argument(file + 1, "file")) {
        const int64_t own_date = file->time != 0 ? MIN(file->time, work->now) : work->now;
        struct thread *thread =
            thread_read(&(struct thread_file){file->text, file->bytes, zone,
                                              typed != NULL ? saved_at : own_date,
                                              argument_text(arguments, "encoding"), .topic = topic,
                                              .state = work->state},
                        error);
        if (thread == NULL)
            return suggest_encodings(file, error);
        g_ptr_array_add(threads, thread);
    }
    return true;
}

static int by_place(const void *one, const void *other)
{
    const struct thread *a = *(const struct thread *const *)one;
    const struct thread *b = *(const struct thread *const *)other;
    return (a->offset > b->offset) - (a->offset < b->offset);
}

static int64_t first_date(const struct thread *page)
{
    for (guint i = 0; i < page->posts->len; i++) {
        const struct post *post = &g_array_index(page->posts, struct post, i);
        if (!post->is_repeat)
            return post->time;
    }
    return 0;
}

/* A page that was left out would have its orders pass for unwritten. The ledger remembers how many
 * posts of each topic it has seen, and a later page must not start beyond that. */
static bool check_no_gap(struct work *work, GPtrArray *threads, bool go_on, GError **error)
{
    g_ptr_array_sort(threads, by_place);
    for (guint i = 0; i < threads->len; i++) {
        const struct thread *page = threads->pdata[i];
        g_autofree char *memo = g_strconcat("posts_seen:", page->topic, NULL);
        const int64_t seen = memo_number(work->store, memo);
        if (!page->is_page)
            continue;
        if (page->offset > seen && !go_on &&
            (seen != 0 || first_date(page) > history_began_at(work->store)))
            return REFUSE(error, MSG_PAGE_MISSING, page->name, page->offset - seen) ||
                   SUGGEST(error, "import", OPERAND("file", ""), SWITCH("dismiss"));
        memo_set_number(work->store, memo, MAX(seen, page->end));
    }
    return true;
}

static int64_t last_date(const struct thread *thread)
{
    int64_t last = 0;
    for (guint i = 0; i < thread->posts->len; i++)
        last = MAX(last, g_array_index(thread->posts, struct post, i).time);
    return last;
}

/* A topic is read up to when its last page was saved or, without that page, up to its last post.
 * 0 if no post has a date. */
static int64_t covered_until(struct work *work, const GPtrArray *threads)
{
    const struct thread *newest = NULL;
    int64_t until = 0;
    for (guint i = 0; i < threads->len; i++) {
        const struct thread *thread = threads->pdata[i];
        const int64_t last = last_date(thread);
        const int64_t own =
            last == 0 || thread->next_url != NULL ? last : MAX(last, thread->saved_at);
        newest = own > until ? thread : newest;
        until = MAX(until, own);
    }
    if (newest != NULL && newest->next_url != NULL &&
        until > source_read_until(work->store, SOURCE_FORUM))
        REMARK(work, MSG_NOT_LAST_PAGE, newest->name);
    return until;
}

/* Only for a file that has something new, or the GM would read them again every week. */
static void pass_notes_on(struct work *work, const struct thread *thread)
{
    int32_t faction = NONE;
    char digest[SHA256_HEX_BYTES];
    const guint count = thread->posts->len;
    if (thread->notes->len == 0 ||
        (count > 0 && history_post(work->store, thread->topic,
                                   g_array_index(thread->posts, struct post, count - 1).number,
                                   &faction, digest)))
        return;
    for (guint i = 0; i < thread->notes->len; i++)
        work_remark(work, g_array_index(thread->notes, struct message, i));
}

static int by_number(const void *one, const void *other)
{
    const struct post *a = *(const struct post *const *)one;
    const struct post *b = *(const struct post *const *)other;
    return (a->number > b->number) - (a->number < b->number);
}

/* Pages saved some days ago leave the phase open, which would otherwise look like a fault. */
static void remark_stale(struct work *work, const GPtrArray *threads, int64_t read_until)
{
    const struct state *state = work->state;
    if (state->phase == PHASE_BATTLES || !calendar_is_due(state, work->now) ||
        source_read_until(work->store, SOURCE_FORUM) >= calendar_deadline(state, state->phase))
        return;
    for (guint i = 0; i < threads->len; i++) {
        const struct thread *thread = threads->pdata[i];
        if (thread->saved_at == read_until && thread->next_url == NULL) {
            REMARK(work, MSG_SAVED_TOO_EARLY, thread->name,
                   as_time(read_until, state->setup->timezone));
            return;
        }
    }
}

static void note_closings(const struct work *work)
{
    const GPtrArray *entries = work->effects->entries;
    int64_t closed = 0;
    for (guint i = 0; i < entries->len; i++)
        closed += ((const struct entry *)entries->pdata[i])->command.kind == COMMAND_ADVANCE;
    if (closed == 0)
        return;
    memo_set_number(work->store, IMPORT_CLOSED_AT_MEMO, work->now);
    memo_set_number(work->store, IMPORT_CLOSED_MEMO, closed);
}

bool step_import(struct work *work, const struct argument *arguments, GError **error)
{
    const struct argument *until = argument(arguments, "until");
    struct reading reading = {SOURCE_FORUM, argument(arguments, "from")->number,
                              .dismiss = argument(arguments, "dismiss")->given};
    if (until->given && until->number < reading.from_post)
        return FAIL(error, STATUS_USAGE, MSG_POSTS_REVERSED, until->number, reading.from_post);
    g_autoptr(GPtrArray) threads = g_ptr_array_new_with_free_func((GDestroyNotify)thread_free);
    if (!read_files(work, arguments, threads, error) ||
        !check_no_gap(work, threads, reading.dismiss, error))
        return false;
    for (guint i = 0; i < threads->len; i++)
        pass_notes_on(work, threads->pdata[i]);
    g_autoptr(GPtrArray) posts = threads_merge(threads);
    if (!calendar_has_schedule(work->state->setup))
        g_ptr_array_sort(posts, by_number);
    int64_t read_until = covered_until(work, threads);
    for (guint i = posts->len; until->given && i-- > 0;) {
        const struct post *post = posts->pdata[i];
        if (post->number <= until->number)
            continue;
        read_until = post->time != 0 ? MIN(read_until, post->time - 1) : read_until;
        g_ptr_array_remove_index(posts, i);
    }
    if (!posts_take(work, &reading, posts, read_until, error))
        return false;
    if (read_until != 0 && calendar_has_schedule(work->state->setup) &&
        work->effects->entries->len > 0)
        reported_fix(work->store, work->effects->before->turn);
    if (work->effects->answers->len == 0 && reading.unread_count == 0 && !reading.has_future)
        REMARK(work, *(reading.new_count > 0 ? &MSG_NO_NEW_ORDER : &MSG_NO_NEW_POST));
    remark_stale(work, threads, read_until);
    note_closings(work);
    return true;
}
