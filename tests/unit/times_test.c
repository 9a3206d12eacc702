#include "base/times.h"
#include "base/when.h"
#include "support/testing.h"

static void durations_need_a_unit(void **fixture G_GNUC_UNUSED)
{
    static const struct {
        const char *text;
        int64_t milliseconds;
    } cases[] = {{"10s", 10000},    {"10 MIN", 600000},     {"200ms", 200},      {"0.2s", 200},
                 {"1h30", 5400000}, {"1,5 h", 5400000},     {"1h 30m", 5400000}, {"0", 0},
                 {"2d", 172800000}, {"2 jours", 172800000}, {"1w", 604800000}};
    int64_t milliseconds = -1;
    for (size_t i = 0; i < G_N_ELEMENTS(cases); i++) {
        assert_true(duration_parse(cases[i].text, &milliseconds, NULL));
        assert_int_equal(milliseconds, cases[i].milliseconds);
    }
    static const char *const bad[] = {"", "10", "-5m", "5 months", "1m1h", "1,000s", "9999999d"};
    for (size_t i = 0; i < G_N_ELEMENTS(bad); i++)
        assert_false(duration_parse(bad[i], &milliseconds, NULL));
}

static void assert_moment(const char *text, const char *utc)
{
    int64_t time = 0;
    g_autoptr(GError) error = NULL;
    assert_ok(date_time_parse(text, "Europe/Paris", &time, &error), error);
    g_autofree char *stamp = when_stamp(time, "UTC");
    assert_string_equal(stamp, utc);
}

static void one_moment_has_many_spellings(void **fixture G_GNUC_UNUSED)
{
    static const char *const spellings[] = {
        "2026-11-23 20:00",     "2026-11-23T20:00:00",
        "2026/11/23 20h",       "2026-11-23T19:00:00Z",
        "2026-11-23 19:00 UTC", "2026-11-23 14:00:00.000-05:00",
        "23/11/2026 20h00",     "11/23/2026 8:00 PM",
        "23.11.2026, 20:00",    "23 novembre 2026 à 20 h 00",
        "Nov 23, 2026 at 8pm",  "lundi 23 nov. 2026 20:00",
        "23-Nov-2026 20:00",    "Mon, November 23rd 2026 20:00"};
    for (size_t i = 0; i < G_N_ELEMENTS(spellings); i++)
        assert_moment(spellings[i], "2026-11-23 19:00");
    assert_moment("1er août 2026 20:00", "2026-08-01 18:00");
    assert_moment("Mar 3, 2026 12:30 am", "2026-03-02 23:30");
    assert_moment("mar. 3 mars 2026 12:30", "2026-03-03 11:30");
    assert_moment("2026-11-23", "2026-11-22 23:00");
    assert_moment("2026-10-24 24:00", "2026-10-24 22:00");
}

static void a_doubtful_date_is_refused(void **fixture G_GNUC_UNUSED)
{
    int64_t time = 0;
    g_autoptr(GError) error = NULL;
    assert_false(date_time_parse("02/11/2026 20:00", "UTC", &time, &error));
    assert_contains(error->message, "either way round");
    static const char *const bad[] = {"",         "2026-02-30", "2026-11-23 25:00", "3 jui 2026",
                                      "23/11/26", "46349",      "2026-11-23 20",    "1969-01-01"};
    for (size_t i = 0; i < G_N_ELEMENTS(bad); i++)
        assert_false(date_time_parse(bad[i], "UTC", &time, NULL));
}

static void weekly_hours_count_from_monday(void **fixture G_GNUC_UNUSED)
{
    static const char *const tuesdays[] = {"tue 23:00",   "Tuesday, 11 PM", "mardi 23h00",
                                           "Mardi à 23h", "mar. 23:00",     "TUES at 23:00"};
    int32_t minute = 0;
    for (size_t i = 0; i < G_N_ELEMENTS(tuesdays); i++) {
        assert_true(weekly_time_parse(tuesdays[i], &minute, NULL));
        assert_int_equal(minute, 47 * 60);
    }
    assert_true(weekly_time_parse("dimanche 24:00", &minute, NULL));
    assert_int_equal(minute, 0);
    static const char *const bad[] = {"23:00",     "tue",      "tue 11",
                                      "tue 23:60", "tu 23:00", "sun 13pm"};
    for (size_t i = 0; i < G_N_ELEMENTS(bad); i++)
        assert_false(weekly_time_parse(bad[i], &minute, NULL));
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(durations_need_a_unit),
        cmocka_unit_test(one_moment_has_many_spellings),
        cmocka_unit_test(a_doubtful_date_is_refused),
        cmocka_unit_test(weekly_hours_count_from_monday),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
