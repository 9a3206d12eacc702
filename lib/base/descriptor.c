#include "base/descriptor.h"

#include <errno.h>
#include <unistd.h>

void fd_release(const int *fd)
{
    const int cause = errno;
    if (*fd >= 0)
        close(*fd);
    errno = cause;
}

GBytes *fd_read(int fd, size_t limit)
{
    if (fd < 0)
        return NULL;
    /* Pages that are never written to cost nothing. */
    g_autofree char *buffer = g_malloc(MAX(limit, 1));
    size_t size = 0;
    while (size < limit) {
        const ssize_t count = TEMP_FAILURE_RETRY(read(fd, buffer + size, limit - size));
        if (count < 0)
            return NULL;
        if (count == 0)
            break;
        size += (size_t)count;
    }
    return g_bytes_new_take(g_steal_pointer(&buffer), size);
}
