/* Puts each file under replays/ by its outcome, and writes its receipt. */
#pragma once

#include "share/files.h"

enum {
    /* Files that share one wait for the disk and one note in the ledger. */
    FILING_BATCH = 64
};

/* Does one batch of what the ledger says is owed. `more` tells whether another may be left. */
bool filing_step(struct campaign *campaign, struct share *share, bool *more, GError **error);
