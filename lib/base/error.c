#include "base/error.h"

bool error_set(GError **error, enum status status, const char *format, ...)
{
    va_list arguments;
    va_start(arguments, format);
    g_propagate_error(error, g_error_new_valist(STATUS_ERROR, (int)status, format, arguments));
    va_end(arguments);
    return false;
}

enum status error_status(const GError *error)
{
    if (error == NULL)
        return STATUS_DONE;
    return error->domain == STATUS_ERROR ? (enum status)error->code : STATUS_SYSTEM;
}
