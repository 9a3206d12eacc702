/* The inside of a campaign handle, for this folder only. */
#pragma once

#include "campaign/campaign.h"
#include "store/journal.h"

#define LEDGER_FILE "ledger.db"

struct campaign {
    char *folder;
    struct store *store;
    int64_t stopped_clock; /* or 0 */
};

/* Takes `store`. */
struct campaign *campaign_around(const char *folder, struct store *store);
/* Begins a transaction and loads the newest state. On failure the transaction is over. */
bool campaign_begin(struct campaign *campaign, enum access access, GError **error);
/* Whether an absolute path, which need not exist, is `folder` or lies in it, links resolved. */
bool path_is_within(const char *path, const char *folder);
char *share_folder_of(const char *folder, const struct setup *setup);

/* Gives a new file or folder the owner (if we are root) and the access of the folder that it is in,
 * so that whoever made it, the daemon can use it. */
void adopt_folder_access(int descriptor, const char *folder);
/* The rotating backup. It reads through another connection, so the write lock may be held. */
bool backup_before_turn_ends(struct campaign *campaign, int32_t turn, GError **error);
