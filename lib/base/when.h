/* Times (Unix seconds) and lengths of time in words. The results are the caller's to free. */
#pragma once

#include <glib.h>
#include <stdbool.h>
#include <stdint.h>

enum {
    MINUTE_S = 60,
    HOUR_S = 60 * MINUTE_S,
    DAY_S = 24 * HOUR_S,
    WEEK_S = 7 * DAY_S
};

/* The zone of an IANA name; UTC for an empty or unknown one. */
GTimeZone *when_zone(const char *name);
bool when_zone_exists(const char *name);
/* "2026-11-03 23:00" in any language, for spreadsheets and for what is typed back. */
char *when_iso(int64_t time, const char *zone);
/* The same for people: in French, "03/11/2026 à 23 h 00". */
char *when_stamp(int64_t time, const char *zone);
/* "Tuesday 2026-11-03 23:00 CET", for deadlines. */
char *when_in_full(int64_t time, const char *zone);
/* 1 is Monday. */
const char *when_weekday(int32_t day);
/* "3 days", "5 hours", "1 minute". */
char *when_span(int64_t seconds);
