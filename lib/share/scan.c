#include "share/scan.h"

#include <errno.h>
#include <fcntl.h>
#include <string.h>

#include "base/text.h"
#include "share/folder.h"
#include "share/names.h"

static int64_t nanoseconds(struct timespec time)
{
    /* Unsigned, since a player can give a file any date. */
    return (int64_t)((uint64_t)time.tv_sec * 1000000000U + (uint64_t)time.tv_nsec);
}

struct stamp stamp_of(const struct stat *status)
{
    return (struct stamp){.inode = status->st_ino,
                          .size = status->st_size,
                          .modified_ns = nanoseconds(status->st_mtim),
                          .changed_ns = nanoseconds(status->st_ctim)};
}

bool stamp_equal(const struct stamp *one, const struct stamp *other)
{
    return one->inode == other->inode && one->size == other->size &&
           one->modified_ns == other->modified_ns && one->changed_ns == other->changed_ns;
}

static void add_file(struct scan *scan, const char *path, const struct stat *status)
{
    const size_t path_size = strlen(path) + 1;
    struct dropped_file *file = g_malloc(sizeof *file + path_size);
    file->stamp = stamp_of(status);
    file->claimed = g_str_has_prefix(path, SHARE_CLAIMS "/");
    g_autofree char *lower = g_ascii_strdown(path, -1);
    file->in_bulk = strstr(lower, "/autosave/") != NULL;
    memcpy(file->path, path, path_size);
    g_ptr_array_add(scan->files, file);
}

static char *unreadable(const char *path)
{
    const char *cause = g_strerror(errno);
    g_autofree char *shown = text_line(path);
    return g_strdup_printf(_("Cannot look into %s: %s. Check its permissions."), shown, cause);
}

static bool walk(struct scan *scan, int folder, const char *path, int32_t depth);

static void visit(struct scan *scan, int folder, const char *name, const char *path, int32_t depth)
{
    struct stat status;
    if (fstatat(folder, name, &status, AT_SYMLINK_NOFOLLOW) != 0) {
        if (errno != ENOENT)
            g_ptr_array_add(scan->warnings, unreadable(path));
        return;
    }
    if (S_ISREG(status.st_mode)) {
        add_file(scan, path, &status);
        return;
    }
    if (S_ISDIR(status.st_mode) && depth < DROP_DEPTH_MAX) {
        AUTO_FD const int inner = folder_enter(folder, name, false);
        const guint first = scan->files->len;
        if (!walk(scan, inner, path, depth + 1) && errno != ENOENT)
            g_ptr_array_add(scan->warnings, unreadable(path));
        for (guint i = first; depth == 0 && scan->files->len - first > 1 && i < scan->files->len;
             i++)
            ((struct dropped_file *)scan->files->pdata[i])->in_bulk = true;
        return;
    }
    g_autofree char *shown = text_line(path);
    g_ptr_array_add(
        scan->warnings,
        S_ISDIR(status.st_mode)
            ? g_strdup_printf(_("%s is left alone: it is more than %d folders deep. Move its "
                                "files higher up."),
                              shown, DROP_DEPTH_MAX)
            : g_strdup_printf(_("%s is left alone: it is a link or a special file. Copy the "
                                "replay itself instead."),
                              shown));
}

static bool walk(struct scan *scan, int folder, const char *path, int32_t depth)
{
    const bool claims = strcmp(path, SHARE_CLAIMS) == 0;
    g_autoptr(GPtrArray) names = folder < 0 ? NULL : folder_names(folder);
    if (names == NULL)
        return false;
    g_ptr_array_add(scan->folders, g_strdup(path));
    for (guint i = 0; i < names->len; i++) {
        /* A claim's name may be cut short anywhere, even so as to look temporary. */
        if (claims ? g_str_has_prefix(names->pdata[i], ".") : name_is_ignored(names->pdata[i]))
            continue;
        g_autofree char *inner = g_strconcat(path, "/", names->pdata[i], NULL);
        visit(scan, folder, names->pdata[i], inner, depth);
    }
    return true;
}

static int by_turn(const void *one, const void *other)
{
    const struct dropped_file *a = *(const struct dropped_file *const *)one;
    const struct dropped_file *b = *(const struct dropped_file *const *)other;
    if (a->claimed != b->claimed)
        return a->claimed ? -1 : 1;
    if (a->stamp.modified_ns != b->stamp.modified_ns)
        return a->stamp.modified_ns < b->stamp.modified_ns ? -1 : 1;
    return strcmp(a->path, b->path);
}

struct scan *scan_share(struct share *share, GError **error)
{
    g_autoptr(Scan) scan = g_new(struct scan, 1);
    scan->files = g_ptr_array_new_with_free_func(g_free);
    scan->folders = g_ptr_array_new_with_free_func(g_free);
    scan->warnings = g_ptr_array_new_with_free_func(g_free);
    static const char *const TOPS[] = {SHARE_CLAIMS, SHARE_DROP};
    for (size_t i = 0; i < G_N_ELEMENTS(TOPS); i++) {
        AUTO_FD const int folder = share_enter(share, TOPS[i], false);
        if (!walk(scan, folder, TOPS[i], 0) && errno != ENOENT) {
            g_autofree char *message = unreadable(TOPS[i]);
            error_set(error, STATUS_SYSTEM, "%s", message);
            return NULL;
        }
    }
    g_ptr_array_sort(scan->files, by_turn);
    return g_steal_pointer(&scan);
}

void scan_free(struct scan *scan)
{
    if (scan == NULL)
        return;
    g_ptr_array_unref(scan->files);
    g_ptr_array_unref(scan->folders);
    g_ptr_array_unref(scan->warnings);
    g_free(scan);
}
