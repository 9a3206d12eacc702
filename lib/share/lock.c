#include "share/lock.h"

#include <errno.h>
#include <fcntl.h>
#include <sys/file.h>
#include <unistd.h>

#include "share/folder.h"

struct lock {
    int file;
};

static const char *const FILES[] = {
    [LOCK_DAEMON] = ".daemon.lock", [LOCK_BRIDGE] = ".bridge.lock", [LOCK_INBOX] = ".inbox.lock",
    [LOCK_FILING] = ".filing.lock", [LOCK_PAGES] = ".pages.lock",
};

/* flock() needs only the right to read. The folder's own lock keeps others from seeing a new file
 * before it has its owner and mode. */
static int open_lock_file(int folder, const char *name)
{
    const int file = folder_open_file(folder, name);
    if (file >= 0 || errno != ENOENT)
        return file;
    if (TEMP_FAILURE_RETRY(flock(folder, LOCK_EX)) != 0)
        return -1;
    if (faccessat(folder, name, F_OK, 0) != 0 && !folder_write_file(folder, name, "", 0))
        return -1;
    return folder_open_file(folder, name);
}

void lock_prepare(const struct campaign *campaign)
{
    AUTO_FD const int folder = open(campaign_folder(campaign), O_RDONLY | O_DIRECTORY | O_CLOEXEC);
    for (size_t i = 0; folder >= 0 && i < G_N_ELEMENTS(FILES); i++) {
        const int file = open_lock_file(folder, FILES[i]);
        fd_release(&file);
    }
}

static struct lock *acquire(const struct campaign *campaign, enum lock_name name, int how,
                            GError **error)
{
    const char *path = campaign_folder(campaign);
    AUTO_FD const int folder = open(path, O_RDONLY | O_DIRECTORY | O_CLOEXEC);
    g_autoptr(Lock) lock = g_new(struct lock, 1);
    lock->file = folder < 0 ? -1 : open_lock_file(folder, FILES[name]);
    if (lock->file >= 0 && flock(folder, LOCK_UN) == 0 &&
        TEMP_FAILURE_RETRY(flock(lock->file, how)) == 0)
        return g_steal_pointer(&lock);
    error_set(error, errno == EWOULDBLOCK ? STATUS_WAITING : STATUS_SYSTEM,
              _("Cannot lock %s in %s: %s. Check the folder's free space and its permissions."),
              FILES[name], path, g_strerror(errno));
    return NULL;
}

struct lock *lock_take(const struct campaign *campaign, enum lock_name name, GError **error)
{
    return acquire(campaign, name, LOCK_EX, error);
}

struct lock *lock_try(const struct campaign *campaign, enum lock_name name, GError **error)
{
    return acquire(campaign, name, LOCK_EX | LOCK_NB, error);
}

void lock_release(struct lock *lock)
{
    if (lock == NULL)
        return;
    fd_release(&lock->file);
    g_free(lock);
}
