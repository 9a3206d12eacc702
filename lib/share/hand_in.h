/* Replays, zips and folders that are handed in directly, not through the drop folder. */
#pragma once

#include "ledger/arguments.h"
#include "ledger/campaign.h"

struct progress {
    void (*show)(void *context, int done, int total);
    void *context;
};

/* Takes each argument named "file": its bytes or, with none, the path in its text. The effects'
 * files are those handed in, as they ended. `uploader` is a faction or NONE. `progress` may be
 * NULL. A long list takes several transactions, and what came before a failure stands. */
struct effects *hand_in(struct campaign *campaign, const struct request *request,
                        const struct argument *files, int32_t uploader,
                        const struct progress *progress, GError **error);
