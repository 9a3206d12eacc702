/* Lengths of time, dates and weekly hours, as people type them in English or French. */
#pragma once

#include <glib.h>
#include <stdbool.h>
#include <stdint.h>

/* "500ms", "10 min", "1h30", "2d", "2 jours". A number with no unit is refused, except 0. */
bool duration_parse(const char *text, int64_t *milliseconds, GError **error);

/* "2026-11-02 20:00" or "2 novembre 2026 à 20h", on the clock of `zone` unless it ends with an
 * offset, to Unix seconds. A date alone is its first minute. "02/11/2026" is refused as ambiguous.
 */
bool date_time_parse(const char *text, const char *zone, int64_t *time, GError **error);

/* "tue 23:00" or "mardi 23h" to minutes after Monday 00:00. */
bool weekly_time_parse(const char *text, int32_t *minute, GError **error);

/* Whether `text` opens with a date or an hour in one of the ways that forums print them. */
bool text_opens_with_date(const char *text);

/* From 1, the only weekday or month whose name starts with this folded word; else 0. */
int32_t weekday_number(const char *folded);
int32_t month_number(const char *folded);
