#include "ledger/repeats.h"

#include "base/text.h"
#include "base/when.h"
#include "orders/order.h"
#include "store/history.h"

/* Saying `done` twice does no harm, so it never keeps the rest of a post from running. */
static bool is_order_of(const struct entry *entry, const struct post *post)
{
    const struct command *command = &entry->command;
    return command->faction == post->faction && command->kind != COMMAND_DONE &&
           (command->kind == COMMAND_UNREADABLE || command_has(command->kind, TRAIT_ORDER));
}

/* A copy with a date counts in the post's own minute, and any other at some time after it. */
static bool may_be_copy(const struct work *work, const struct entry *entry, const struct post *post)
{
    const int64_t minutes_later = entry->time / MINUTE_S - post->time / MINUTE_S;
    int32_t faction = NONE;
    char digest[SHA256_HEX_BYTES];
    return (entry->command.dated ? minutes_later == 0 : minutes_later >= 0) &&
           (entry->command.post == 0 ||
            !history_post(work->store, post->thread->topic, entry->command.post, &faction, digest));
}

/* The index of the first of `lines` that is that order, however it is spelt; else their count. */
static guint find_order(const struct state *state, const GArray *lines, const struct command *given)
{
    for (guint i = 0; i < lines->len; i++) {
        const char *text = g_array_index(lines, struct order_line, i).text;
        struct command order;
        if (text_same(text, given->typed) ||
            (order_parse(state, given->faction, text, &order, NULL) && order.kind == given->kind &&
             order.from == given->from && order.territory == given->territory &&
             text_same(order.name, given->name) && text_same(order.battle, given->battle)))
            return i;
    }
    return lines->len;
}

bool post_was_entered(const struct work *work, const GPtrArray *entries, const struct post *post)
{
    for (guint i = 0; i < entries->len; i++) {
        const struct entry *entry = entries->pdata[i];
        if (is_order_of(entry, post) && may_be_copy(work, entry, post) &&
            find_order(work->state, post->orders, &entry->command) < post->orders->len)
            return true;
    }
    return false;
}

static bool was_carried_out(const struct entry *entry, const struct post *post)
{
    return entry->command.faction == post->faction &&
           command_has(entry->command.kind, TRAIT_ORDER) &&
           events_find(entry->events, EVENT_ORDER_REFUSED) == NULL;
}

bool post_was_fruitless(const GPtrArray *entries, const struct post *post, const char *digest)
{
    g_autofree char *of_no_orders = g_compute_checksum_for_string(G_CHECKSUM_SHA256, "", 0);
    /* Orders that left no entry were skipped or struck by the GM, and no edit brings those back. */
    bool tried = g_str_equal(digest, of_no_orders);
    for (guint i = 0; i < entries->len; i++) {
        const struct entry *entry = entries->pdata[i];
        if (entry->command.post != post->number)
            continue;
        if (entry->time > post->edited_at ||
            (is_order_of(entry, post) && was_carried_out(entry, post)))
            return false;
        tried = true;
    }
    return tried;
}

GArray *post_lines_not_run(const struct work *work, const GPtrArray *entries,
                           const struct post *post)
{
    GArray *lines = g_array_new(FALSE, FALSE, sizeof(struct order_line));
    g_array_append_vals(lines, post->orders->data, post->orders->len);
    for (guint i = 0; i < entries->len; i++) {
        const struct entry *entry = entries->pdata[i];
        if (!was_carried_out(entry, post) ||
            (entry->command.post != post->number && !may_be_copy(work, entry, post)))
            continue;
        const guint at = find_order(work->state, lines, &entry->command);
        if (at < lines->len)
            g_array_remove_index(lines, at);
    }
    return lines;
}
