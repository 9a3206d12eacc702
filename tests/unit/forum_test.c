/* Topic pages, the dates of posts, and quotations in pasted threads. */
#include <inttypes.h>
#include <jansson.h>

#include "base/when.h"
#include "message/refusal.h"
#include "orders/thread.h"
#include "support/forum_page.h"
#include "support/testing.h"

#define SHARED SOURCE_DIR "/../shared/forum-pages"
#define POST(thread, index) (&g_array_index((thread)->posts, struct post, index))
#define ZONE "Europe/Paris"
#define DATE "Lun 6 Avr 2026 - 18:04"

static int64_t moment(const char *iso)
{
    g_autoptr(GDateTime) time = g_date_time_new_from_iso8601(iso, NULL);
    return g_date_time_to_unix(time);
}

static struct thread *read_saved(const char *text, const char *saved_at, GError **error)
{
    g_autoptr(GBytes) bytes = g_bytes_new(text, strlen(text));
    return thread_read(&(struct thread_file){"f", bytes, ZONE, .saved_at = moment(saved_at)},
                       error);
}

static struct thread *read_text(const char *text, GError **error)
{
    return read_saved(text, "2026-04-08T21:30:00+02:00", error);
}

static struct thread *read_sound(const char *text)
{
    g_autoptr(GError) error = NULL;
    struct thread *thread = read_text(text, &error);
    assert_ok(thread != NULL, error);
    return thread;
}

static char *page_of(enum layout layout, struct written_post post, const char *footer)
{
    g_autoptr(GString) posts = g_string_new(NULL);
    forum_page_add_post(posts, layout, post);
    return forum_page(layout, posts->str, footer);
}

static char *page_saying(const char *body)
{
    return page_of(LAYOUT_MODERNBB, (struct written_post){1, "Ana", DATE, .body = body}, "");
}

static char *replaced(const char *text, const char *old, const char *new)
{
    GString *result = g_string_new(text);
    assert_true(g_string_replace(result, old, new, 0) > 0);
    return g_string_free(result, FALSE);
}

/* `expected` is like "army;done", after a "?" if the orders are doubtful. */
static void assert_orders(const struct post *post, const char *expected, const char *source)
{
    const GArray *orders = post->doubtful_orders != NULL ? post->doubtful_orders : post->orders;
    g_autoptr(GString) found = g_string_new(orders != post->orders ? "?" : "");
    for (guint i = 0; i < orders->len; i++)
        g_string_append_printf(found, "%s%s", i > 0 ? ";" : "",
                               g_array_index(orders, struct order_line, i).text);
    if (strcmp(found->str, expected) != 0 || (orders != post->orders && post->orders->len > 0))
        fail_msg("%s\ngave \"%s\", not \"%s\"", source, found->str, expected);
}

static void assert_refused(const char *text, const char *code)
{
    g_autoptr(GError) error = NULL;
    g_autoptr(Thread) thread = read_text(text, &error);
    if (thread != NULL)
        fail_msg("not refused as %s: %.300s", code, text);
    assert_int_equal(error_status(error), STATUS_REFUSED);
    assert_string_equal(error_message(error).sentence->code, code);
}

static void assert_note(const struct thread *thread, const char *code)
{
    assert_int_equal(thread->notes->len, 1);
    assert_string_equal(g_array_index(thread->notes, struct message, 0).sentence->code, code);
}

static void assert_stamp(int64_t time, const char *expected, const char *source)
{
    g_autofree char *stamp = time != 0 ? when_stamp(time, "") : g_strdup("");
    if (strcmp(stamp, expected) != 0)
        fail_msg("%s\ngave \"%s\" UTC, not \"%s\"", source, stamp, expected);
}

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

static void a_page_gives_only_its_authors_own_lines(void **fixture G_GNUC_UNUSED)
{
    static const char *const cases[][2] = {
        {"<b>!move</b> <i>a</i>&nbsp;-&gt;\n<u>b</u>", "move a -> b"},
        {"<div align='center'>!army</div><ul><li>!done</li></ul>x !pass", "army;done"},
        {"!move a -&gt; <s>b</s> c", "move a -> c"},
        {"<STRIKE class=x><b>No<p>!pass</p></b></strike><s><p>!army</p></s><br>!done", "done"},
        {"!army<strike><br>!pass<br></strike>!done", "army;done"},
        {"<span style='TEXT-DECORATION:line-through'>!pass</span><del>!pass</del>", ""},
        {"<dl class='codebox'><dd class='quote'>!pass</dd></dl><pre>!pass</pre>!done", "done"},
        {"<div class='spoilwrapper'>!pass</div><div style='display: none'>!pass</div>", ""},
        {"<details><summary>x</summary>!pass</details><script>\n!pass</script><!--\n!pass-->", ""},
        {"!move a <img class='smilies' alt=':arrow:'> b <img alt=':)'>", "move a -> b"},
        {"!move a<img alt='-&gt;'>b", "move a->b"},
        {"!arena (<img alt='Cool' longdesc='6'>Hunters <img alt='8)'>", "arena (8)Hunters"},
        {"&excl;garrison Water&#146;s Edge<br>&amp;excl;pass", "garrison Water’s Edge"},
        {"\u200b!ally [S]Bob", "ally [S]Bob"},
        {"[s]!pass<br>!follow[/s]<br>!done", "done"},
        {"Ana a écrit :<blockquote>!pass</blockquote>!done", "done"},
        {"Ana a écrit :<br>!pass<br>!done", "?pass;done"},
        {"[quote=Ana]<br>!pass", "?pass"},
        {"== #2 Bob<br>\n!done", "done"},
    };
    for (size_t i = 0; i < G_N_ELEMENTS(cases); i++) {
        g_autofree char *page = page_saying(cases[i][0]);
        g_autoptr(Thread) thread = read_sound(page);
        assert_int_equal(thread->posts->len, 1);
        assert_orders(POST(thread, 0), cases[i][1], cases[i][0]);
    }
}

static void a_pasted_quotation_is_skipped_or_shown(void **fixture G_GNUC_UNUSED)
{
    static const char *const cases[][2] = {
        {"[code]\n!pass\n[/code]\n!done", "done"},
        {"[CODE]!pass[/CODE]", ""},
        {"```text\n!pass\n```\n!done\n```!pass```", "done"},
        {"~~~\n!pass\n~~~\n~~x\n!pass~~\n~~~~~~\n!done\n~~~~~~", "done"},
        {"[strike]\n!pass\n!follow[/strike]\n!done", "done"},
        {"Ana a écrit :\n> !pass\n\n!done", "done"},
        {"Ana wrote:\n[quote]\n!pass\n[/quote]\n!done", "done"},
        {"!done\nAna a écrit :\nBonjour", "done"},
        {"!done\n>>> !pass", "done"},
        {"Mes ordres :\n!ally [Code]Bob\n`!done`", "ally [Code]Bob;done"},
        {"Ana a écrit :\n!pass\n\n!done", "?pass;done"},
        {"!army\n[b]Ana wrote:[/b] Mon Mar 02, 2026 6:04 pm\n!pass", "?army;pass"},
        {">>> Ana\n!pass", "?pass"},
        {"Code: Select all\n!pass", "?pass"},
        {"[code]\n!pass", "?pass"},
        {"!pass\n[/strike]", "?pass"},
        {"```\n!pass", "?pass"},
    };
    for (size_t i = 0; i < G_N_ELEMENTS(cases); i++) {
        g_autofree char *text = g_strconcat("== #1 Bob\n", cases[i][0], "\n== #2 Cid\n!army", NULL);
        g_autoptr(Thread) thread = read_sound(text);
        assert_orders(POST(thread, 0), cases[i][1], text);
        assert_orders(POST(thread, 1), "army", text);
        assert_int_equal(post_doubt_message(POST(thread, 0)).sentence != NULL,
                         cases[i][1][0] == '?');
    }
}

/* Ledgers hold this digest, of "army\0done\0", for a post that had an order in [code]. */
static void a_digest_is_the_one_that_old_ledgers_hold(void **fixture G_GNUC_UNUSED)
{
    static const char lines[] = "army\0done";
    g_autofree char *digest =
        g_compute_checksum_for_data(G_CHECKSUM_SHA256, (const guchar *)lines, sizeof lines);
    g_autoptr(Thread) pasted = read_sound("== #1 Ana\n[code]\n!Army\n[/code]\n!done");
    assert_string_equal(POST(pasted, 0)->digest, digest);
    assert_int_equal(g_array_index(POST(pasted, 0)->orders, struct order_line, 0).line, 5);
    assert_note(pasted, "order_in_code");
    g_autofree char *page = page_saying("!army<br>!done");
    g_autoptr(Thread) saved = read_sound(page);
    assert_string_equal(POST(saved, 0)->digest, digest);
}

static void dates_are_read_as_forums_print_them(void **fixture G_GNUC_UNUSED)
{
    static const char *const cases[][2] = {
        {"Tue Mar 03, 2026 12:05 am", "2026-03-02 23:05"},
        {"Mar Mar 03, 2026 12:05 pm", "2026-03-03 11:05"},
        {"mar. 3 mars 2026 18:04", "2026-03-03 17:04"},
        {"03 févr. 2026, 18:04", "2026-02-03 17:04"},
        {"March 3rd, 2026, 6:04 p.m.", "2026-03-03 17:04"},
        {"Mar 3rd, '26, 18:04", "2026-03-03 17:04"},
        {"le Mer 1er Avr 2026 à 18h04", "2026-04-01 16:04"},
        {"Mar 3 Mar - 9:05:59", "2026-03-03 08:05"},
        {"Mer 31 Déc - 23:59", "2025-12-31 22:59"},
        {"Dim 3 Mar - 9:05", "2024-03-03 08:05"},
        {"Aujourd’hui, 00:10", "2026-04-07 22:10"},
        {"Yesterday at 9:05 pm", "2026-04-07 19:05"},
        {"5 minutes ago", "2026-04-08 19:25"},
        {"il y a moins d’une minute", "2026-04-08 19:30"},
        {"il y a une heure", "2026-04-08 18:30"},
        {"2026-03-04, 18:04", "2026-03-04 17:04"},
        {"2026-03-04T18:04:00-05:00", "2026-03-04 23:04"},
        {"18:04 - 13.03.26", "2026-03-13 17:04"},
        {"03/13/2026 6 pm", "2026-03-13 17:00"},
        {"Mer 04/03/2026 18:04", "2026-03-04 17:04"},
        {"Mar 24/02 9:05", "2026-02-24 08:05"},
        {"Mar 03/03/2026 18:04", "2026-03-03 17:04"},
        {"26 oct. 2025 02:30", "2025-10-26 00:30"},
    };
    for (size_t i = 0; i < G_N_ELEMENTS(cases); i++) {
        g_autofree char *page =
            page_of(LAYOUT_PHPBB3, (struct written_post){1, "Ana", cases[i][0], .body = ""}, "");
        g_autoptr(Thread) thread = read_sound(page);
        assert_stamp(POST(thread, 0)->time, cases[i][1], cases[i][0]);
    }
}

static void a_header_s_date_is_read_or_reported(void **fixture G_GNUC_UNUSED)
{
    static const struct {
        const char *header, *time;
        enum date_fault fault;
    } cases[] = {
        {"Agent 47", "", DATE_SOUND},
        {"Agent 47, mardi 7 avril 2026 à 21h14", "2026-04-07 19:14", DATE_SOUND},
        {"Agent 47 (hier à 21 h)", "2026-04-07 19:00", DATE_SOUND},
        {"Agent 47 — 2026-04-07 21:14 UTC", "2026-04-07 21:14", DATE_SOUND},
        {"Agent 47 03/04/2026 21:14", "", DATE_TWO_WAYS},
        {"Agent 47 2026-04-07", "", DATE_UNREADABLE},
        {"Agent 47 21:14", "", DATE_UNREADABLE},
        {"Agent 47 jeudi 7 avril 21:14", "", DATE_UNREADABLE},
        {"Agent 47 31 avril 2026 21:14", "", DATE_UNREADABLE},
        {"Agent 47 il y a 2 jours", "", DATE_UNREADABLE},
    };
    for (size_t i = 0; i < G_N_ELEMENTS(cases); i++) {
        g_autofree char *text = g_strconcat("== #1 ", cases[i].header, "\n!army", NULL);
        g_autoptr(Thread) thread = read_sound(text);
        const struct post *post = POST(thread, 0);
        assert_string_equal(post->author, "Agent 47");
        assert_stamp(post->time, cases[i].time, text);
        assert_int_equal(post->date_fault, cases[i].fault);
        assert_int_equal(post_date_message(post).sentence == NULL, cases[i].fault == DATE_SOUND);
        assert_orders(post, "army", text);
    }
}

static char *page_dated(const char *first, const char *second)
{
    g_autoptr(GString) posts = g_string_new(NULL);
    forum_page_add_post(posts, LAYOUT_PUNBB, (struct written_post){1, "Ana", first, .body = ""});
    forum_page_add_post(posts, LAYOUT_PUNBB, (struct written_post){2, "Bob", second, .body = ""});
    return forum_page(LAYOUT_PUNBB, posts->str, "");
}

static void one_date_may_settle_another(void **fixture G_GNUC_UNUSED)
{
    g_autofree char *settled = page_dated("02/03/2026 10:00", "13/03/2026 10:00");
    g_autoptr(Thread) thread = read_sound(settled);
    assert_stamp(POST(thread, 0)->time, "2026-03-02 09:00", settled);
    g_autofree char *repeated_hour = page_dated("26 Oct 2025 2:50", "26 Oct 2025 2:10");
    g_autoptr(Thread) autumn = read_sound(repeated_hour);
    assert_int_equal(POST(autumn, 1)->time - POST(autumn, 0)->time, 20 * MINUTE_S);
    g_autofree char *unsettled = page_dated("02/03/2026 10:00", "03/03/2026 10:00");
    assert_refused(unsettled, "page_date_two_ways");
    g_autofree char *foreign = page_dated(DATE, "Di 3 Mär 2026 - 10:00");
    assert_refused(foreign, "page_date_unreadable");
    g_autofree char *ahead = page_dated(DATE, "Aujourd'hui à 23:50");
    g_autoptr(Thread) early = read_sound(ahead);
    assert_note(early, "post_after_saving");
}

static void a_page_s_own_zone_comes_first(void **fixture G_GNUC_UNUSED)
{
    static const char *const cases[][2] = {
        {"", "2026-03-02 11:00"},
        {"All times are <span title='America/Toronto'>UTC-04:00</span>", "2026-03-02 17:00"},
        {"Fuseau horaire sur <span title='Europe/Bruxelles'>UTC+02:00</span>", "2026-03-02 11:00"},
        {"All times are <span title='UTC+2'>UTC+02:00</span>", "2026-03-02 10:00"},
        {"All times are <span title='UTC'>UTC</span>", "2026-03-02 12:00"},
        {"All times are UTC - 3:30 hours", "2026-03-02 15:30"},
        {"Heures au format UTC + 1 heure [ <abbr>Heure d’été</abbr> ]", "2026-03-02 10:00"},
    };
    for (size_t i = 0; i < G_N_ELEMENTS(cases); i++) {
        const struct written_post post = {1, "Ana", "02 Mar 2026, 12:00", .body = "UTC + 9 hours"};
        g_autofree char *page = page_of(LAYOUT_PROSILVER, post, cases[i][0]);
        g_autoptr(Thread) thread = read_sound(page);
        assert_stamp(POST(thread, 0)->time, cases[i][1], cases[i][0]);
    }
}

static void only_the_forum_s_notice_is_an_edit(void **fixture G_GNUC_UNUSED)
{
    static const struct {
        const char *notice, *time;
        bool is_edited;
    } cases[] = {
        {"Last edited by <a>Jim on Ice</a> on Mon Apr 06, 2026 6:20 pm, edited 1 time in total."
         "<br><strong>Reason:</strong> <em>typo</em>",
         "2026-04-06 16:20", true},
        {"Dernière modification par Ana le 07 avr. 2026, 08:00, modifié 3 fois.",
         "2026-04-07 06:00", true},
        {"Last edited by Ana on 05/06/2026 10:00, edited 1 time in total.", "", true},
        {"<br><br>Last bumped by Ana on Mon Apr 06, 2026 6:20 pm.", "", false},
        {NULL, "", false},
    };
    for (size_t i = 0; i < G_N_ELEMENTS(cases); i++) {
        const struct written_post post = {1, "Ana", DATE, "Last edited by me", cases[i].notice};
        g_autofree char *page = page_of(LAYOUT_PROSILVER, post, "");
        g_autoptr(Thread) thread = read_sound(page);
        assert_int_equal(POST(thread, 0)->is_edited, cases[i].is_edited);
        assert_stamp(POST(thread, 0)->edited_at, cases[i].time, page);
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
        page_of(LAYOUT_PROSILVER, post,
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
        page_of(LAYOUT_PHPBB2, post,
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
        page_of(LAYOUT_PROSILVER, (struct written_post){1, "Ana", DATE, .body = "!army"}, "");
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
    if (!g_file_get_contents(SHARED "/expected.jsonl", &text, NULL, NULL)) {
        print_message("There is no " SHARED "\n");
        skip();
    }
    g_auto(GStrv) rows = g_strsplit(g_strchomp(text), "\n", -1);
    for (char **row = rows; *row != NULL; row++) {
        json_t *expected = json_loads(*row, 0, NULL);
        assert_expected_page(expected);
        json_decref(expected);
    }
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(every_layout_gives_the_same_posts),
        cmocka_unit_test(a_page_gives_only_its_authors_own_lines),
        cmocka_unit_test(a_pasted_quotation_is_skipped_or_shown),
        cmocka_unit_test(a_digest_is_the_one_that_old_ledgers_hold),
        cmocka_unit_test(dates_are_read_as_forums_print_them),
        cmocka_unit_test(a_header_s_date_is_read_or_reported),
        cmocka_unit_test(one_date_may_settle_another),
        cmocka_unit_test(a_page_s_own_zone_comes_first),
        cmocka_unit_test(only_the_forum_s_notice_is_an_edit),
        cmocka_unit_test(links_are_resolved_and_a_topic_has_one_name),
        cmocka_unit_test(posts_that_players_cannot_see_are_noted),
        cmocka_unit_test(a_page_is_read_in_its_own_encoding),
        cmocka_unit_test(what_is_no_topic_page_is_refused_with_its_cause),
        cmocka_unit_test(a_page_is_read_up_to_its_limits_and_no_further),
        cmocka_unit_test(merged_posts_come_once_as_last_saved),
        cmocka_unit_test(every_shared_page_gives_its_expected_posts),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
