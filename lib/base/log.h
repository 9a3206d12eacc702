/* The log of a program that stays running. */
#pragma once

#include <glib.h>

/* One plain line on standard error, whatever the arguments hold. */
void log_line(const char *format, ...) G_GNUC_PRINTF(1, 2);
