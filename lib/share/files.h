/* The one way to touch the share. Players can write there, so no link is followed at any level, and
 * only regular files are opened. Paths are relative to the share, with "/" between their parts.
 * Whatever is made takes the owner and group of its folder, and the group may write to it. */
#pragma once

#include "ledger/campaign.h"

struct share;
typedef struct share Share;

/* Fails while the share is away. Keep it for one batch of work: it holds the mount busy. */
struct share *share_open(const struct campaign *campaign, GError **error);
void share_close(struct share *share);
G_DEFINE_AUTOPTR_CLEANUP_FUNC(Share, share_close)

/* Its first `limit` bytes, or NULL. */
GBytes *share_read(struct share *share, const char *path, size_t limit);
/* Makes the folders on the way and replaces the file by a rename, without waiting for the disk. A
 * file that already has these bytes is left alone, so that synced folders stay quiet. */
bool share_write(struct share *share, const char *path, const void *bytes, size_t size,
                 GError **error);
/* Succeeds if there is nothing to remove. */
bool share_remove(struct share *share, const char *path, GError **error);
/* Whether a regular file is there. */
bool share_has(struct share *share, const char *path);
/* The names of the regular files in a folder, in no order; none if there is no such folder. */
GPtrArray *share_list(struct share *share, const char *folder);

#define SHARE_DROP "drop"
#define SHARE_RECEIPTS "receipts"
#define SHARE_REPLAYS "replays"
#define SHARE_ZIPS SHARE_REPLAYS "/zips"
/* Where a file waits between the drop folder and the ledger. */
#define SHARE_CLAIMS ".claimed"

/* Opens a folder and returns its descriptor. Fails with -1 and errno. */
int share_enter(struct share *share, const char *folder, bool make);
/* The same, for the folder that holds `path`; `name` gets the path's last part. */
int share_enter_parent(struct share *share, const char *path, bool make, const char **name);
/* Opens a regular file for reading, and fails in the same way. */
int share_open_file(struct share *share, const char *path);
/* Sets the error of a write that has just failed with errno, and returns false. */
bool share_cannot_write(const struct share *share, const char *path, GError **error);
/* Renames, making the folders on the way. Fails with errno. */
bool share_move(struct share *share, const char *from, const char *to);
/* Waits until these files and their names are on the disk. */
bool share_sync(struct share *share, const GPtrArray *paths, GError **error);
