#include "log.h"

#include <stdio.h>

#include "base/i18n.h"
#include "base/text.h"

void log_line(const char *format, ...)
{
    va_list arguments;
    va_start(arguments, format);
    g_autofree char *text = g_strdup_vprintf(format, arguments);
    va_end(arguments);
    g_autofree char *line = text_line(text);
    fprintf(stderr, "%s\n", line);
}

void log_trouble(char **last, const GError *failure, const char *recovery)
{
    const char *message = failure != NULL ? failure->message : NULL;
    if (g_strcmp0(*last, message) == 0)
        return;
    if (message != NULL)
        log_line(_("Waiting to try again: %s"), message);
    else
        log_line("%s", recovery);
    g_free(*last);
    *last = g_strdup(message);
}
