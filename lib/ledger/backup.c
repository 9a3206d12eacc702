#include <errno.h>
#include <fcntl.h>
#include <glib/gstdio.h>
#include <unistd.h>

#include "ledger/handle.h"
#include "ledger/paths.h"
#include "message/refusal.h"
#include "message/sentences/actions.h"

enum {
    BACKUPS_KEPT = 8
};

static bool cannot_back_up(GError **error, const char *path)
{
    return error_set(error, STATUS_SYSTEM,
                     _("Cannot write the backup %s: %s. Nothing was changed. Check its folder and "
                       "the disk, then try again."),
                     path, g_strerror(errno));
}

/* Under another name until it is whole and on the disk. */
static bool copy_ledger(const char *home, const char *path, GError **error)
{
    g_autofree char *ledger = g_build_filename(home, LEDGER_FILE, NULL);
    g_autofree char *folder = g_path_get_dirname(path);
    g_autofree char *partial = g_strconcat(path, ".partial-XXXXXX", NULL);
    const int descriptor = g_mkstemp_full(partial, O_RDWR | O_CLOEXEC, 0666);
    if (descriptor < 0)
        return cannot_back_up(error, path);
    adopt_folder_access(descriptor, folder);
    g_autoptr(Store) source = store_open(ledger, error);
    const bool copied =
        source != NULL && store_copy_to(source, partial, error) &&
        ((fsync(descriptor) == 0 && g_rename(partial, path) == 0) || cannot_back_up(error, path));
    close(descriptor);
    if (!copied)
        g_unlink(partial);
    return copied;
}

bool campaign_backup(struct campaign *campaign, const char *file, bool dry_run, GError **error)
{
    g_autofree char *path = g_canonicalize_filename(file, NULL);
    g_autofree char *folder = g_path_get_dirname(path);
    g_autofree char *ledger = g_build_filename(campaign->folder, LEDGER_FILE, NULL);
    g_autofree char *share = campaign_share_folder(campaign);
    if (path_is_within(path, ledger))
        return REFUSE(error, MSG_BACKUP_IS_LEDGER, file);
    if (path_is_within(folder, share))
        return REFUSE(error, MSG_BACKUP_IN_SHARE, file);
    if (!g_file_test(folder, G_FILE_TEST_IS_DIR))
        return REFUSE(error, MSG_NO_SUCH_FOLDER, folder);
    GStatBuf status;
    if (g_stat(path, &status) == 0 && !(S_ISREG(status.st_mode) && status.st_size == 0)) {
        g_autoptr(Store) older = S_ISREG(status.st_mode) ? store_open(path, NULL) : NULL;
        if (older == NULL)
            return REFUSE(error, MSG_NOT_A_BACKUP, file);
    }
    return dry_run || copy_ledger(campaign->folder, path, error);
}

struct old_backup {
    char *path;
    struct timespec written;
};

static int newest_first(const void *one, const void *other)
{
    const struct timespec *a = &((const struct old_backup *)one)->written;
    const struct timespec *b = &((const struct old_backup *)other)->written;
    if (a->tv_sec != b->tv_sec)
        return a->tv_sec < b->tv_sec ? 1 : -1;
    return (a->tv_nsec < b->tv_nsec) - (a->tv_nsec > b->tv_nsec);
}

/* By age and not by turn, since a rewind makes turns come round again. */
static void prune(const char *folder)
{
    g_autoptr(GDir) listing = g_dir_open(folder, 0, NULL);
    g_autoptr(GArray) backups = g_array_new(FALSE, FALSE, sizeof(struct old_backup));
    g_autoptr(GPtrArray) paths = g_ptr_array_new_with_free_func(g_free);
    const char *name = NULL;
    while (listing != NULL && (name = g_dir_read_name(listing)) != NULL) {
        char *path = g_build_filename(folder, name, NULL);
        g_ptr_array_add(paths, path);
        GStatBuf status;
        if (g_pattern_match_simple("*.db.partial-*", name))
            g_unlink(path);
        else if (g_pattern_match_simple("turn-*.db", name) && g_stat(path, &status) == 0)
            g_array_append_vals(backups, &(struct old_backup){path, status.st_mtim}, 1);
    }
    g_array_sort(backups, newest_first);
    for (guint i = BACKUPS_KEPT; i < backups->len; i++)
        g_unlink(g_array_index(backups, struct old_backup, i).path);
}

bool backup_as(const char *home, const char *name, GError **error)
{
    g_autofree char *folder = g_build_filename(home, "backups", NULL);
    g_autofree char *path = g_build_filename(folder, name, NULL);
    const int made = g_mkdir(folder, 0777) == 0
                         ? open(folder, O_RDONLY | O_DIRECTORY | O_NOFOLLOW | O_CLOEXEC)
                         : -1;
    if (made >= 0) {
        adopt_folder_access(made, home);
        close(made);
    }
    if (!copy_ledger(home, path, error))
        return false;
    prune(folder);
    return true;
}

bool backup_before_turn_ends(struct campaign *campaign, int32_t turn, GError **error)
{
    g_autofree char *name = g_strdup_printf("turn-%d.db", turn);
    return backup_as(campaign->folder, name, error);
}
