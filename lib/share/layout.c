#include "share/layout.h"

#include <errno.h>
#include <fcntl.h>
#include <string.h>
#include <sys/stat.h>

#include "ledger/pending.h"
#include "share/folder.h"
#include "share/lock.h"
#include "share/share.h"
#include "text/receipt.h"
#include "text/writer.h"

/* The path at which the share was last made. */
static const char MEMO[] = "share_made_at";

static bool cannot_make(const char *path, GError **error)
{
    return error_set(error, STATUS_SYSTEM,
                     _("Cannot make the folder %s: %s. Check the free space and the permissions "
                       "there, and folders.share in campaign.yaml."),
                     path, g_strerror(errno));
}

/* The GM chose this path, so links in it are followed. What is made goes to the owner of `home`. */
static int open_root(int home, const char *path)
{
    const int flags = O_RDONLY | O_DIRECTORY | O_CLOEXEC;
    const int found = open(path, flags);
    if (found >= 0 || errno != ENOENT)
        return found;
    g_autofree char *above = g_path_get_dirname(path);
    AUTO_FD const int parent = open_root(home, above);
    if (parent < 0 || (mkdir(path, 0775) != 0 && errno != EEXIST))
        return -1;
    const int made = open(path, flags | O_NOFOLLOW);
    if (made >= 0)
        folder_adopt(home, made);
    return made;
}

static bool make_folders(int root, const char *path, GError **error)
{
    static const char *const FOLDERS[] = {SHARE_CLAIMS, SHARE_DROP, SHARE_RECEIPTS, SHARE_REPLAYS};
    for (size_t i = 0; i < G_N_ELEMENTS(FOLDERS); i++) {
        g_autofree char *shown = g_build_filename(path, FOLDERS[i], NULL);
        AUTO_FD const int folder = root < 0 ? -1 : folder_enter(root, FOLDERS[i], true);
        if (folder < 0)
            return cannot_make(shown, error);
    }
    return true;
}

bool layout_write_guide(struct campaign *campaign, struct share *share, GError **error)
{
    g_autoptr(Lock) lock = lock_take(campaign, LOCK_PAGES, error);
    g_autoptr(Document) document = document_new();
    guide_describe(document, campaign_state(campaign)->setup);
    g_autofree char *guide = document_write(document, MARKUP_NOTEPAD);
    return lock != NULL && share_write(share, "README.txt", guide, strlen(guide), error);
}

bool share_make(struct campaign *campaign, GError **error)
{
    if (!campaign_refresh(campaign, error))
        return false;
    g_autofree char *path = campaign_share_folder(campaign);
    AUTO_FD const int home = open(campaign_folder(campaign), O_RDONLY | O_DIRECTORY | O_CLOEXEC);
    AUTO_FD const int root = open_root(home, path);
    if (root < 0)
        return cannot_make(path, error);
    if (!make_folders(root, path, error))
        return false;
    lock_prepare(campaign);
    g_autoptr(Share) share = share_open(campaign, error);
    return share != NULL && layout_write_guide(campaign, share, error) &&
           campaign_set_memo(campaign, MEMO, path, error);
}

struct share *layout_open(struct campaign *campaign, GError **error)
{
    g_autofree char *made_at = campaign_memo(campaign, MEMO, error);
    if (made_at == NULL || !campaign_refresh(campaign, error))
        return NULL;
    g_autofree char *path = campaign_share_folder(campaign);
    if (strcmp(made_at, path) != 0 && !share_make(campaign, error))
        return NULL;
    g_autoptr(Share) share = share_open(campaign, error);
    if (share == NULL)
        return NULL;
    AUTO_FD const int root = share_enter(share, "", false);
    return make_folders(root, path, error) ? g_steal_pointer(&share) : NULL;
}
