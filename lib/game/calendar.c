#include "game/calendar.h"

#include "base/when.h"

enum {
    DAY_MINUTES = 24 * 60
};

static int64_t next_time(GTimeZone *zone, int32_t week_minute, int64_t after)
{
    g_autoptr(GDateTime) utc = g_date_time_new_from_unix_utc(after);
    g_autoptr(GDateTime) local = g_date_time_to_timezone(utc, zone);
    const int32_t minute = week_minute % DAY_MINUTES;
    /* Days are counted on a plain calendar, so that a change of clocks cannot shift one. */
    GDate day;
    g_date_clear(&day, 1);
    g_date_set_dmy(&day, (GDateDay)g_date_time_get_day_of_month(local),
                   (GDateMonth)g_date_time_get_month(local),
                   (GDateYear)g_date_time_get_year(local));
    for (;; g_date_add_days(&day, 1)) {
        if ((int32_t)g_date_get_weekday(&day) != G_DATE_MONDAY + week_minute / DAY_MINUTES)
            continue;
        g_autoptr(GDateTime) due =
            g_date_time_new(zone, g_date_get_year(&day), (int)g_date_get_month(&day),
                            g_date_get_day(&day), minute / 60, minute % 60, 0);
        if (due == NULL)
            return 0;
        if (g_date_time_to_unix(due) > after)
            return g_date_time_to_unix(due);
    }
}

int64_t calendar_deadline(const struct state *state, enum phase phase)
{
    if (phase == PHASE_OVER)
        return 0;
    g_autoptr(GTimeZone) zone = when_zone(state->setup->timezone);
    int64_t opened = state->phase_opened_at;
    int64_t deadline = 0;
    for (enum phase closing = state->phase; closing <= phase; closing++) {
        const int32_t week_minute = state->setup->schedule.closes_minute[closing];
        if (closing == state->phase && state->extended_until != 0)
            deadline = state->extended_until;
        else
            deadline = week_minute == NONE ? 0 : next_time(zone, week_minute, opened);
        opened = MAX(opened, deadline);
    }
    return deadline;
}
