#include "pace.h"

#include <glib.h>
#include <poll.h>
#include <signal.h>
#include <systemd/sd-daemon.h>

enum {
    SLICE_MS = 1000
};

static volatile sig_atomic_t stopping;

static void ask_to_stop(int number G_GNUC_UNUSED)
{
    stopping = 1;
}

void pace_begin(void)
{
    const struct sigaction stop = {.sa_handler = ask_to_stop, .sa_flags = SA_RESTART};
    sigaction(SIGTERM, &stop, NULL);
    sigaction(SIGINT, &stop, NULL);
    /* A closed log and a file size limit are errors to outlast. */
    signal(SIGPIPE, SIG_IGN);
    signal(SIGXFSZ, SIG_IGN);
}

bool pace_keep_going(void)
{
    static int64_t next_feed_us;
    if (g_get_monotonic_time() >= next_feed_us) {
        sd_notify(0, "WATCHDOG=1");
        next_feed_us = g_get_monotonic_time() + G_TIME_SPAN_SECOND;
    }
    return !stopping;
}

bool pace_wait(int64_t milliseconds)
{
    const int64_t end_us = g_get_monotonic_time() + milliseconds * G_TIME_SPAN_MILLISECOND;
    for (int64_t left_us; pace_keep_going() && (left_us = end_us - g_get_monotonic_time()) > 0;)
        poll(NULL, 0, (int)MIN(SLICE_MS, left_us / G_TIME_SPAN_MILLISECOND + 1));
    return !stopping;
}
