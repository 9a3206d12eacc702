#include "base/error.h"

typedef void *StatusErrorPrivate;

static void status_error_private_init(void **attached)
{
    *attached = NULL;
}

static void status_error_private_copy(void *const *from, void **to)
{
    *to = *from != NULL ? g_rc_box_acquire(*from) : NULL;
}

static void status_error_private_clear(void **attached)
{
    g_clear_pointer(attached, g_rc_box_release);
}

G_DEFINE_EXTENDED_ERROR(StatusError, status_error)

void **error_attachment(const GError *error)
{
    return error != NULL && error->domain == STATUS_ERROR ? status_error_get_private(error) : NULL;
}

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
