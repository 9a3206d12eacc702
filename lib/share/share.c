#include "share/share.h"

#include "share/filing.h"
#include "share/inbox.h"
#include "share/layout.h"
#include "share/lock.h"
#include "share/publish.h"
#include "share/restore.h"

static bool write_receipts(struct campaign *campaign, GError **error)
{
    g_autoptr(Share) share = layout_open(campaign, error);
    bool ok = share != NULL;
    for (bool more = true; ok && more;)
        ok = filing_step(campaign, share, &more, error);
    return ok;
}

struct taken {
    GArray *files;
    GPtrArray *warnings;
};

/* A file that a later one settled is given once, as it ended. */
static void add_replay_file(const struct replay_file *file, void *context)
{
    GArray *files = ((struct taken *)context)->files;
    guint at = files->len;
    while (at > 0 && REPLAY_FILE_AT(files, at - 1)->id >= file->id)
        at--;
    if (at < files->len && REPLAY_FILE_AT(files, at)->id == file->id)
        *REPLAY_FILE_AT(files, at) = *file;
    else
        g_array_insert_vals(files, at, file, 1);
}

static void add_warning(const char *text, void *context)
{
    GPtrArray *warnings = ((struct taken *)context)->warnings;
    if (warnings != NULL)
        g_ptr_array_add(warnings, g_strdup(text));
}

GArray *share_take(struct campaign *campaign, GPtrArray *warnings, GError **error)
{
    g_autoptr(GArray) files = g_array_new(FALSE, FALSE, sizeof(struct replay_file));
    struct taken taken = {files, warnings};
    g_autoptr(Inbox) inbox =
        inbox_new(campaign, (struct inbox_listener){add_replay_file, add_warning, &taken});
    g_autoptr(Lock) lock = lock_take(campaign, LOCK_INBOX, error);
    if (lock == NULL || !inbox_drain(inbox, error))
        return NULL;
    g_clear_pointer(&lock, lock_release);
    g_autoptr(GError) unwritten = NULL;
    if (!write_receipts(campaign, &unwritten))
        add_warning(unwritten->message, &taken);
    return g_steal_pointer(&files);
}

const char *share_check(struct campaign *campaign)
{
    g_autoptr(Share) share = share_open(campaign, NULL);
    g_autoptr(Lock) lock = share != NULL ? lock_take(campaign, LOCK_FILING, NULL) : NULL;
    const char *warning = NULL;
    if (lock != NULL)
        restore_check(campaign, share, &warning, NULL);
    return warning;
}

bool share_publish(struct campaign *campaign, GError **error)
{
    g_autoptr(Share) share = layout_open(campaign, error);
    return share != NULL && layout_write_guide(campaign, share, error) &&
           publish(campaign, false, error);
}

bool share_update(struct campaign *campaign, GError **error)
{
    /* One receipt that cannot be written must not freeze the pages. */
    const bool answered = write_receipts(campaign, error);
    return share_publish(campaign, answered ? error : NULL) && answered;
}
