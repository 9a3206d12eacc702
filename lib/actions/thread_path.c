#include "actions/thread_path.h"

#include <errno.h>
#include <fcntl.h>
#include <sys/stat.h>

#include "base/descriptor.h"
#include "message/refusal.h"
#include "message/sentences/forum.h"

struct thread *thread_read_path(struct thread_file file, GError **error)
{
    AUTO_FD const int descriptor = open(file.name, O_RDONLY | O_CLOEXEC | O_NOCTTY);
    g_autoptr(GBytes) bytes = fd_read(descriptor, THREAD_BYTES_MAX + 1);
    struct stat status;
    if (bytes == NULL || fstat(descriptor, &status) != 0) {
        REFUSE(error, MSG_THREAD_UNREADABLE, file.name, g_strerror(errno));
        return NULL;
    }
    file.bytes = bytes;
    file.saved_at = file.saved_at != 0 ? file.saved_at : status.st_mtime;
    return thread_read(&file, error);
}
