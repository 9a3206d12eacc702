/* The date of a post, as forums print it in English or French. */
#pragma once

#include <glib.h>
#include <stdbool.h>
#include <stdint.h>

enum date_fault {
    DATE_SOUND,
    DATE_TWO_WAYS,  /* "03/04/2026" */
    DATE_UNREADABLE /* or it lacks its day or its hour */
};

enum date_order {
    ORDER_UNKNOWN,
    ORDER_DAY_FIRST,
    ORDER_MONTH_FIRST
};

struct forum_clock {
    GTimeZone *zone;
    int64_t now; /* when the page was saved */
    /* By a person, who unlike a forum may slip, and may write each date another way. */
    bool is_typed;
    enum date_order order; /* learnt from a date such as "13/04/2026" */
    int64_t previous;      /* the last date read: it places an hour that the clocks repeat */
};

/* Sets `time` only if the date is sound. */
enum date_fault post_date_read(struct forum_clock *clock, const char *text, int64_t *time);
