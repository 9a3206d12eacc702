#include "orders/thread.h"

#include <string.h>

#include "base/pattern.h"
#include "base/saved_text.h"
#include "base/text.h"
#include "message/refusal.h"
#include "message/sentences/forum.h"
#include "orders/page.h"
#include "orders/paste.h"

enum {
    HEAD_BYTES = 4096
};

enum file_kind {
    FILE_TEXT,
    FILE_PAGE,
    FILE_PACKED_PAGE /* MHTML, PDF, Safari's archive, or a word processor's */
};

static enum file_kind file_kind(const char *bytes, size_t size)
{
    /* Whichever comes first decides, since a page may quote a header and a thread may quote HTML.
     */
    static struct pattern first_sign = {
        .source = "(^%PDF-|^bplist00|^PK\\x03\\x04|\\nContent-Type: multipart/related)|"
                  "(<(?:!doctype html|html|head|body|div)[\\s>])|=\\s*(?:#|n°)\\s*[0-9]"};
    g_autofree char *start = g_strndup(size > 0 ? bytes : "", MIN(size, HEAD_BYTES));
    g_autofree char *head = g_utf8_make_valid(start, -1);
    g_auto(GStrv) groups = pattern_groups(&first_sign, head);
    if (groups != NULL && groups[1][0] != '\0')
        return FILE_PACKED_PAGE;
    return groups != NULL && groups[2][0] != '\0' ? FILE_PAGE : FILE_TEXT;
}

static bool read_file(struct reading *reading, GError **error)
{
    const struct thread_file *file = reading->file;
    size_t size = 0;
    const char *bytes = g_bytes_get_data(file->bytes, &size);
    if (size > THREAD_BYTES_MAX)
        return REFUSE(error, MSG_THREAD_TOO_LARGE, file->name);
    switch (file_kind(bytes, size)) {
    case FILE_PACKED_PAGE:
        return REFUSE(error, MSG_PAGE_PACKED, file->name);
    case FILE_PAGE:
        return page_read(reading, bytes, size, error);
    case FILE_TEXT:
        break;
    }
    g_autofree char *text = saved_text(file->name, file->bytes, file->encoding, error);
    if (text == NULL)
        return false;
    /* A page in UTF-16 shows what it is only now. */
    return file_kind(text, strlen(text)) == FILE_PAGE
               ? page_read(reading, text, strlen(text), error)
               : paste_read(reading, text, error);
}

struct thread *thread_new(const char *name, int64_t saved_at)
{
    struct thread *thread = g_new(struct thread, 1);
    *thread = (struct thread){.name = g_strdup(name),
                              .saved_at = saved_at,
                              .posts = posts_new(),
                              .notes = g_array_new(FALSE, FALSE, sizeof(struct message))};
    return thread;
}

struct thread *thread_read(const struct thread_file *file, GError **error)
{
    g_autoptr(Thread) thread = thread_new(file->name, file->saved_at);
    struct reading reading = {.file = file, .thread = thread};
    return read_file(&reading, error) ? g_steal_pointer(&thread) : NULL;
}

void thread_free(struct thread *thread)
{
    if (thread == NULL)
        return;
    g_free(thread->name);
    g_free(thread->url);
    g_free(thread->next_url);
    g_array_unref(thread->posts);
    g_array_unref(thread->notes);
    g_free(thread);
}

struct placed_post {
    const struct post *post;
    int64_t time;
};

static int compare(int64_t one, int64_t other)
{
    return (one > other) - (one < other);
}

/* Of the copies of one post, the one to keep comes last. */
static int by_identity(const void *one, const void *other)
{
    const struct post *first = ((const struct placed_post *)one)->post;
    const struct post *second = ((const struct placed_post *)other)->post;
    int order = strcmp(first->thread->topic, second->thread->topic);
    order = order != 0 ? order : compare(first->number, second->number);
    order = order != 0 ? order : compare(second->is_repeat, first->is_repeat);
    order = order != 0 ? order : compare(first->thread->saved_at, second->thread->saved_at);
    return order != 0 ? order : compare(first->edited_at, second->edited_at);
}

static int by_time(const void *one, const void *other)
{
    const struct placed_post *first = one;
    const struct placed_post *second = other;
    const int order = compare(first->time, second->time);
    return order != 0 ? order : compare(first->post->number, second->post->number);
}

GPtrArray *threads_merge(const GPtrArray *threads)
{
    g_autoptr(GArray) all = g_array_new(FALSE, FALSE, sizeof(struct placed_post));
    for (guint i = 0; i < threads->len; i++) {
        const GArray *posts = ((const struct thread *)threads->pdata[i])->posts;
        for (guint j = 0; j < posts->len; j++) {
            const struct post *post = &g_array_index(posts, struct post, j);
            g_array_append_vals(all, &(struct placed_post){post, post->time}, 1);
        }
    }
    g_array_sort(all, by_identity);
    struct placed_post *placed = (struct placed_post *)all->data;
    guint kept = 0;
    for (guint i = 0; i < all->len; i++) {
        struct placed_post next = placed[i];
        if (kept > 0 &&
            strcmp(placed[kept - 1].post->thread->topic, next.post->thread->topic) == 0) {
            next.time = next.time != 0 ? next.time : placed[kept - 1].time;
            kept -= placed[kept - 1].post->number == next.post->number;
        }
        placed[kept++] = next;
    }
    g_array_sort(g_array_set_size(all, kept), by_time);
    GPtrArray *merged = g_ptr_array_sized_new(kept);
    for (guint i = 0; i < kept; i++)
        g_ptr_array_add(merged, (void *)g_array_index(all, struct placed_post, i).post);
    return merged;
}

struct message post_date_message(const struct post *post)
{
    const char *name = post->thread->name;
    switch (post->date_fault) {
    case DATE_SOUND:
        break;
    case DATE_TWO_WAYS:
        return MESSAGE(MSG_HEADER_DATE_TWO_WAYS, name, post->line, post->date);
    case DATE_UNREADABLE:
        return MESSAGE(MSG_HEADER_DATE_UNREADABLE, name, post->line, post->date);
    }
    return (struct message){0};
}

struct message post_doubt_message(const struct post *post)
{
    if (post->doubtful_orders == NULL)
        return (struct message){0};
    g_autoptr(GPtrArray) orders = g_ptr_array_new();
    for (guint i = 0; i < post->doubtful_orders->len; i++)
        g_ptr_array_add(orders, g_array_index(post->doubtful_orders, struct order_line, i).text);
    return MESSAGE(MSG_QUOTE_WITHOUT_END, post->thread->name, post->line, post->number,
                   post->author, as_all_of(orders));
}
