/* The shared folder, as the programs use it. These work whether or not the daemon runs, from any
 * number of processes and threads, and can be repeated after a crash. Skip them in a dry run. */
#pragma once

#include "ledger/campaign.h"

/* Makes the share, its folders and its README.txt: for `init` and `publish`. The other calls make a
 * share only where this campaign never had one, since one that has gone may just be unmounted. */
bool share_make(struct campaign *campaign, GError **error);

/* Judges every whole file that lies in the drop folder, or that the daemon has claimed, and writes
 * the receipts. Returns the files' struct replay_file, oldest first. Adds to `warnings` (of
 * strings; may be NULL) a sentence for each file that had to be left. Fails if the share is away.
 */
GArray *share_take(struct campaign *campaign, GPtrArray *warnings, GError **error);

/* Notices a restored backup (share/restore.h), and returns the warning for the GM, or NULL. Filing
 * does the same but tells nobody, so a failure here can be left to it. */
const char *share_check(struct campaign *campaign);

/* After any write: files the replays away, writes the receipts that are owed, then calls publish().
 * The write stands if this fails, and the next call catches up, so show the error as a warning. */
bool share_update(struct campaign *campaign, GError **error);
/* The last part of that alone: README.txt and the pages. */
bool share_publish(struct campaign *campaign, GError **error);
