/* Errors are GErrors whose code tells the caller what to do. Only the programs print them. */
#pragma once

#include <glib.h>
#include <stdbool.h>

/* The values are the programs' exit codes. */
enum status {
    STATUS_DONE = 0,
    STATUS_REFUSED = 1, /* by a rule, or bad input */
    STATUS_USAGE = 2,
    STATUS_WAITING = 3, /* for the GM */
    STATUS_SYSTEM = 4,  /* nothing was changed: try again */
};

#define STATUS_ERROR (status_error_quark())
GQuark status_error_quark(void);

/* Sets `error` and returns false, so that a failure is one statement. */
bool error_set(GError **error, enum status status, const char *format, ...) G_GNUC_PRINTF(3, 4);

#define refuse(error, ...) error_set(error, STATUS_REFUSED, __VA_ARGS__)

/* An error of another library's domain counts as a system failure. */
enum status error_status(const GError *error);

/* Room for a GRcBox that follows the error and its copies; NULL in another domain. */
void **error_attachment(const GError *error);
