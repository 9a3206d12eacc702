/* Puts each file under replays/ by its outcome, and writes its receipt. */
#pragma once

#include "share/files.h"

/* Does one batch of what the ledger says is owed. `more` tells whether another may be left. */
bool filing_step(struct campaign *campaign, struct share *share, bool *more, GError **error);
