#include "log.h"

#include "text/remedy.h"

void log_trouble(char **last, const GError *failure, const char *recovery)
{
    g_autofree char *message = failure != NULL ? error_with_commands(failure) : NULL;
    if (g_strcmp0(*last, message) == 0)
        return;
    if (message != NULL)
        log_line(_("Waiting to try again: %s"), message);
    else
        log_line("%s", recovery);
    g_free(*last);
    *last = g_strdup(message);
}
