/* The daemon's log: one plain line for each event, on standard error. */
#pragma once

#include "base/log.h"

/* Logs a failure when it begins or changes, and `recovery` when it ends. `last` is the caller's
 * memory of it: NULL at first, and to be freed. `failure` is NULL after a success. */
void log_trouble(char **last, const GError *failure, const char *recovery);
