#include "share/files.h"

#include <errno.h>
#include <fcntl.h>
#include <stdio.h>
#include <string.h>
#include <sys/stat.h>
#include <unistd.h>

#include "base/text.h"
#include "message/refusal.h"
#include "share/folder.h"

struct share {
    int root;
    char *path;
};

/* A bare mount point has none of these, whereas a player deletes one or two. */
static bool looks_like_a_share(int root)
{
    static const char *const SIGNS[] = {SHARE_CLAIMS, SHARE_DROP, SHARE_RECEIPTS, SHARE_REPLAYS};
    for (size_t i = 0; i < G_N_ELEMENTS(SIGNS); i++) {
        struct stat status;
        if (fstatat(root, SIGNS[i], &status, AT_SYMLINK_NOFOLLOW) == 0)
            return true;
    }
    return false;
}

struct share *share_open(const struct campaign *campaign, GError **error)
{
    g_autoptr(Share) share = g_new0(struct share, 1);
    share->path = campaign_share_folder(campaign);
    share->root = open(share->path, O_RDONLY | O_DIRECTORY | O_CLOEXEC);
    if (share->root >= 0 && looks_like_a_share(share->root))
        return g_steal_pointer(&share);
    if (errno == ENOENT)
        (void)(error_set(error, STATUS_SYSTEM,
                         _("The shared folder %s is missing or empty. Mount it again or, if it is "
                           "gone for good, publish a new one."),
                         share->path) ||
               SUGGEST(error, "publish"));
    else
        error_set(error, STATUS_SYSTEM,
                  _("Cannot open the shared folder %s: %s. Check its mount and its permissions."),
                  share->path, g_strerror(errno));
    return NULL;
}

void share_close(struct share *share)
{
    if (share == NULL)
        return;
    fd_release(&share->root);
    g_free(share->path);
    g_free(share);
}

int share_enter(struct share *share, const char *folder, bool make)
{
    g_auto(GStrv) parts = g_strsplit(folder, "/", -1);
    int at = fcntl(share->root, F_DUPFD_CLOEXEC, 0);
    for (char **part = parts; *part != NULL && at >= 0; part++) {
        AUTO_FD const int parent = at;
        if (strcmp(*part, "..") == 0) {
            errno = EINVAL;
            return -1;
        }
        at = folder_enter(parent, *part, make);
    }
    return at;
}

int share_enter_parent(struct share *share, const char *path, bool make, const char **name)
{
    const char *slash = strrchr(path, '/');
    *name = slash != NULL ? slash + 1 : path;
    g_autofree char *folder = g_strndup(path, slash != NULL ? (size_t)(slash - path) : 0);
    return share_enter(share, folder, make);
}

int share_open_file(struct share *share, const char *path)
{
    const char *name = NULL;
    AUTO_FD const int folder = share_enter_parent(share, path, false, &name);
    return folder < 0 ? -1 : folder_open_file(folder, name);
}

bool share_cannot_write(const struct share *share, const char *path, GError **error)
{
    const char *cause = g_strerror(errno);
    g_autofree char *shown = text_line(path);
    return error_set(error, STATUS_SYSTEM,
                     _("Cannot write %s in the shared folder %s: %s. Check its free space and its "
                       "permissions."),
                     shown, share->path, cause);
}

GBytes *share_read(struct share *share, const char *path, size_t limit)
{
    const char *name = NULL;
    AUTO_FD const int folder = share_enter_parent(share, path, false, &name);
    return folder < 0 ? NULL : folder_read_file(folder, name, limit);
}

bool share_write(struct share *share, const char *path, const void *bytes, size_t size,
                 GError **error)
{
    const char *name = NULL;
    AUTO_FD const int folder = share_enter_parent(share, path, true, &name);
    if (folder < 0)
        return share_cannot_write(share, path, error);
    return folder_compare_file(folder, name, bytes, size) == 0 ||
           folder_write_file(folder, name, bytes, size) || share_cannot_write(share, path, error);
}

bool share_remove(struct share *share, const char *path, GError **error)
{
    const char *name = NULL;
    AUTO_FD const int folder = share_enter_parent(share, path, false, &name);
    if (folder >= 0 && unlinkat(folder, name, 0) == 0)
        return true;
    const bool no_file = errno == ENOENT || errno == ENOTDIR || errno == ELOOP || errno == EISDIR;
    return no_file || share_cannot_write(share, path, error);
}

static bool is_regular(int folder, const char *name)
{
    struct stat status;
    return fstatat(folder, name, &status, AT_SYMLINK_NOFOLLOW) == 0 && S_ISREG(status.st_mode);
}

bool share_has(struct share *share, const char *path)
{
    const char *name = NULL;
    AUTO_FD const int folder = share_enter_parent(share, path, false, &name);
    return folder >= 0 && is_regular(folder, name);
}

GPtrArray *share_list(struct share *share, const char *folder)
{
    AUTO_FD const int listed = share_enter(share, folder, false);
    GPtrArray *names = listed < 0 ? NULL : folder_names(listed);
    if (names == NULL)
        return g_ptr_array_new_with_free_func(g_free);
    for (guint i = names->len; i-- > 0;) {
        if (!is_regular(listed, names->pdata[i]))
            g_ptr_array_remove_index_fast(names, i);
    }
    return names;
}

bool share_move(struct share *share, const char *from, const char *to)
{
    const char *old_name = NULL;
    const char *new_name = NULL;
    AUTO_FD const int source = share_enter_parent(share, from, false, &old_name);
    AUTO_FD const int target = source < 0 ? -1 : share_enter_parent(share, to, true, &new_name);
    return target >= 0 && renameat(source, old_name, target, new_name) == 0;
}

/* What a player has already removed, or a mount cannot sync, is no failure. */
static bool synced(int file)
{
    return file < 0 || fsync(file) == 0 || errno == EINVAL;
}

bool share_sync(struct share *share, const GPtrArray *paths, GError **error)
{
    /* Starting every write before waiting for one lets them share a journal commit. */
    for (guint i = 0; i < paths->len; i++) {
        AUTO_FD const int file = share_open_file(share, paths->pdata[i]);
        if (file >= 0)
            sync_file_range(file, 0, 0, SYNC_FILE_RANGE_WRITE);
    }
    g_autoptr(GHashTable) folders = g_hash_table_new_full(g_str_hash, g_str_equal, g_free, NULL);
    for (guint i = 0; i < paths->len; i++) {
        AUTO_FD const int file = share_open_file(share, paths->pdata[i]);
        char *parent = g_path_get_dirname(paths->pdata[i]);
        AUTO_FD const int folder =
            g_hash_table_add(folders, parent) ? share_enter(share, parent, false) : -1;
        if (!synced(file) || !synced(folder))
            return share_cannot_write(share, paths->pdata[i], error);
    }
    return true;
}
