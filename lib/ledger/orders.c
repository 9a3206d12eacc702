/* Orders, one at a time or from a forum thread. */
#include <string.h>

#include "base/text.h"
#include "game/calendar.h"
#include "game/roster.h"
#include "ledger/judging.h"
#include "ledger/play.h"
#include "orders/order.h"
#include "orders/thread.h"
#include "rules/rules.h"
#include "store/history.h"

struct typed_order {
    const char *faction;
    const char *text;
};

static bool give_order(struct work *work, const void *arguments, GError **error)
{
    const struct typed_order *order = arguments;
    g_autofree char *text = text_line(order->text);
    int32_t faction = NONE;
    struct command command;
    return roster_find_faction(work->state, order->faction, &faction, error) &&
           order_parse(work->state, faction, text, &command, error) &&
           work_decide(work, &command, error);
}

struct effects *campaign_order(struct campaign *campaign, const struct request *request,
                               const char *faction, const char *text, GError **error)
{
    return work_run(campaign, request, give_order, &(struct typed_order){faction, text}, error);
}

static struct answer *add_answer(struct work *work, enum answer_kind kind, const struct post *post,
                                 int32_t line)
{
    GArray *answers = work->effects->answers;
    struct answer answer = {
        .kind = kind, .post = post->number, .line = line, .faction = post->faction};
    TEXT_SET(answer.author, post->author);
    g_array_append_val(answers, answer);
    return &g_array_index(answers, struct answer, answers->len - 1);
}

/* A refused line is kept too: the report shows it, and an amend may make it legal. */
static bool run_line(struct work *work, const struct post *post, const struct order_line *line)
{
    g_autoptr(GError) refusal = NULL;
    struct entry *entry = work_entry(work, &COMMAND(COMMAND_NOTE));
    struct command *command = &entry->command;
    TEXT_PRINT(entry->actor, "forum:%s", post->author);
    if (!order_parse(work->state, post->faction, line->text, command, &refusal)) {
        *command = COMMAND(COMMAND_UNREADABLE, .faction = post->faction);
        TEXT_SET(command->typed, line->text);
    }
    command->post = post->number;
    if (refusal == NULL)
        rules_decide(work->state, command, work->now, entry->events, &refusal);

    const bool waits = events_find(entry->events, EVENT_ORDER_QUEUED) != NULL;
    struct answer *answer =
        add_answer(work, waits ? ANSWER_WAITING : ANSWER_DONE, post, line->line);
    TEXT_SET(answer->order, command->typed);
    answer->entry = entry;
    if (refusal != NULL) {
        answer->kind = ANSWER_REFUSED;
        TEXT_SET(answer->text, refusal->message);
        entry_refuse(entry, refusal);
    }
    /* A concession may free an army that the next line moves. */
    return work_append(work, entry) && (command->kind != COMMAND_CONCEDE || judge_held_again(work));
}

struct reading {
    const struct import *import;
    char thread[NAME_BYTES];
    int64_t last_post;
    struct entry *posts_read;
};

static void mark_read(struct reading *reading, const struct post *post)
{
    struct event event = EVENT(EVENT_POST_READ, .post = post->number, .faction = post->faction,
                               .flag = post->number < reading->import->from_post);
    TEXT_SET(event.name, reading->thread);
    TEXT_SET(event.text, post->author);
    TEXT_SET(event.digest, post->digest);
    entry_add(reading->posts_read, event);
}

static void show_to_gm(struct work *work, struct reading *reading, enum answer_kind kind,
                       const struct post *post)
{
    struct answer *answer = add_answer(work, kind, post, post->line);
    g_autoptr(GPtrArray) orders = g_ptr_array_new();
    for (guint i = 0; i < post->orders->len; i++)
        g_ptr_array_add(orders, g_array_index(post->orders, struct order_line, i).text);
    g_ptr_array_add(orders, NULL);
    g_autofree char *joined = g_strjoinv("; ", (char **)orders->pdata);
    char shown[TEXT_BYTES / 2];
    TEXT_SET(shown, joined);
    if (kind == ANSWER_EDITED)
        TEXT_PRINT(answer->text,
                   _("This post was edited after it was imported, and was not run again. Its "
                     "orders now read: [%s]. Enter any that you allow with `bwledger order`, then "
                     "import with --dismiss."),
                   shown);
    else
        TEXT_PRINT(answer->text,
                   _("This post comes before others that were already played, so it was not run. "
                     "Its orders: [%s]. Enter any that you allow with `bwledger order`, then "
                     "import with --dismiss."),
                   shown);
    if (reading->import->dismiss)
        mark_read(reading, post);
}

static bool read_post(struct work *work, struct reading *reading, const struct post *post)
{
    int32_t faction = NONE;
    char digest[SHA256_HEX_BYTES];
    const bool known = history_post(work->store, reading->thread, post->number, &faction, digest);
    if (known && faction != NONE) {
        if (strcmp(digest, post->digest) != 0 ||
            (post->faction != NONE && post->faction != faction))
            show_to_gm(work, reading, ANSWER_EDITED, post);
        return true;
    }
    /* A stranger's post gets another chance once an alias makes its author a commander. */
    if (known && post->faction == NONE)
        return true;
    const bool has_orders = post->orders->len > 0 && post->number >= reading->import->from_post;
    if (has_orders && post->faction != NONE && post->number < reading->last_post) {
        show_to_gm(work, reading, ANSWER_EARLIER, post);
        return true;
    }
    mark_read(reading, post);
    if (has_orders && post->faction == NONE) {
        struct answer *answer = add_answer(work, ANSWER_NO_COMMAND, post, post->line);
        g_autofree char *word = text_shell_word(answer->author);
        TEXT_PRINT(answer->text,
                   _("%s commands no faction, so this post gives no orders. If it is a commander's "
                     "forum name, run `bwledger alias NAME %s`. The next import then runs the post "
                     "or, if later posts have run, shows it to you."),
                   answer->author, word);
        return true;
    }
    for (guint i = 0; has_orders && i < post->orders->len; i++) {
        if (!run_line(work, post, &g_array_index(post->orders, struct order_line, i)))
            return false;
    }
    return true;
}

/* Cron waits for an import after the deadline; no other import needs recording. */
static bool is_awaited(const struct state *state, int64_t now)
{
    for (enum phase phase = state->phase; phase < PHASE_BATTLES; phase++) {
        const int64_t deadline = calendar_deadline(state, phase);
        if (deadline != 0 && now >= deadline && state->imported_at < deadline)
            return true;
    }
    return false;
}

static bool import_thread(struct work *work, const void *arguments, GError **error)
{
    const struct import *import = arguments;
    g_autoptr(Entry) posts_read = work_entry(work, &COMMAND(COMMAND_NOTE));
    struct reading reading = {.import = import, .posts_read = posts_read};
    g_autofree char *name = text_fold(import->thread != NULL ? import->thread : "main");
    if (name[0] == '\0' || !TEXT_SET(reading.thread, name))
        return refuse(error, _("A thread's name takes 1 to %d bytes. Choose another."),
                      NAME_BYTES - 1);
    g_autoptr(Thread) thread =
        thread_parse(work->state, import->file, import->bytes, import->encoding, error);
    if (thread == NULL)
        return false;
    for (guint i = 0; i < thread->warnings->len; i++)
        work_note(work, "%s", (const char *)thread->warnings->pdata[i]);
    reading.last_post = history_last_post(work->store, reading.thread);
    for (guint i = 0; i < thread->posts->len; i++) {
        const struct post *post = &g_array_index(thread->posts, struct post, i);
        if (import->until_post != 0 && post->number > import->until_post)
            break;
        if (!read_post(work, &reading, post))
            return false;
    }
    if (is_awaited(work->state, work->now)) {
        struct event imported = EVENT(EVENT_THREAD_IMPORTED);
        TEXT_SET(imported.name, reading.thread);
        entry_add(posts_read, imported);
    }
    return posts_read->events->len == 0 || work_append(work, g_steal_pointer(&posts_read));
}

struct effects *campaign_import(struct campaign *campaign, const struct request *request,
                                const struct import *import, GError **error)
{
    return work_run(campaign, request, import_thread, import, error);
}
