#include "orders/reading.h"

#include <string.h>

#include "base/text.h"
#include "message/refusal.h"
#include "message/sentences/forum.h"
#include "orders/order.h"

static void clear_order(void *order)
{
    g_free(((struct order_line *)order)->text);
}

static void clear_attachment(void *address)
{
    struct attachment *attachment = address;
    g_free(attachment->name);
    g_free(attachment->href);
    g_free(attachment->url);
}

static void clear_post(void *address)
{
    struct post *post = address;
    g_free(post->author);
    g_free(post->date);
    g_clear_pointer(&post->orders, g_array_unref);
    g_clear_pointer(&post->doubtful_orders, g_array_unref);
    g_clear_pointer(&post->attachments, g_array_unref);
}

static GArray *array_new(guint element_size, GDestroyNotify clear)
{
    GArray *array = g_array_new(FALSE, FALSE, element_size);
    g_array_set_clear_func(array, clear);
    return array;
}

GArray *posts_new(void)
{
    return array_new(sizeof(struct post), clear_post);
}

GArray *order_lines_new(void)
{
    return array_new(sizeof(struct order_line), clear_order);
}

void reading_note(struct reading *reading, const struct sentence *sentence,
                  const struct message_value values[MESSAGE_VALUES_MAX])
{
    if (reading->thread->notes->len == NOTES_MAX)
        return;
    const struct message note = message_make(sentence, values);
    g_array_append_val(reading->thread->notes, note);
}

struct post *reading_add_post(struct reading *reading, int64_t number, int32_t line,
                              const char *author, GError **error)
{
    GArray *posts = reading->thread->posts;
    if (posts->len == POSTS_MAX) {
        REFUSE(error, MSG_TOO_MANY_POSTS, reading->file->name, line);
        return NULL;
    }
    const struct post post = {.thread = reading->thread,
                              .number = number,
                              .line = line,
                              .author = g_strdup(author),
                              .faction = NONE,
                              .orders = order_lines_new(),
                              .attachments =
                                  array_new(sizeof(struct attachment), clear_attachment)};
    g_array_append_val(posts, post);
    return &g_array_index(posts, struct post, posts->len - 1);
}

bool reading_add_order(struct reading *reading, struct post *post, int32_t line, const char *text,
                       GError **error)
{
    if (post->orders->len == POST_ORDERS_MAX)
        return REFUSE(error, MSG_POST_TOO_MANY_ORDERS, reading->file->name, post->line);
    if (reading->order_count == ORDERS_MAX)
        return REFUSE(error, MSG_THREAD_TOO_MANY_ORDERS, reading->file->name, line);
    reading->order_count++;
    const struct order_line order = {.line = line, .text = text_line(text)};
    g_array_append_val(post->orders, order);
    return true;
}

void post_digest(struct post *post, const GArray *orders)
{
    g_autoptr(GChecksum) sum = g_checksum_new(G_CHECKSUM_SHA256);
    for (guint i = 0; i < orders->len; i++) {
        g_autofree char *key = order_key(g_array_index(orders, struct order_line, i).text);
        g_checksum_update(sum, (const guchar *)key, (gssize)strlen(key) + 1);
    }
    TEXT_SET(post->digest, g_checksum_get_string(sum));
}

int posts_by_number(const void *one, const void *other)
{
    const int64_t first = ((const struct post *)one)->number;
    const int64_t second = ((const struct post *)other)->number;
    return (first > second) - (first < second);
}

/* Two copies of a post may each have been given a date by hand. */
static void merge_dates(struct post *kept, struct post *copy)
{
    if (kept->time != 0 && copy->time != 0 && kept->time != copy->time) {
        g_autofree char *first = kept->date;
        kept->date = g_strconcat(first, " / ", copy->date, NULL);
        kept->time = 0;
        kept->date_fault = DATE_TWO_WAYS;
    } else if (kept->date == NULL) {
        kept->date = g_steal_pointer(&copy->date);
        kept->time = copy->time;
        kept->date_fault = copy->date_fault;
    }
}

bool reading_sort_posts(struct reading *reading, GError **error)
{
    g_autoptr(GArray) read = reading->thread->posts;
    GArray *posts = reading->thread->posts = posts_new();
    g_array_sort(read, posts_by_number);
    for (guint i = 0; i < read->len; i++) {
        struct post *post = &g_array_index(read, struct post, i);
        struct post *before = i > 0 ? &g_array_index(posts, struct post, posts->len - 1) : NULL;
        if (before == NULL || before->number != post->number) {
            g_array_append_val(posts, *post);
            *post = (struct post){0};
        } else if (strcmp(before->digest, post->digest) != 0 ||
                   (post->orders->len > 0 && before->faction != post->faction)) {
            return REFUSE(error, MSG_POST_TWICE, reading->file->name, post->line, post->number,
                          before->line);
        } else if (!reading->thread->is_page) {
            merge_dates(before, post);
        }
    }
    return true;
}
