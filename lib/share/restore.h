/* Noticing that the ledger has gone back to a backup while the share has not. */
#pragma once

#include "share/files.h"

/* If it has: moves the replays that the ledger lacks out of the way of new files, clears stale
 * receipts, and records what the GM must be told. Sets `warning`, unless that is NULL.
 * Cheap otherwise. It comes before anything is filed, and the caller holds LOCK_FILING. */
bool restore_check(struct campaign *campaign, struct share *share, const char **warning,
                   GError **error);
