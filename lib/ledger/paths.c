#include "ledger/paths.h"

#include <stdlib.h>
#include <sys/stat.h>
#include <unistd.h>

char *share_folder_of(const char *folder, const struct setup *setup)
{
    return g_canonicalize_filename(setup->folders.share, folder);
}

static char *resolve(const char *path)
{
    char *real = realpath(path, NULL);
    return real != NULL ? real : g_strdup(path);
}

bool path_is_within(const char *path, const char *folder)
{
    g_autofree char *real_path = resolve(path);
    g_autofree char *real_folder = resolve(folder);
    g_autofree char *inner = g_build_filename(real_path, "/", NULL);
    g_autofree char *outer = g_build_filename(real_folder, "/", NULL);
    return g_str_has_prefix(inner, outer);
}

void adopt_folder_access(int descriptor, const char *folder)
{
    struct stat parent;
    struct stat made;
    if (stat(folder, &parent) != 0 || fstat(descriptor, &made) != 0)
        return;
    /* A folder that all may write, like /tmp, says nothing of who should own what is in it. */
    if (parent.st_mode & S_IWOTH)
        return;
    const bool in_its_group =
        fchown(descriptor, geteuid() == 0 ? parent.st_uid : (uid_t)-1, parent.st_gid) == 0;
    const mode_t allowed = (S_ISDIR(made.st_mode) ? 02775 : 0664) & (in_its_group ? 07777 : 0707);
    fchmod(descriptor, parent.st_mode & allowed);
}
