/* Waiting without missing a signal or systemd's watchdog. The state is the process's, as signals
 * are. */
#pragma once

#include <stdbool.h>
#include <stdint.h>

/* From now on SIGTERM and SIGINT only ask to stop. */
void pace_begin(void);
/* False once asked to stop. It feeds the watchdog. */
bool pace_keep_going(void);
/* The same, after sleeping that long. */
bool pace_wait(int64_t milliseconds);
