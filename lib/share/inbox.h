/* Watching over the drop folder: which files to take now, and which to give more time. */
#pragma once

#include "ledger/campaign.h"

enum {
    /* How long a file must lie still when nothing shows either that it is whole or that it is not.
     */
    INBOX_MOMENT_MS = 1500
};

struct inbox;
typedef struct inbox Inbox;

struct inbox_listener {
    /* A file was judged, and then any other whose outcome that changed. */
    void (*judged)(const struct replay_file *file, void *context);
    /* Something has to be left where it is. Said once while it lasts. */
    void (*warned)(const char *text, void *context);
    void *context;
};

struct inbox *inbox_new(struct campaign *campaign, struct inbox_listener listener);
void inbox_free(struct inbox *inbox);
G_DEFINE_AUTOPTR_CLEANUP_FUNC(Inbox, inbox_free)

/* Scans, unless the last scan still has files, then takes one batch and writes the receipts owed.
 * `now_ms` is from a monotonic clock. Returns how many milliseconds may pass before the next step
 * if nothing happens (0: there is more to do), or -1 with an error: nothing is lost, try again. */
int64_t inbox_step(struct inbox *inbox, int64_t now_ms, GError **error);

/* For a command that cannot wait: takes at once all that is whole or is no replay. The caller holds
 * LOCK_INBOX. */
bool inbox_drain(struct inbox *inbox, GError **error);

/* The folders that the last scan went through, as paths in the share. */
const GPtrArray *inbox_folders(const struct inbox *inbox);
