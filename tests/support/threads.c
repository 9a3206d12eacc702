#include "support/threads.h"

#include "base/when.h"
#include "message/refusal.h"
#include "support/testing.h"

#define ZONE "Europe/Paris"

int64_t moment(const char *iso)
{
    g_autoptr(GDateTime) time = g_date_time_new_from_iso8601(iso, NULL);
    return g_date_time_to_unix(time);
}

struct thread *read_saved(const char *text, const char *saved_at, GError **error)
{
    g_autoptr(GBytes) bytes = g_bytes_new(text, strlen(text));
    return thread_read(&(struct thread_file){"f", bytes, ZONE, .saved_at = moment(saved_at)},
                       error);
}

static struct thread *read_text(const char *text, GError **error)
{
    return read_saved(text, "2026-04-08T21:30:00+02:00", error);
}

struct thread *read_sound(const char *text)
{
    g_autoptr(GError) error = NULL;
    struct thread *thread = read_text(text, &error);
    assert_ok(thread != NULL, error);
    return thread;
}

char *page_with(enum layout layout, struct written_post post, const char *footer)
{
    g_autoptr(GString) posts = g_string_new(NULL);
    forum_page_add_post(posts, layout, post);
    return forum_page(layout, posts->str, footer);
}

char *page_saying(const char *body)
{
    return page_with(LAYOUT_MODERNBB, (struct written_post){1, "Ana", DATE, .body = body}, "");
}

char *replaced(const char *text, const char *old, const char *new)
{
    GString *result = g_string_new(text);
    assert_true(g_string_replace(result, old, new, 0) > 0);
    return g_string_free(result, FALSE);
}

void assert_orders(const struct post *post, const char *expected, const char *source)
{
    const GArray *orders = post->doubtful_orders != NULL ? post->doubtful_orders : post->orders;
    g_autoptr(GString) found = g_string_new(orders != post->orders ? "?" : "");
    for (guint i = 0; i < orders->len; i++)
        g_string_append_printf(found, "%s%s", i > 0 ? ";" : "",
                               g_array_index(orders, struct order_line, i).text);
    if (strcmp(found->str, expected) != 0 || (orders != post->orders && post->orders->len > 0))
        fail_msg("%s\ngave \"%s\", not \"%s\"", source, found->str, expected);
}

void assert_refused(const char *text, const char *code)
{
    g_autoptr(GError) error = NULL;
    g_autoptr(Thread) thread = read_text(text, &error);
    if (thread != NULL)
        fail_msg("not refused as %s: %.300s", code, text);
    assert_int_equal(error_status(error), STATUS_REFUSED);
    assert_string_equal(error_message(error).sentence->code, code);
}

void assert_note(const struct thread *thread, const char *code)
{
    assert_int_equal(thread->notes->len, 1);
    assert_string_equal(g_array_index(thread->notes, struct message, 0).sentence->code, code);
}

void assert_stamp(int64_t time, const char *expected, const char *source)
{
    g_autofree char *stamp = time != 0 ? when_stamp(time, "") : g_strdup("");
    if (strcmp(stamp, expected) != 0)
        fail_msg("%s\ngave \"%s\" UTC, not \"%s\"", source, stamp, expected);
}
