/* Topic pages: whatever is read is printable, dated and in order, and merges with itself. */
#include "fuzz.h"
#include "orders/thread.h"

static void check_post(const struct post *post)
{
    assert_printable(post->author);
    g_assert(post->time > 0 && post->date_fault == DATE_SOUND);
    g_assert(post->edited_at == 0 || (post->is_edited && post->edited_at >= post->time));
    g_assert(post->orders->len == 0 || (!post->is_repeat && post->doubtful_orders == NULL));
    for (guint i = 0; i < post->orders->len; i++)
        assert_printable(g_array_index(post->orders, struct order_line, i).text);
    for (guint i = 0; i < post->attachments->len; i++) {
        const struct attachment *file = &g_array_index(post->attachments, struct attachment, i);
        assert_printable(file->name);
        assert_printable(file->href);
        g_assert(file->url == NULL || g_str_has_prefix(file->url, "http"));
    }
}

int LLVMFuzzerTestOneInput(const uint8_t *data, size_t size)
{
    g_autoptr(GBytes) bytes = g_bytes_new_static(data, size);
    g_autoptr(GError) error = NULL;
    const struct thread_file file = {"page.html", bytes, "Europe/Paris", .saved_at = 1775676600};
    g_autoptr(Thread) thread = thread_read(&file, &error);
    if (thread == NULL) {
        assert_printable(error->message);
        return 0;
    }
    assert_printable(thread->next_url != NULL ? thread->next_url : "");
    for (guint i = 0; thread->is_page && i < thread->posts->len; i++) {
        const struct post *post = &g_array_index(thread->posts, struct post, i);
        g_assert(post->number > (i > 0 ? post[-1].number : 0));
        check_post(post);
    }
    void *twice[] = {thread, thread};
    g_autoptr(GPtrArray) merged = threads_merge(&(GPtrArray){twice, 2});
    g_assert(merged->len == thread->posts->len);
    return 0;
}
