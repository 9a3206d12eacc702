#include "base/text.h"
#include "base/when.h"
#include "game/calendar.h"
#include "support/testing.h"

#define AT(day, hour, minute) ((((day)-1) * 24 + (hour)) * 60 + (minute))

static int64_t seconds(const char *iso)
{
    g_autoptr(GDateTime) time = g_date_time_new_from_iso8601(iso, NULL);
    return g_date_time_to_unix(time);
}

static struct state *in_paris(enum phase phase, const char *opened, struct schedule schedule)
{
    AUTO_SETUP struct setup *setup = setup_new();
    TEXT_SET(setup->timezone, "Europe/Paris");
    setup->schedule = schedule;
    struct state *state = state_new(setup);
    state->phase = phase;
    state->phase_opened_at = seconds(opened);
    return state;
}

static const struct schedule WEEKLY = {.closes_minute = {AT(2, 23, 0), AT(3, 23, 0), AT(7, 23, 0)}};

static void each_phase_closes_at_its_next_hour(void **fixture G_GNUC_UNUSED)
{
    g_autoptr(State) state = in_paris(PHASE_MOVES, "2026-11-01T22:05:00Z", WEEKLY);
    assert_int_equal(calendar_deadline(state, PHASE_MOVES), seconds("2026-11-03T22:00:00Z"));
    assert_int_equal(calendar_deadline(state, PHASE_BATTLES), seconds("2026-11-08T22:00:00Z"));
}

static void a_phase_that_opens_on_its_hour_gets_a_week(void **fixture G_GNUC_UNUSED)
{
    g_autoptr(State) state = in_paris(PHASE_MOVES, "2026-11-03T22:00:00Z", WEEKLY);
    assert_int_equal(calendar_deadline(state, PHASE_MOVES), seconds("2026-11-10T22:00:00Z"));
}

static void the_hour_is_local_across_a_change_of_clocks(void **fixture G_GNUC_UNUSED)
{
    g_autoptr(State) spring = in_paris(PHASE_BATTLES, "2026-03-25T22:00:00Z", WEEKLY);
    assert_int_equal(calendar_deadline(spring, PHASE_BATTLES), seconds("2026-03-29T21:00:00Z"));
    g_autoptr(State) autumn = in_paris(PHASE_BATTLES, "2026-10-21T21:00:00Z", WEEKLY);
    assert_int_equal(calendar_deadline(autumn, PHASE_BATTLES), seconds("2026-10-25T22:00:00Z"));
}

static void an_hour_that_is_skipped_or_repeated_strikes_once(void **fixture G_GNUC_UNUSED)
{
    const struct schedule at_night = {.closes_minute = {NONE, NONE, AT(7, 2, 30)}};
    g_autoptr(State) spring = in_paris(PHASE_BATTLES, "2026-03-25T22:00:00Z", at_night);
    assert_int_equal(calendar_deadline(spring, PHASE_BATTLES), seconds("2026-03-29T01:00:00Z"));
    g_autoptr(State) autumn = in_paris(PHASE_BATTLES, "2026-10-21T21:00:00Z", at_night);
    autumn->phase_opened_at = calendar_deadline(autumn, PHASE_BATTLES);
    assert_in_range(autumn->phase_opened_at, seconds("2026-10-25T00:30:00Z"),
                    seconds("2026-10-25T01:30:00Z"));
    assert_int_equal(calendar_deadline(autumn, PHASE_BATTLES), seconds("2026-11-01T01:30:00Z"));
}

static void an_extension_borrows_from_its_turn(void **fixture G_GNUC_UNUSED)
{
    g_autoptr(State) state = in_paris(PHASE_MOVES, "2026-11-01T22:05:00Z", WEEKLY);
    state->extended_until = seconds("2026-11-05T12:00:00Z");
    assert_int_equal(calendar_deadline(state, PHASE_MOVES), state->extended_until);
    assert_int_equal(calendar_deadline(state, PHASE_PURCHASES), seconds("2026-11-06T12:00:00Z"));
    assert_int_equal(calendar_deadline(state, PHASE_BATTLES), seconds("2026-11-08T22:00:00Z"));
    state->extended_until = seconds("2026-11-07T12:00:00Z");
    assert_int_equal(calendar_deadline(state, PHASE_BATTLES), seconds("2026-11-09T12:00:00Z"));
}

static void a_phase_left_out_of_the_schedule_has_no_deadline(void **fixture G_GNUC_UNUSED)
{
    const struct schedule partial = {.closes_minute = {NONE, NONE, AT(7, 23, 0)}};
    g_autoptr(State) state = in_paris(PHASE_MOVES, "2026-11-02T10:00:00Z", partial);
    assert_int_equal(calendar_deadline(state, PHASE_MOVES), 0);
    assert_int_equal(calendar_deadline(state, PHASE_BATTLES), seconds("2026-11-08T22:00:00Z"));
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(each_phase_closes_at_its_next_hour),
        cmocka_unit_test(a_phase_that_opens_on_its_hour_gets_a_week),
        cmocka_unit_test(the_hour_is_local_across_a_change_of_clocks),
        cmocka_unit_test(an_hour_that_is_skipped_or_repeated_strikes_once),
        cmocka_unit_test(an_extension_borrows_from_its_turn),
        cmocka_unit_test(a_phase_left_out_of_the_schedule_has_no_deadline),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
