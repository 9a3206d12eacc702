/* Replays, zips and folders that are handed in directly, not through the drop folder. */
#pragma once

#include "ledger/arguments.h"
#include "ledger/campaign.h"

enum {
    /* What one upload of a player or a guest may cost. */
    UPLOAD_FILES_MAX = 1000,
    UPLOAD_CPU_S_MAX = 5,
};

struct sender {
    int32_t faction; /* or NONE */
    bool is_limited; /* past either limit above, the rest is one rejected file that says so */
};

struct progress {
    void (*show)(void *context, int done, int total);
    void *context;
};

/* Takes each argument named "file": its bytes or, with none, the path in its text. The effects'
 * files are those handed in, as they ended. `progress` may be NULL. A long list takes
 * several transactions, and what came before a failure stands. */
struct effects *hand_in(struct campaign *campaign, const struct request *request,
                        const struct argument *files, struct sender sender,
                        const struct progress *progress, GError **error);
