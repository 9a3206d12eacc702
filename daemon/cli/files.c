#include "files.h"

#include <errno.h>
#include <fcntl.h>
#include <sys/stat.h>
#include <unistd.h>

#include "base/error.h"
#include "input/thread.h"
#include "replay/replay.h"

/* Closes the descriptor. NULL leaves the cause in errno. */
static GBytes *read_up_to(int descriptor, size_t limit)
{
    if (descriptor < 0)
        return NULL;
    /* Pages that are never written to cost nothing. */
    g_autofree char *buffer = g_malloc(MAX(limit, 1));
    size_t size = 0;
    ssize_t count = 0;
    while (size < limit && (count = read(descriptor, buffer + size, limit - size)) > 0)
        size += (size_t)count;
    const int cause = errno;
    close(descriptor);
    errno = cause;
    return count < 0 ? NULL : g_bytes_new_take(g_steal_pointer(&buffer), size);
}

GBytes *read_replay_file(const char *path, int64_t *size, GError **error)
{
    struct stat status;
    GBytes *bytes = NULL;
    *size = 0;
    if (stat(path, &status) == 0) {
        if (!S_ISREG(status.st_mode)) {
            g_set_error_literal(error, REPLAY_ERROR, REPLAY_UNREADABLE,
                                _("This is a folder, a pipe or a device. Name the .rep file."));
            return NULL;
        }
        *size = status.st_size;
        bytes = read_up_to(open(path, O_RDONLY | O_CLOEXEC | O_NONBLOCK | O_NOCTTY),
                           (size_t)MIN(status.st_size, REPLAY_BYTES_MAX + 1));
    }
    if (bytes == NULL)
        g_set_error(error, REPLAY_ERROR, REPLAY_UNREADABLE,
                    _("This file cannot be read: %s. Check its name and its permissions."),
                    g_strerror(errno));
    return bytes;
}

GBytes *read_thread_file(const char *path, GError **error)
{
    const int descriptor = path != NULL ? open(path, O_RDONLY | O_CLOEXEC) : dup(STDIN_FILENO);
    GBytes *bytes = read_up_to(descriptor, THREAD_BYTES_MAX + 1);
    if (bytes == NULL)
        refuse(error, _("%s cannot be read: %s. Check its name and its permissions."),
               path != NULL ? path : "-", g_strerror(errno));
    return bytes;
}
