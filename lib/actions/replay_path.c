#include "actions/replay_path.h"

#include <errno.h>
#include <fcntl.h>
#include <sys/stat.h>
#include <unistd.h>

#include "base/descriptor.h"
#include "base/i18n.h"
#include "replay/replay.h"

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
        AUTO_FD const int file = open(path, O_RDONLY | O_CLOEXEC | O_NONBLOCK | O_NOCTTY);
        bytes = fd_read(file, (size_t)MIN(status.st_size, REPLAY_BYTES_MAX + 1));
    }
    if (bytes == NULL)
        g_set_error(error, REPLAY_ERROR, REPLAY_UNREADABLE,
                    _("This file cannot be read: %s. Check its name and its permissions."),
                    g_strerror(errno));
    return bytes;
}
