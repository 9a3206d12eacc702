#include "ledger/post.h"

#include "base/text.h"
#include "game/calendar.h"
#include "ledger/judging.h"
#include "ledger/left_posts.h"
#include "message/sentences/roster.h"
#include "message/sentences/time.h"
#include "orders/chat.h"
#include "orders/order.h"
#include "rules/rules.h"

int64_t post_written_at(const struct post *post)
{
    return post->time != 0 ? MAX(post->time, post->edited_at) : 0;
}

int posts_by_time(const void *one, const void *other)
{
    const int64_t a = (*(const struct post *const *)one)->counts_at;
    const int64_t b = (*(const struct post *const *)other)->counts_at;
    return (a > b) - (a < b);
}

static const GArray *lines_of(const struct post *post)
{
    return post->doubtful_orders != NULL ? post->doubtful_orders : post->orders;
}

#define LINE_AT(post, index) (&g_array_index(lines_of(post), struct order_line, index))

bool post_only_concedes(struct work *work, const struct post *post)
{
    const struct state *state = work->state;
    struct command command;
    struct command concession = {0};
    guint count = 0;
    g_autoptr(GArray) events = events_new();
    for (guint i = 0; i < lines_of(post)->len; i++) {
        if (order_parse(state, post->faction, LINE_AT(post, i)->text, &command, NULL) &&
            command.kind == COMMAND_CONCEDE &&
            rules_decide(state, &command, post_written_at(post), events, NULL)) {
            concession = command;
            count++;
        }
    }
    if (count > 0 && count < lines_of(post)->len) {
        REMARK(work, MSG_CONCESSION_UNREAD, post->author, concession.battle);
        REMARK_REMEDY(work, "order", OPERAND("faction", state->setup->factions[post->faction].id),
                      OPERAND("text", concession.typed));
    }
    return count == lines_of(post)->len;
}

struct answer *post_answer(struct work *work, const struct post *post,
                           const struct order_line *line, enum answer_kind kind,
                           struct message message)
{
    GArray *answers = work->effects->answers;
    struct answer answer = {.kind = kind,
                            .post = post->number,
                            .line = line != NULL ? line->line : post->line,
                            .time = post_written_at(post),
                            .faction = post->faction,
                            .message = message};
    TEXT_SET(answer.author, post->author);
    TEXT_SET(answer.order, line != NULL ? line->text : "");
    g_array_append_val(answers, answer);
    return &g_array_index(answers, struct answer, answers->len - 1);
}

static struct event read_mark(const struct reading *reading, const struct post *post)
{
    struct event event = EVENT(EVENT_POST_READ, .post = post->number, .faction = post->faction,
                               .skipped = post->number < reading->from_post);
    TEXT_SET(event.thread, post->thread->topic);
    TEXT_SET(event.author, post->author);
    TEXT_SET(event.digest, post->digest);
    return event;
}

void post_mark_read(struct reading *reading, const struct post *post)
{
    entry_add(reading->posts_read, read_mark(reading, post));
}

void post_leave_to_gm(struct work *work, struct reading *reading, const struct post *post,
                      enum answer_kind kind, struct message why)
{
    g_autoptr(GPtrArray) orders = g_ptr_array_new_with_free_func(g_free);
    for (guint i = 0; i < lines_of(post)->len; i++)
        g_ptr_array_add(orders, g_strconcat("!", LINE_AT(post, i)->text, NULL));
    g_autofree char *number = g_strdup_printf("%" G_GINT64_FORMAT, post->number);
    /* The bridge tells of a post only once, so there is nothing to dismiss. */
    const bool followed = sources_followed_until(work->store, work->state->setup) != INT64_MAX;
    const struct message choice =
        MESSAGE(*(followed ? &MSG_GM_MAY_ALLOW : &MSG_ALLOW_OR_DISMISS), as_all_of(orders));
    struct answer *answer = post_answer(work, post, NULL, kind, message_then(why, choice));
    if (reading->dismiss) {
        post_mark_read(reading, post);
        return;
    }
    left_post_keep(work, reading->source, post, lines_of(post));
    if (!work->request->dry_run)
        answer->remedy = REMEDY("allow", OPERAND("post", number));
}

/* A refused line is kept too: the report shows it, and an amend may make it legal. */
static bool run_line(struct work *work, const struct post *post, const struct order_line *line,
                     bool dated)
{
    g_autoptr(GError) refusal = NULL;
    struct entry *entry = work_entry(work, &COMMAND(COMMAND_NOTE));
    struct command *command = &entry->command;
    TEXT_PRINT(entry->actor, "%s:%s", post_is_from_chat(post->number) ? "discord" : "forum",
               post->author);
    if (!order_parse(work->state, post->faction, line->text, command, &refusal)) {
        *command = COMMAND(COMMAND_UNREADABLE, .faction = post->faction);
        TEXT_SET(command->typed, line->text);
    }
    command->post = post->number;
    command->dated = dated;
    if (refusal == NULL)
        rules_decide(work->state, command, work->now, entry->events, &refusal);

    const bool waits = events_find(entry->events, EVENT_ORDER_QUEUED) != NULL;
    struct answer *answer =
        post_answer(work, post, line, waits ? ANSWER_WAITING : ANSWER_DONE, (struct message){0});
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

bool post_play(struct work *work, struct reading *reading, const struct post *post, bool dated)
{
    /* It may have been edited after the deadline, in the light of the others' orders. */
    if (dated && post->is_edited && post->edited_at == 0 && post->number != reading->allowed &&
        (calendar_is_due(work->state, post->thread->saved_at) ||
         work->state->turn < work->effects->before->turn)) {
        post_leave_to_gm(work, reading, post, ANSWER_EDITED, MESSAGE(MSG_EDIT_UNDATED));
        return true;
    }
    for (guint i = 0; i < lines_of(post)->len; i++) {
        if (post->faction >= work->state->setup->faction_count)
            post_answer(work, post, LINE_AT(post, i), ANSWER_REFUSED, MESSAGE(MSG_BEFORE_FACTION));
        else if (!run_line(work, post, LINE_AT(post, i), dated))
            return false;
    }
    /* An entry cannot name a newcomer before its setup does. */
    if (!dated || post->faction >= work->state->setup->faction_count) {
        post_mark_read(reading, post);
        return true;
    }
    /* Beside its orders, or a rewind to a later turn would keep those and forget the post. */
    struct entry *mark = work_entry(work, &COMMAND(COMMAND_NOTE));
    entry_add(mark, read_mark(reading, post));
    return work_append(work, mark);
}
