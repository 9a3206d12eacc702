/* Orders, one at a time or from a forum thread. */
#include <string.h>

#include "base/saved_text.h"
#include "base/text.h"
#include "game/calendar.h"
#include "ledger/judging.h"
#include "ledger/steps.h"
#include "message/refusal.h"
#include "message/sentences/actions.h"
#include "message/sentences/ledger.h"
#include "orders/order.h"
#include "orders/thread.h"
#include "rules/rules.h"
#include "store/history.h"

/* A refused order writes nothing. */
bool step_order(struct work *work, const struct argument *arguments, GError **error)
{
    g_autofree char *text = text_line(argument(arguments, "text")->text);
    struct command command;
    return order_parse(work->state, argument(arguments, "faction")->number, text, &command,
                       error) &&
           work_decide(work, &command, error);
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
        answer->message = error_message(refusal);
        answer->remedy = error_details(refusal)->remedies[0];
        entry_refuse(entry, refusal);
    }
    /* A concession may free an army that the next line moves. */
    return work_append(work, entry) && (command->kind != COMMAND_CONCEDE || judge_held_again(work));
}

struct reading {
    int32_t from_post; /* earlier posts are marked as read, and not run */
    bool dismiss;
    char thread[NAME_BYTES];
    int64_t last_post;
    struct entry *posts_read;
};

static void mark_read(struct reading *reading, const struct post *post)
{
    struct event event = EVENT(EVENT_POST_READ, .post = post->number, .faction = post->faction,
                               .skipped = post->number < reading->from_post);
    TEXT_SET(event.thread, reading->thread);
    TEXT_SET(event.author, post->author);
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
    const char *faction =
        post->faction != NONE ? work->state->setup->factions[post->faction].id : "";
    answer->message =
        MESSAGE(*(kind == ANSWER_EDITED ? &MSG_POST_EDITED : &MSG_POST_EARLIER), shown);
    answer->remedy = REMEDY("order", OPERAND("faction", faction), OPERAND("text", ""));
    if (reading->dismiss)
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
    const bool has_orders = post->orders->len > 0 && post->number >= reading->from_post;
    if (has_orders && post->faction != NONE && post->number < reading->last_post) {
        show_to_gm(work, reading, ANSWER_EARLIER, post);
        return true;
    }
    mark_read(reading, post);
    if (has_orders && post->faction == NONE) {
        struct answer *answer = add_answer(work, ANSWER_NO_COMMAND, post, post->line);
        answer->message = MESSAGE(MSG_UNKNOWN_AUTHOR, answer->author);
        answer->remedy = REMEDY("alias", OPERAND("name", ""), OPERAND("other", answer->author));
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

static bool suggest_encodings(const struct argument *file, GError **error)
{
    g_autofree char *as_utf8 = saved_text(file->text, file->bytes, NULL, NULL);
    const struct remedy_argument again = OPERAND("file", "");
    return as_utf8 == NULL && (SUGGEST(error, "import", again, OPTION("encoding", "CP1252")) ||
                               SUGGEST(error, "import", again, OPTION("encoding", "UTF-16")));
}

bool step_import(struct work *work, const struct argument *arguments, GError **error)
{
    const struct argument *file = argument(arguments, "file");
    const struct argument *named = argument(arguments, "thread");
    const struct argument *until = argument(arguments, "until");
    g_autoptr(Entry) posts_read = work_entry(work, &COMMAND(COMMAND_NOTE));
    struct reading reading = {.from_post = argument(arguments, "from")->number,
                              .dismiss = argument(arguments, "dismiss")->given,
                              .posts_read = posts_read};
    if (until->given && until->number < reading.from_post)
        return FAIL(error, STATUS_USAGE, MSG_POSTS_REVERSED, until->number, reading.from_post);
    g_autofree char *name = text_fold(named->given ? named->text : "main");
    if (name[0] == '\0' || !TEXT_SET(reading.thread, name))
        return REFUSE(error, MSG_BAD_THREAD_NAME, NAME_BYTES - 1);
    g_autoptr(Thread) thread = thread_parse(work->state, file->text, file->bytes,
                                            argument_text(arguments, "encoding"), error);
    if (thread == NULL)
        return suggest_encodings(file, error);
    for (guint i = 0; i < thread->warnings->len; i++)
        REMARK(work, MSG_VERBATIM, (const char *)thread->warnings->pdata[i]);
    reading.last_post = history_last_post(work->store, reading.thread);
    for (guint i = 0; i < thread->posts->len; i++) {
        const struct post *post = &g_array_index(thread->posts, struct post, i);
        if (until->given && post->number > until->number)
            break;
        if (!read_post(work, &reading, post))
            return false;
    }
    if (is_awaited(work->state, work->now)) {
        struct event imported = EVENT(EVENT_THREAD_IMPORTED);
        TEXT_SET(imported.thread, reading.thread);
        entry_add(posts_read, imported);
    }
    return posts_read->events->len == 0 || work_append(work, g_steal_pointer(&posts_read));
}
