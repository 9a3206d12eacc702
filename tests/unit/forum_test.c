/* Finding the posts in topic pages, and refusing what is no such page. */
#include "support/testing.h"
#include "support/threads.h"

static void every_layout_gives_the_same_posts(void **fixture G_GNUC_UNUSED)
{
    for (enum layout layout = 0; layout < LAYOUT_COUNT; layout++) {
        g_autoptr(GString) posts = g_string_new(NULL);
        const struct written_post written[] = {
            {11, "<a href='/u2'><span style='color:red'><strong>Jim le 3 Mai</strong></span></a>",
             DATE, .body = "<blockquote><div>!rebuild</div></blockquote>!army<br>\n<b>!done</b>"},
            {0, "Contenu sponsorisé", "", .body = "!pass"},
            {12, "Invit&eacute;", "Hier à 9:05", "!follow",
             "Dernie\u0300re&nbsp;édition par Jim le 3 Mai le Mar 7 Avr 2026 - 9:30, édité 2 fois "
             "(Raison : "
             "le 1 Avr 2026 - 8:00)"}};
        for (size_t i = 0; i < G_N_ELEMENTS(written); i++)
            forum_page_add_post(posts, layout, written[i]);
        g_autofree char *page = forum_page(layout, posts->str, "<textarea>!pass</textarea>");
        g_autoptr(Thread) thread = read_sound(page);
        assert_string_equal(thread->topic, layout == LAYOUT_PROSILVER ? "phpbb:7" : "forumactif:7");
        assert_true(thread->posts->len == 2 && thread->notes->len == 0 && thread->next_url == NULL);
        assert_true(POST(thread, 0)->number == 11 && !POST(thread, 0)->is_edited);
        assert_string_equal(POST(thread, 0)->author, "Jim le 3 Mai");
        assert_stamp(POST(thread, 0)->time, "2026-04-06 16:04", page);
        assert_orders(POST(thread, 0), "army;done", page);
        assert_string_equal(POST(thread, 1)->author, "Invité");
        assert_stamp(POST(thread, 1)->time, "2026-04-07 07:05", page);
        assert_stamp(POST(thread, 1)->edited_at, "2026-04-07 07:30", page);
        assert_orders(POST(thread, 1), "follow", page);
    }
}

static void links_are_resolved_and_a_topic_has_one_name(void **fixture G_GNUC_UNUSED)
{
    const struct written_post post = {
        1, "Ana", DATE,
        .body =
            "<div class='inline-attachment'><a class='postlink' href='./download/file.php?id=3'>"
            "a b.rep</a></div><a class='postlink' href='/download/x'>a link</a>"};
    g_autofree char *page =
        page_with(LAYOUT_PROSILVER, post,
                  "<a class='right-box right' href='./viewtopic.php?t=7&amp;start=10'>Next</a>");
    g_autoptr(Thread) bare = read_sound(page);
    assert_string_equal(bare->next_url, "./viewtopic.php?t=7&start=10");
    assert_null(bare->url);
    g_autofree char *complete =
        replaced(page, "<html>",
                 "<!-- saved from url=(0044)http://a.example/bb/viewtopic.php?p=1#p1 --><html>");
    g_autoptr(Thread) thread = read_sound(complete);
    assert_string_equal(thread->topic, bare->topic);
    assert_string_equal(thread->next_url, "http://a.example/bb/viewtopic.php?t=7&start=10");
    assert_int_equal(POST(thread, 0)->attachments->len, 1);
    const struct attachment *file = (struct attachment *)POST(thread, 0)->attachments->data;
    assert_string_equal(file->name, "a b.rep");
    assert_string_equal(file->url, "http://a.example/bb/download/file.php?id=3");

    g_autofree char *middle =
        page_with(LAYOUT_PHPBB2, post,
                  "<link rel='canonical' href='https://b.example/t7p25-x'><a href='/t7p75-x'>4</a>"
                  "<a href='/t7p50-x'>3</a><a href='/t7-x'>1</a><a href='/t8p30-y'>2</a><a "
                  "href='/t7n-x'></a>");
    g_autoptr(Thread) second = read_sound(middle);
    assert_string_equal(second->topic, "forumactif:7");
    assert_string_equal(second->next_url, "https://b.example/t7p50-x");

    g_autofree char *scripted = replaced(complete, "./download", "javascript:download");
    g_autoptr(Thread) odd = read_sound(scripted);
    assert_null(g_array_index(POST(odd, 0)->attachments, struct attachment, 0).url);
}

static void posts_that_players_cannot_see_are_noted(void **fixture G_GNUC_UNUSED)
{
    static const char *const cases[][3] = {
        {"post bg1", "post bg1 deleted", "post_withheld"},
        {"<div class='content'>",
         "<form class='mcp_approve'><p class='post-notice unapproved'></p></form>"
         "<div class='content'>",
         "post_withheld"},
        {"<div class='content'>",
         "<p class='rules'><a href='./mcp.php?i=queue'>Pending</a></p><div class='content'>",
         "post_withheld"},
        {"class='content'", "class='ignore'", "post_hidden"},
    };
    g_autofree char *page =
        page_with(LAYOUT_PROSILVER, (struct written_post){1, "Ana", DATE, .body = "!army"}, "");
    for (size_t i = 0; i < G_N_ELEMENTS(cases); i++) {
        g_autofree char *changed = replaced(page, cases[i][0], cases[i][1]);
        g_autoptr(Thread) thread = read_sound(changed);
        assert_int_equal(thread->posts->len, 0);
        assert_note(thread, cases[i][2]);
    }
    g_autoptr(GString) forged = g_string_new(NULL);
    forum_page_add_post(forged, LAYOUT_MODERNBB,
                        (struct written_post){2, "Bob", DATE, .body = "x"});
    g_autofree char *host = page_saying(forged->str);
    g_autoptr(Thread) thread = read_sound(host);
    assert_int_equal(thread->posts->len, 1);
    assert_note(thread, "post_in_post");
}

static void a_page_is_read_in_its_own_encoding(void **fixture G_GNUC_UNUSED)
{
    g_autofree char *page = page_saying("!déplacer cœur");
    g_autofree char *declared = replaced(page, "utf-8", "iso-8859-1");
    g_autofree char *old = g_convert(declared, -1, "CP1252", "UTF-8", NULL, NULL, NULL);
    g_autofree char *marked = g_strconcat("\ufeff", page, NULL);
    g_autofree char *stray_byte = replaced(page, "<title>", "<title>\xc3");
    const char *const saved[] = {declared, old, marked, stray_byte};
    for (size_t i = 0; i < G_N_ELEMENTS(saved); i++) {
        g_autoptr(Thread) thread = read_sound(saved[i]);
        assert_orders(POST(thread, 0), "déplacer cœur", saved[i]);
    }
    g_autofree char *misdeclared = g_convert(page, -1, "CP1252", "UTF-8", NULL, NULL, NULL);
    assert_refused(misdeclared, "page_garbled");
}

static char *repeated(const char *text, int count)
{
    GString *all = g_string_new(NULL);
    while (count-- > 0)
        g_string_append(all, text);
    return g_string_free(all, FALSE);
}

static void what_is_no_topic_page_is_refused_with_its_cause(void **fixture G_GNUC_UNUSED)
{
    static const char *const cases[][2] = {
        {"Orders\nPost by Ana » Mon Mar 02, 2026 6:04 pm\n!army", "page_copied"},
        {"Ana\nMessages : 14\nBonjour", "page_copied"},
        {"%PDF-1.7\n", "page_packed"},
        {"From: <Saved by Blink>\r\nContent-Type: multipart/related;\r\n\r\n<html>", "page_packed"},
        {"<html><form id='login'><input type='password'></form></html>", "page_login"},
        {"<html><form id='login'></form><p>The requested topic does not exist.</p></html>",
         "page_missing_topic"},
        {"<html><article class='message'>!army</article></html>", "page_unknown_layout"},
        {"<html><h1><a href='/t7-x'>x</a></h1><div class='post post--4'>!army</div></html>",
         "page_unknown_layout"},
        {"<html><body><div class='post post--4'>!move a -> b", "page_cut_short"},
    };
    for (size_t i = 0; i < G_N_ELEMENTS(cases); i++)
        assert_refused(cases[i][0], cases[i][1]);
}

static void a_page_is_read_up_to_its_limits_and_no_further(void **fixture G_GNUC_UNUSED)
{
    static const struct {
        const char *before, *part;
        int within, beyond;
        const char *code;
    } limits[] = {
        {"", "<span>", 240, 250, "page_too_deep"},
        {"<i", " a", 200, 201, "page_too_intricate"},
        {"", "<br>", 1000, 500000, "page_too_intricate"},
        {"", "<br>!army", 999, 1001, "post_too_many_orders"},
        {"", "12345678", 1000, 1024 * 1024, "page_too_large"},
    };
    for (size_t i = 0; i < 2 * G_N_ELEMENTS(limits); i++) {
        g_autofree char *parts =
            repeated(limits[i / 2].part, i % 2 == 0 ? limits[i / 2].within : limits[i / 2].beyond);
        g_autofree char *body = g_strconcat(limits[i / 2].before, parts, "><br>!done", NULL);
        g_autofree char *page = page_saying(body);
        g_autoptr(Thread) thread = i % 2 == 0 ? read_sound(page) : NULL;
        if (thread != NULL)
            assert_true(POST(thread, 0)->orders->len > 0);
        else
            assert_refused(page, limits[i / 2].code);
    }
}

static void merged_posts_come_once_as_last_saved(void **fixture G_GNUC_UNUSED)
{
    g_autofree char *old = page_saying("!army");
    g_autofree char *edited = page_saying("!done");
    g_autofree char *repeat = page_saying("<b>Rappel du premier message :</b><br><br>!done");
    struct thread *files[] = {read_saved(repeat, "2026-04-09T10:00:00Z", NULL),
                              read_saved(edited, "2026-04-08T10:00:00Z", NULL),
                              read_saved(old, "2026-04-07T10:00:00Z", NULL),
                              read_sound("== #1 Cid 2026-04-07 10:00\n!pass\n== #2 Cid\n!follow\n"
                                         "== #3 Cid 2026-04-01 10:00\n!rebuild")};
    assert_true(POST(files[0], 0)->is_repeat && POST(files[0], 0)->orders->len == 0);
    assert_string_equal(POST(files[0], 0)->digest, POST(files[1], 0)->digest);
    g_autoptr(GPtrArray) posts = threads_merge(&(GPtrArray){(void **)files, G_N_ELEMENTS(files)});
    static const char *const expected[] = {"rebuild", "done", "pass", "follow"};
    assert_int_equal(posts->len, G_N_ELEMENTS(expected));
    for (guint i = 0; i < posts->len; i++)
        assert_orders(posts->pdata[i], expected[i], "merged");
    for (size_t i = 0; i < G_N_ELEMENTS(files); i++)
        thread_free(files[i]);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(every_layout_gives_the_same_posts),
        cmocka_unit_test(links_are_resolved_and_a_topic_has_one_name),
        cmocka_unit_test(posts_that_players_cannot_see_are_noted),
        cmocka_unit_test(a_page_is_read_in_its_own_encoding),
        cmocka_unit_test(what_is_no_topic_page_is_refused_with_its_cause),
        cmocka_unit_test(a_page_is_read_up_to_its_limits_and_no_further),
        cmocka_unit_test(merged_posts_come_once_as_last_saved),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
