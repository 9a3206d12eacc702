#include "base/times.h"

#include <stdlib.h>
#include <string.h>

#include "base/error.h"
#include "base/i18n.h"
#include "base/pattern.h"
#include "base/text.h"
#include "base/when.h"

/* The patterns read folded text. */
#define DAY_WORD                                                                                   \
    "(?:mon(?:day)?|tue(?:s|sday)?|wed(?:nesday)?|thu(?:rs?|rsday)?|fri(?:day)?|sat(?:urday)?|"    \
    "sun(?:day)?|(?:lun|mar|jeu)(?:di)?|mer(?:credi)?|ven(?:dredi)?|sam(?:edi)?|dim(?:anche)?)"
#define MONTH_WORD                                                                                 \
    "(?:jan(?:uary|v|vier)?|feb(?:ruary)?|fev(?:r|rier)?|mar(?:ch|s)?|a[pv]r(?:il)?|ma[iy]|june?|" \
    "juin|july?|juil(?:l|let)?|aug(?:ust)?|aout?|sept?|(?:sept|nov|dec)(?:ember|embre)?|"          \
    "oct(?:ober|obre)?)(?![a-z])"
#define ORDINAL "(?:er|st|nd|rd|th)?"

enum {
    SECOND_MS = 1000,
    YEAR_MIN = 1970,
    DURATION_DAYS_MAX = 3660
};

static const char *const WEEKDAYS[] = {
    "monday lundi",    "tuesday mardi",   "wednesday mercredi", "thursday jeudi",
    "friday vendredi", "saturday samedi", "sunday dimanche",    NULL};
static const char *const MONTHS[] = {"january janvier",
                                     "february fevrier",
                                     "march mars",
                                     "april avril",
                                     "may mai",
                                     "june juin",
                                     "july juillet",
                                     "august aout",
                                     "september septembre",
                                     "october octobre",
                                     "november novembre",
                                     "december decembre",
                                     NULL};

/* From 1, the only entry with a word that starts with `start`; else 0. */
static int32_t name_number(const char *const *names, const char *start)
{
    int32_t found = 0;
    for (int32_t i = 0; names[i] != NULL; i++) {
        const char *french = strchr(names[i], ' ') + 1;
        if (!g_str_has_prefix(names[i], start) && !g_str_has_prefix(french, start))
            continue;
        if (found != 0)
            return 0;
        found = i + 1;
    }
    return found;
}

int32_t weekday_number(const char *folded)
{
    return name_number(WEEKDAYS, folded);
}

int32_t month_number(const char *folded)
{
    return name_number(MONTHS, folded);
}

static int32_t number(const char *digits)
{
    return (int32_t)strtol(digits, NULL, 10);
}

/* 0 if the word is no unit. */
static double unit_seconds(const char *word)
{
    static const struct {
        double seconds;
        const char *words;
    } units[] = {
        {0.001, " ms "},
        {1, " s sec secs second seconds seconde secondes "},
        {MINUTE_S, " m mn min mins minute minutes "},
        {HOUR_S, " h hr hrs hour hours heure heures "},
        {DAY_S, " d day days j jour jours "},
        {WEEK_S, " w week weeks semaine semaines "},
    };
    g_autofree char *spaced = g_strconcat(" ", word, " ", NULL);
    for (size_t i = 0; i < G_N_ELEMENTS(units); i++)
        if (strstr(units[i].words, spaced) != NULL)
            return units[i].seconds;
    return 0;
}

/* Negative if it is no duration. */
static double duration_seconds(const char *folded)
{
    static struct pattern part = {.source = "^ ?([0-9]{1,9}(?:[.,][0-9]{1,2})?) ?([a-z]*)"};
    double total = 0;
    double previous_unit = G_MAXDOUBLE;
    do {
        g_auto(GStrv) groups = pattern_groups(&part, folded);
        if (groups == NULL)
            return -1;
        const bool minutes_implied = groups[2][0] == '\0' && previous_unit == HOUR_S;
        const double unit = minutes_implied ? MINUTE_S : unit_seconds(groups[2]);
        if (unit == 0 || unit >= previous_unit)
            return -1;
        total += g_ascii_strtod(g_strdelimit(groups[1], ",", '.'), NULL) * unit;
        previous_unit = unit;
        folded += strlen(groups[0]);
    } while (*folded != '\0');
    return total;
}

bool duration_parse(const char *text, int64_t *milliseconds, GError **error)
{
    g_autofree char *folded = text_fold(text);
    g_autofree char *shown = text_line(text);
    const double seconds = strcmp(folded, "0") == 0 ? 0 : duration_seconds(folded);
    if (seconds < 0)
        return refuse(error,
                      _("\"%s\" is not a length of time. Write a number and its unit, such as "
                        "10s, 5m, 12h or 2d."),
                      shown);
    if (seconds > (double)DURATION_DAYS_MAX * DAY_S)
        return refuse(error, _("\"%s\" is over ten years. Give a shorter time."), shown);
    *milliseconds = (int64_t)(seconds * SECOND_MS * 2 + 1) / 2;
    return true;
}

/* Seconds after midnight, 24:00 included; negative if it is no time of day. */
static int32_t clock_seconds(const char *folded)
{
    static struct pattern clock = {
        .source = "^([0-9]{1,2})(?: ?[:h] ?([0-5][0-9])(?::([0-5][0-9])(?:\\.[0-9]+)?)?| ?h|"
                  "(?= ?[ap]))(?: ?([ap])\\.?m\\.?)?$"};
    g_auto(GStrv) groups = pattern_groups(&clock, folded);
    if (groups == NULL)
        return -1;
    int32_t hour = number(groups[1]);
    if (groups[4][0] != '\0') {
        if (hour < 1 || hour > 12)
            return -1;
        hour = hour % 12 + (groups[4][0] == 'p' ? 12 : 0);
    }
    const int32_t seconds = hour * HOUR_S + number(groups[2]) * MINUTE_S + number(groups[3]);
    return seconds <= DAY_S ? seconds : -1;
}

bool weekly_time_parse(const char *text, int32_t *minute, GError **error)
{
    static struct pattern weekly = {.source = "^(?:le )?([a-z]{3,})[., ]+(?:at? )?(.+)$"};
    g_autofree char *folded = text_fold(text);
    g_auto(GStrv) groups = pattern_groups(&weekly, folded);
    const int32_t day = groups != NULL ? name_number(WEEKDAYS, groups[1]) : 0;
    const int32_t seconds = day != 0 ? clock_seconds(groups[2]) : -1;
    if (seconds < 0) {
        g_autofree char *shown = text_line(text);
        return refuse(error, _("\"%s\" is not a weekday and an hour. Write it like tue 23:00."),
                      shown);
    }
    *minute = ((day - 1) * DAY_S + seconds) % WEEK_S / MINUTE_S;
    return true;
}

struct date {
    int32_t year, month, day;
    bool ambiguous;
};

/* Returns what follows the date, or NULL if there is none. */
static const char *read_date(const char *folded, struct date *date)
{
    static struct pattern year_first = {.source = "^([0-9]{4})[-/.]([0-9]{1,2})[-/.]([0-9]{1,2})"};
    static struct pattern year_last = {
        .source = "^(?:le )?(?:" DAY_WORD "[., ]+(?=[a-z]|[0-9]+[a-z]*[-/. ]+[a-z0-9]+[-/., ]+"
                  "[0-9]{4}))?([0-9]{1,2}|" MONTH_WORD ")" ORDINAL "[-/. ]+([0-9]{1,2}|" MONTH_WORD
                  ")" ORDINAL "[-/., ]+([0-9]{4})"};
    g_auto(GStrv) groups = pattern_groups(&year_first, folded);
    if (groups != NULL) {
        *date = (struct date){number(groups[1]), number(groups[2]), number(groups[3]), false};
        return folded + strlen(groups[0]);
    }
    groups = pattern_groups(&year_last, folded);
    if (groups == NULL)
        return NULL;
    const int32_t year = number(groups[3]);
    const int32_t first = number(groups[1]);
    const int32_t second = number(groups[2]);
    if (g_ascii_isalpha(groups[1][0]))
        *date = (struct date){year, name_number(MONTHS, groups[1]), second, false};
    else if (g_ascii_isalpha(groups[2][0]))
        *date = (struct date){year, name_number(MONTHS, groups[2]), first, false};
    else
        *date = (struct date){year, MIN(first, second), MAX(first, second),
                              first != second && MAX(first, second) <= 12};
    return folded + strlen(groups[0]);
}

/* `rest` is what follows the date: an hour and an offset, both optional. */
static GDateTime *read_moment(const struct date *date, const char *rest, const char *zone_name)
{
    static struct pattern tail = {
        .source = "^(?:(?:t|[, ]+(?:at? |- )?)(.+?) ?(z|utc|[-+][0-9]{2}(?::?[0-9]{2})?)?)?$"};
    g_auto(GStrv) groups = pattern_groups(&tail, rest);
    if (groups == NULL || date->year < YEAR_MIN)
        return NULL;
    const int32_t seconds = groups[1][0] != '\0' ? clock_seconds(groups[1]) : 0;
    const char *offset = g_ascii_isalpha(groups[2][0]) ? "Z" : groups[2];
    g_autoptr(GTimeZone) zone =
        offset[0] != '\0' ? g_time_zone_new_identifier(offset) : when_zone(zone_name);
    if (seconds < 0 || zone == NULL)
        return NULL;
    g_autoptr(GDateTime) moment =
        g_date_time_new(zone, date->year, date->month, date->day, seconds % DAY_S / HOUR_S,
                        seconds % HOUR_S / MINUTE_S, seconds % MINUTE_S);
    if (moment != NULL && seconds == DAY_S)
        return g_date_time_add_days(moment, 1);
    return g_steal_pointer(&moment);
}

bool date_time_parse(const char *text, const char *zone, int64_t *time, GError **error)
{
    g_autofree char *folded = text_fold(text);
    g_autofree char *shown = text_line(text);
    struct date date = {0};
    const char *rest = read_date(folded, &date);
    if (date.ambiguous)
        return refuse(error,
                      _("In \"%s\" the day and the month could be either way round. Write the "
                        "year, the month, then the day, like 2026-11-23 20:00."),
                      shown);
    g_autoptr(GDateTime) moment = rest != NULL ? read_moment(&date, rest, zone) : NULL;
    if (moment == NULL)
        return refuse(error, _("\"%s\" is not a date and an hour. Write it like 2026-11-23 20:00."),
                      shown);
    *time = g_date_time_to_unix(moment);
    return true;
}

bool text_opens_with_date(const char *text)
{
    static struct pattern date = {
        .source = "^(?:\\W|(?:le|on|at?|ecrit|wrote|poste|posted|publie|envoye|date|" DAY_WORD
                  ")\\b)*+(?:[0-9]{1,4}[-/.][0-9]|[0-9]{1,2}" ORDINAL "[- .]*" MONTH_WORD
                  "|" MONTH_WORD "[. ]+[0-9]|[0-9]{1,2} ?(?:h\\b|[:h] ?[0-9]|[ap]m\\b)|hier\\b|"
                  "avant-hier|aujourd|today|yesterday|il y a |\\w+ \\w+ ago\\b|"
                  "(?<=day|di|dimanche)$)"};
    g_autofree char *folded = text_fold(text);
    return pattern_matches(&date, folded);
}
