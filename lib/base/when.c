#include "base/when.h"

#include "base/i18n.h"
#include "base/pattern.h"

/* GDateTime ends with the year 9999, and a replay's clock can say anything. */
static const int64_t TIME_MAX = 253402000000;

GTimeZone *when_zone(const char *name)
{
    /* GLib forgets a zone with its last reference and would read its file for each date. */
    static GPrivate last_used = G_PRIVATE_INIT((GDestroyNotify)g_time_zone_unref);
    GTimeZone *zone = name[0] != '\0' ? g_time_zone_new_identifier(name) : NULL;
    if (zone == NULL)
        return g_time_zone_new_utc();
    g_private_replace(&last_used, g_time_zone_ref(zone));
    return zone;
}

bool when_zone_exists(const char *name)
{
    /* GLib would also take a path, or a rule such as "UTC+1", whose sign is the other way round. */
    static struct pattern iana = {.source = "^[a-z_]+(/[a-z][a-z0-9_+-]*)*$"};
    g_autoptr(GTimeZone) zone =
        pattern_matches(&iana, name) ? g_time_zone_new_identifier(name) : NULL;
    return zone != NULL;
}

static GDateTime *local_time(int64_t time, const char *zone_name)
{
    g_autoptr(GTimeZone) zone = when_zone(zone_name);
    g_autoptr(GDateTime) utc = g_date_time_new_from_unix_utc(CLAMP(time, 0, TIME_MAX));
    return g_date_time_to_timezone(utc, zone);
}

char *when_iso(int64_t time, const char *zone)
{
    g_autoptr(GDateTime) local = local_time(time, zone);
    return g_date_time_format(local, "%Y-%m-%d %H:%M");
}

char *when_stamp(int64_t time, const char *zone)
{
    g_autoptr(GDateTime) local = local_time(time, zone);
    /* Translators: year, month, day, hour, minute. */
    return g_strdup_printf(_("%04d-%02d-%02d %02d:%02d"), g_date_time_get_year(local),
                           g_date_time_get_month(local), g_date_time_get_day_of_month(local),
                           g_date_time_get_hour(local), g_date_time_get_minute(local));
}

char *when_in_full(int64_t time, const char *zone)
{
    g_autoptr(GDateTime) local = local_time(time, zone);
    g_autofree char *stamp = when_stamp(time, zone);
    return g_strjoin(" ", when_weekday(g_date_time_get_day_of_week(local)), stamp,
                     g_date_time_get_timezone_abbreviation(local), NULL);
}

const char *when_weekday(int32_t day)
{
    static const char *const names[] = {N_("Monday"),   N_("Tuesday"), N_("Wednesday"),
                                        N_("Thursday"), N_("Friday"),  N_("Saturday"),
                                        N_("Sunday")};
    return _(names[day - 1]);
}

char *when_span(int64_t seconds)
{
    const int days = (int)(seconds / DAY_S);
    const int hours = (int)(seconds / HOUR_S);
    const int minutes = (int)(seconds / MINUTE_S);
    if (days >= 2)
        return g_strdup_printf(P_("%d day", "%d days", days), days);
    if (hours >= 2)
        return g_strdup_printf(P_("%d hour", "%d hours", hours), hours);
    if (minutes >= 1)
        return g_strdup_printf(P_("%d minute", "%d minutes", minutes), minutes);
    return g_strdup_printf(P_("%d second", "%d seconds", seconds), (int)seconds);
}
