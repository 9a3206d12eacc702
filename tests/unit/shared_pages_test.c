/* The pages of ../shared against their expected posts. */
#include <jansson.h>

#include "support/testing.h"
#include "support/threads.h"

#define SHARED SOURCE_DIR "/../shared/forum-pages"

static const char *text_at(const json_t *object, const char *key)
{
    return json_string_value(json_object_get(object, key));
}

static void assert_expected_post(const struct post *post, const json_t *expected, const char *file)
{
    assert_int_equal(post->number, json_integer_value(json_object_get(expected, "id")));
    assert_string_equal(post->author, text_at(expected, "author"));
    assert_int_equal(post->time, moment(text_at(expected, "time")));
    assert_int_equal(post->is_edited, json_is_true(json_object_get(expected, "edited")));
    assert_int_equal(post->edited_at > post->time, post->is_edited);
    assert_int_equal(post->is_repeat, json_is_true(json_object_get(expected, "repeat")));
    g_autoptr(GStrvBuilder) lines = g_strv_builder_new();
    size_t i = 0;
    const json_t *item = NULL;
    json_array_foreach (json_object_get(expected, "orders"), i, item)
        g_strv_builder_add(lines, json_string_value(item));
    /* With no campaign, nobody is an outsider. */
    json_array_foreach (json_object_get(expected, "ignored"), i, item)
        if (strcmp(text_at(item, "why"), "outsider") == 0)
            g_strv_builder_add(lines, text_at(item, "line"));
    g_auto(GStrv) orders = g_strv_builder_end(lines);
    g_autofree char *joined = g_strjoinv(";", orders);
    assert_orders(post, joined, file);
    const json_t *attachments = json_object_get(expected, "attachments");
    assert_int_equal(post->attachments->len, json_array_size(attachments));
    json_array_foreach (attachments, i, item) {
        const struct attachment *found = &g_array_index(post->attachments, struct attachment, i);
        assert_string_equal(found->name, text_at(item, "name"));
        assert_string_equal(found->href, text_at(item, "href"));
    }
}

static void assert_expected_page(const json_t *expected)
{
    g_autofree char *path = g_build_filename(SHARED, text_at(expected, "file"), NULL);
    g_autofree char *text = NULL;
    assert_true(g_file_get_contents(path, &text, NULL, NULL));
    const char *kind = text_at(expected, "kind");
    if (strcmp(kind, "topic") != 0) {
        assert_refused(text, strcmp(kind, "login") == 0 ? "page_login" : "page_missing_topic");
        return;
    }
    g_autoptr(GError) error = NULL;
    g_autoptr(Thread) thread = read_saved(text, text_at(expected, "saved_at"), &error);
    assert_ok(thread != NULL, error);
    const char *next = text_at(expected, "next");
    assert_true(next != NULL ? g_str_has_suffix(thread->next_url, next) : thread->next_url == NULL);
    const json_t *posts = json_object_get(expected, "posts");
    assert_int_equal(thread->posts->len, json_array_size(posts));
    for (guint i = 0; i < thread->posts->len; i++)
        assert_expected_post(POST(thread, i), json_array_get(posts, i), path);
    g_autofree char *clip_path = replaced(path, ".html", ".clip.txt");
    g_autofree char *clip = NULL;
    if (g_file_get_contents(clip_path, &clip, NULL, NULL))
        assert_refused(clip, "page_copied");
}

static void every_shared_page_gives_its_expected_posts(void **fixture G_GNUC_UNUSED)
{
    g_autofree char *text = NULL;
    assert_true(g_file_get_contents(SHARED "/expected.jsonl", &text, NULL, NULL));
    g_auto(GStrv) rows = g_strsplit(g_strchomp(text), "\n", -1);
    for (char **row = rows; *row != NULL; row++) {
        json_t *expected = json_loads(*row, 0, NULL);
        assert_expected_page(expected);
        json_decref(expected);
    }
}

int main(void)
{
    if (!g_file_test(SHARED "/expected.jsonl", G_FILE_TEST_EXISTS)) {
        print_message("Skipped: there are no forum pages in ../shared/forum-pages.\n");
        return SKIPPED;
    }
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(every_shared_page_gives_its_expected_posts),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
