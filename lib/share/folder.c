#include "share/folder.h"

#include <dirent.h>
#include <errno.h>
#include <fcntl.h>
#include <stdio.h>
#include <string.h>
#include <sys/stat.h>
#include <unistd.h>

enum {
    PIECE_BYTES = 64 * 1024,
    FOLDER_FLAGS = O_RDONLY | O_DIRECTORY | O_NOFOLLOW | O_CLOEXEC
};

void folder_adopt(int folder, int made)
{
    struct stat parent;
    struct stat child;
    if (fstat(folder, &parent) != 0 || fstat(made, &child) != 0)
        return;
    /* Only root gives a file away, and some mounts have no owners or modes to set. */
    const uid_t owner = geteuid() == 0 ? parent.st_uid : child.st_uid;
    if (owner != child.st_uid || parent.st_gid != child.st_gid)
        (void)!fchown(made, owner, parent.st_gid);
    const mode_t mode = S_ISDIR(child.st_mode) ? (parent.st_mode & 0777) | S_ISGID | 0770
                                               : (parent.st_mode & 0664) | 0660;
    fchmod(made, mode);
}

/* Whatever a player put in our way is kept, under another name. */
static bool move_aside(int folder, const char *name)
{
    g_autofree char *aside = g_strdup_printf("%s.in-the-way-%08x", name, g_random_int());
    return renameat(folder, name, folder, aside) == 0;
}

int folder_enter(int folder, const char *name, bool make)
{
    const int found = openat(folder, name, FOLDER_FLAGS);
    if (found >= 0 || !make)
        return found;
    if (errno != ENOENT && !((errno == ENOTDIR || errno == ELOOP) && move_aside(folder, name)))
        return -1;
    const bool ours = mkdirat(folder, name, 0775) == 0;
    if (!ours && errno != EEXIST)
        return -1;
    const int made = openat(folder, name, FOLDER_FLAGS);
    if (made >= 0 && ours)
        folder_adopt(folder, made);
    return made;
}

int folder_open_file(int folder, const char *name)
{
    struct stat status;
    if (fstatat(folder, name, &status, AT_SYMLINK_NOFOLLOW) != 0)
        return -1;
    if (S_ISREG(status.st_mode)) {
        /* The flags and the second look are for a swap between the two calls. */
        const int file =
            openat(folder, name, O_RDONLY | O_NOFOLLOW | O_NONBLOCK | O_NOCTTY | O_CLOEXEC);
        if (file < 0 || (fstat(file, &status) == 0 && S_ISREG(status.st_mode)))
            return file;
        close(file);
    }
    errno = ENOENT;
    return -1;
}

GBytes *folder_read_file(int folder, const char *name, size_t limit)
{
    AUTO_FD const int file = folder_open_file(folder, name);
    struct stat status;
    if (file < 0 || fstat(file, &status) != 0)
        return NULL;
    return fd_read(file, MIN((size_t)status.st_size, limit));
}

int64_t folder_compare_file(int folder, const char *name, const void *bytes, size_t size)
{
    AUTO_FD const int file = folder_open_file(folder, name);
    for (size_t at = 0; at < size; at += PIECE_BYTES) {
        g_autoptr(GBytes) wanted =
            g_bytes_new_static((const char *)bytes + at, MIN(size - at, PIECE_BYTES));
        g_autoptr(GBytes) piece = fd_read(file, g_bytes_get_size(wanted));
        if (piece == NULL || !g_bytes_equal(piece, wanted))
            return -1;
    }
    struct stat status;
    return file >= 0 && fstat(file, &status) == 0 ? status.st_size - (int64_t)size : -1;
}

static bool write_new_file(int folder, const char *name, const char *bytes, size_t size)
{
    const int flags = O_WRONLY | O_CREAT | O_EXCL | O_CLOEXEC;
    int file = openat(folder, name, flags, 0664);
    if (file < 0 && errno == EEXIST && (unlinkat(folder, name, 0) == 0 || move_aside(folder, name)))
        file = openat(folder, name, flags, 0664);
    if (file < 0)
        return false;
    folder_adopt(folder, file);
    for (size_t written = 0; written < size;) {
        const ssize_t count = TEMP_FAILURE_RETRY(write(file, bytes + written, size - written));
        if (count < 0) {
            fd_release(&file);
            return false;
        }
        written += (size_t)count;
    }
    /* NFS reports a full disk only here. */
    return close(file) == 0;
}

bool folder_write_file(int folder, const char *name, const void *bytes, size_t size)
{
    /* Always the same name, so that the next attempt clears up after a crash. */
    g_autofree char *draft = g_strdup_printf(".%s.tmp", name);
    if (write_new_file(folder, draft, bytes, size) &&
        (renameat(folder, draft, folder, name) == 0 ||
         (errno == EISDIR && move_aside(folder, name) &&
          renameat(folder, draft, folder, name) == 0)))
        return true;
    const int cause = errno;
    unlinkat(folder, draft, 0);
    errno = cause;
    return false;
}

GPtrArray *folder_names(int folder)
{
    const int own = openat(folder, ".", FOLDER_FLAGS);
    DIR *listing = own < 0 ? NULL : fdopendir(own);
    if (listing == NULL) {
        fd_release(&own);
        return NULL;
    }
    GPtrArray *names = g_ptr_array_new_with_free_func(g_free);
    for (const struct dirent *entry; errno = 0, (entry = readdir(listing)) != NULL;) {
        if (strcmp(entry->d_name, ".") != 0 && strcmp(entry->d_name, "..") != 0)
            g_ptr_array_add(names, g_strdup(entry->d_name));
    }
    const int cause = errno;
    closedir(listing);
    if (cause != 0)
        g_clear_pointer(&names, g_ptr_array_unref);
    errno = cause;
    return names;
}
