/* When a post was written and edited. */
#include "base/when.h"
#include "support/testing.h"
#include "support/threads.h"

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
            page_with(LAYOUT_PHPBB3, (struct written_post){1, "Ana", cases[i][0], .body = ""}, "");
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
        g_autofree char *page = page_with(LAYOUT_PROSILVER, post, cases[i][0]);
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
        g_autofree char *page = page_with(LAYOUT_PROSILVER, post, "");
        g_autoptr(Thread) thread = read_sound(page);
        assert_int_equal(POST(thread, 0)->is_edited, cases[i].is_edited);
        assert_stamp(POST(thread, 0)->edited_at, cases[i].time, page);
    }
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(dates_are_read_as_forums_print_them),
        cmocka_unit_test(a_header_s_date_is_read_or_reported),
        cmocka_unit_test(one_date_may_settle_another),
        cmocka_unit_test(a_page_s_own_zone_comes_first),
        cmocka_unit_test(only_the_forum_s_notice_is_an_edit),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
