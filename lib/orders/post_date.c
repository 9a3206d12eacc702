#include "orders/post_date.h"

#include <string.h>

#include "base/pattern.h"
#include "base/text.h"
#include "base/times.h"
#include "base/when.h"

enum {
    DATE_BYTES_MAX = 100,
    WORD_BYTES = 16,
    NUMBERS_MAX = 3,
    TUESDAY = 2,
    MARCH = 3,
    UNIX_JULIAN_DAY = 719163,
    YEAR_MIN = 1971,
    YEAR_MAX = 2999,
    CALENDAR_CYCLE_YEARS = 28,
    UNSAID = -1
};

/* What a date says, before any of it is worked out. */
struct parts {
    int32_t numbers[NUMBERS_MAX]; /* other than the hour's */
    int32_t number_count;
    bool has_dashes;
    bool has_numeric_month; /* as in "24/02" */
    int32_t month, weekday; /* 0 unless named */
    int32_t days_ago;
    int32_t seconds; /* after midnight */
    bool has_offset;
    int32_t offset;
};

static int32_t take_number(const char **at)
{
    int32_t number = 0;
    for (; g_ascii_isdigit(**at); (*at)++)
        number = MIN(number * 10 + (**at - '0'), YEAR_MAX + 1);
    return number;
}

/* "+01:00", "-0500" or "+2", which must end the text. */
static bool take_offset(const char **at, struct parts *parts)
{
    const char *sign = *at + (**at == ' ');
    if ((*sign != '+' && *sign != '-') || !g_ascii_isdigit(sign[1]))
        return false;
    const char *end = sign + 1;
    int32_t hours = take_number(&end);
    int32_t minutes = 0;
    if (end - sign > 3) {
        minutes = hours % 100;
        hours /= 100;
    } else if (*end == ':') {
        end++;
        minutes = take_number(&end);
    }
    if (end[*end == ')'] != '\0' || hours > 14 || minutes > 59)
        return false;
    parts->has_offset = true;
    parts->offset = (hours * HOUR_S + minutes * MINUTE_S) * (*sign == '-' ? -1 : 1);
    *at = end;
    return true;
}

/* 'a' or 'p' for "am" or "p.m."; else 0. */
static char take_half_of_day(const char **at)
{
    const char *start = *at + (**at == ' ');
    if (*start != 'a' && *start != 'p')
        return 0;
    const char *m = start + 1 + (start[1] == '.');
    if (*m != 'm' || g_ascii_isalpha(m[1]))
        return 0;
    *at = m + 1;
    return *start;
}

/* A number, which may open an hour: "21:14:05", "21 h 14", "21h" or "9 pm". */
static bool take_figures(const char **at, struct parts *parts)
{
    int32_t first = take_number(at);
    const char *mark = *at + (**at == ' ');
    const bool is_hour =
        *mark == ':' ? g_ascii_isdigit(mark[1]) : *mark == 'h' && !g_ascii_isalpha(mark[1]);
    int32_t minutes = 0;
    int32_t seconds = 0;
    if (is_hour) {
        *at = mark + 1 + (mark != *at && mark[1] == ' ');
        minutes = take_number(at);
        if (**at == ':') {
            (*at)++;
            seconds = take_number(at);
            *at += **at == '.' ? 1 + strspn(*at + 1, G_CSET_DIGITS) : 0;
        }
    }
    const char half = take_half_of_day(at);
    if (!is_hour && half == 0) {
        parts->has_dashes |= **at == '-';
        parts->has_numeric_month |= (**at == '/' || **at == '.') && g_ascii_isdigit((*at)[1]);
        if (parts->number_count == NUMBERS_MAX)
            return false;
        parts->numbers[parts->number_count++] = first;
        return true;
    }
    /* Some formats add "pm" to a 24-hour clock. */
    if (half != 0 && first <= 12)
        first = first % 12 + (half == 'p' ? 12 : 0);
    if (parts->seconds != UNSAID || first > (half == 'a' ? 11 : 23) || minutes > 59 || seconds > 59)
        return false;
    parts->seconds = first * HOUR_S + minutes * MINUTE_S + seconds;
    take_offset(at, parts);
    return true;
}

/* "Mar" is March, until a month turns up after it: then it was "mardi". */
static bool make_room_for_month(struct parts *parts)
{
    if (parts->month == MARCH && parts->weekday == 0) {
        parts->weekday = TUESDAY;
        parts->month = 0;
    }
    return parts->month == 0;
}

static bool is_among(const char *word, const char *spaced_words)
{
    const size_t length = strlen(word);
    for (const char *at = spaced_words; (at = strstr(at + 1, word)) != NULL;)
        if (at[-1] == ' ' && at[length] == ' ')
            return true;
    return false;
}

static bool take_word(const char **at, struct parts *parts)
{
    char word[WORD_BYTES];
    const size_t length = strspn(*at, G_CSET_a_2_z);
    g_strlcpy(word, *at, MIN(length + 1, sizeof word));
    *at += length;
    const int32_t month = length >= 3 ? month_number(word) : 0;
    if (month != 0) {
        const bool has_room = make_room_for_month(parts);
        parts->month = month;
        return has_room;
    }
    const int32_t weekday = length >= 3 ? weekday_number(word) : 0;
    if (weekday != 0) {
        const bool is_first = parts->weekday == 0;
        parts->weekday = weekday;
        return is_first;
    }
    if (is_among(word, " today aujourd ")) {
        parts->days_ago = 0;
    } else if (is_among(word, " yesterday hier avant ")) {
        parts->days_ago = MAX(parts->days_ago, 0) + 1;
    } else if (is_among(word, " z utc gmt cet cest ")) {
        parts->has_offset = true;
        parts->offset = word[0] == 'c' ? (int32_t)(length - 2) * HOUR_S : 0;
        take_offset(at, parts);
    } else {
        return is_among(word, " a at le on of de hui t er st nd rd th by par ecrit wrote poste "
                              "posted publie envoye date ");
    }
    return true;
}

static bool read_parts(const char *at, struct parts *parts)
{
    *parts = (struct parts){.days_ago = UNSAID, .seconds = UNSAID};
    while (*at != '\0') {
        if (g_ascii_isdigit(*at)   ? !take_figures(&at, parts)
            : g_ascii_islower(*at) ? !take_word(&at, parts)
                                   : g_unichar_isalnum(g_utf8_get_char(at)))
            return false;
        if (*at != '\0' && !g_unichar_isalnum(g_utf8_get_char(at)))
            at = g_utf8_next_char(at);
    }
    return parts->seconds != UNSAID &&
           ((parts->number_count < NUMBERS_MAX && !parts->has_numeric_month) ||
            make_room_for_month(parts));
}

/* Days are counted from 1970-01-01 on the forum's calendar. */
static int64_t today(const struct forum_clock *clock)
{
    const int interval = g_time_zone_find_interval(clock->zone, G_TIME_TYPE_UNIVERSAL, clock->now);
    return (clock->now + g_time_zone_get_offset(clock->zone, interval)) / DAY_S;
}

/* 0 if there is no such day, or if it is not that weekday. */
static int64_t day_of(int32_t year, int32_t month, int32_t day, int32_t weekday)
{
    if (year < YEAR_MIN || year > YEAR_MAX || month > 12 || day > 31 ||
        !g_date_valid_dmy((GDateDay)day, (GDateMonth)month, (GDateYear)year))
        return 0;
    GDate date;
    g_date_clear(&date, 1);
    g_date_set_dmy(&date, (GDateDay)day, (GDateMonth)month, (GDateYear)year);
    const bool agrees = weekday == 0 || (int32_t)g_date_get_weekday(&date) == weekday;
    return agrees ? (int64_t)g_date_get_julian(&date) - UNIX_JULIAN_DAY : 0;
}

/* With no year, the latest such day that has come. Tomorrow counts, for a clock that is ahead. */
static int64_t find_day(const struct forum_clock *clock, int32_t year, int32_t month, int32_t day,
                        int32_t weekday)
{
    if (year != UNSAID)
        return day_of(year < 100 ? 2000 + year : year, month, day, weekday);
    const int64_t last = today(clock) + 1;
    const int64_t first = last - (int64_t)366 * (clock->is_typed ? 1 : CALENDAR_CYCLE_YEARS);
    for (year = (int32_t)MIN(1970 + last / 365, YEAR_MAX); year >= YEAR_MIN; year--) {
        const int64_t found = day_of(year, month, day, weekday);
        if (found != 0 && found <= last)
            return found >= first ? found : 0;
    }
    return 0;
}

/* "03/04/2026", "3/4" or "26-03-04": each way to read it is tried. */
static enum date_fault read_numeric_day(struct forum_clock *clock, const struct parts *parts,
                                        int64_t *day)
{
    const int32_t *n = parts->numbers;
    const int32_t year = parts->number_count == 3 ? n[2] : UNSAID;
    const int64_t readings[] = {
        clock->order != ORDER_MONTH_FIRST ? find_day(clock, year, n[1], n[0], parts->weekday) : 0,
        clock->order != ORDER_DAY_FIRST ? find_day(clock, year, n[0], n[1], parts->weekday) : 0,
        year != UNSAID && (n[0] > 31 || parts->has_dashes)
            ? find_day(clock, n[0], n[1], n[2], parts->weekday)
            : 0};
    for (size_t i = 0; i < G_N_ELEMENTS(readings); i++) {
        if (readings[i] != 0 && *day != 0 && readings[i] != *day)
            return DATE_TWO_WAYS;
        *day = MAX(*day, readings[i]);
    }
    if (!clock->is_typed && (readings[0] == 0) != (readings[1] == 0))
        clock->order = readings[0] != 0 ? ORDER_DAY_FIRST : ORDER_MONTH_FIRST;
    return DATE_SOUND;
}

static enum date_fault read_day(struct forum_clock *clock, const struct parts *parts, int64_t *day)
{
    const int32_t *n = parts->numbers;
    if (parts->days_ago != UNSAID && parts->number_count == 0 && parts->month == 0)
        *day = today(clock) - parts->days_ago;
    else if (parts->month != 0 && parts->number_count == 1)
        *day = find_day(clock, UNSAID, parts->month, n[0], parts->weekday);
    else if (parts->month != 0 && parts->number_count == 2)
        *day = find_day(clock, n[n[0] <= 31], parts->month, n[n[0] > 31], parts->weekday);
    else if (parts->number_count >= 2 && read_numeric_day(clock, parts, day) == DATE_TWO_WAYS)
        return DATE_TWO_WAYS;
    return *day > 0 ? DATE_SOUND : DATE_UNREADABLE;
}

static int64_t universal(GTimeZone *zone, GTimeType type, int64_t local)
{
    const int interval = g_time_zone_adjust_time(zone, type, &local);
    return local - g_time_zone_get_offset(zone, interval);
}

/* "5 minutes ago", in seconds; UNSAID for anything else, and for whole days, which hide the hour.
 */
static int64_t age_seconds(const char *folded)
{
    static struct pattern ago = {.source =
                                     "^\\W*(?:il y a (.+?)|(.+?) ago|just now|a l'instant)\\W*$"};
    static struct pattern moment = {.source = "^(?:$|less than a min|moins d'une min)"};
    static struct pattern one = {.source = "^(?:an?|one|une?) "};
    g_auto(GStrv) groups = pattern_groups(&ago, folded);
    if (groups == NULL)
        return UNSAID;
    const char *said = groups[groups[1][0] != '\0' ? 1 : 2];
    if (pattern_matches(&moment, said))
        return 0;
    g_autofree char *span = g_regex_replace_literal(pattern_regex(&one), said, -1, 0, "1", 0, NULL);
    int64_t ms = 0;
    return duration_parse(span, &ms, NULL) && ms / 1000 < DAY_S ? ms / 1000 : UNSAID;
}

enum date_fault post_date_read(struct forum_clock *clock, const char *text, int64_t *time)
{
    if (strlen(text) > DATE_BYTES_MAX)
        return DATE_UNREADABLE;
    g_autofree char *folded = g_str_is_ascii(text) ? g_ascii_strdown(text, -1) : text_fold(text);
    struct parts parts;
    if (!read_parts(folded, &parts)) {
        const int64_t age = age_seconds(folded);
        if (age == UNSAID || age >= clock->now)
            return DATE_UNREADABLE;
        *time = clock->previous = clock->now - age;
        return DATE_SOUND;
    }
    int64_t day = 0;
    const enum date_fault fault = read_day(clock, &parts, &day);
    if (fault != DATE_SOUND)
        return fault;
    const int64_t local = day * DAY_S + parts.seconds;
    const int64_t summer = universal(clock->zone, G_TIME_TYPE_DAYLIGHT, local);
    *time = parts.has_offset            ? local - parts.offset
            : summer >= clock->previous ? summer
                                        : universal(clock->zone, G_TIME_TYPE_STANDARD, local);
    clock->previous = *time;
    return DATE_SOUND;
}
