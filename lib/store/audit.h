/* Checking a whole ledger. */
#pragma once

#include "store/store.h"

struct fault {
    const char *code;
    char text[TEXT_BYTES];
};

struct audit {
    GArray *faults;     /* of struct fault; empty when all is well */
    bool rebuild_mends; /* some of them are in the derived tables */
    int64_t entries;
    int64_t replays;
    char head[SHA256_HEX_BYTES];
    /* Of the hash that was asked for, when no fault says that it is unknown: */
    int64_t found_entry;
    int32_t found_turn;
    bool found_on_branch; /* false once a rewind or an amend has left it behind */
};

/* Both are a transaction of their own. `hash` may be NULL. Damage is a fault; the error is for a
 * ledger that is busy or out of reach. */
bool audit_ledger(struct store *store, const char *hash, struct audit *audit, GError **error);
/* Makes the derived tables again. Refuses if the journal's own chain is broken. */
bool audit_rebuild(struct store *store, bool commit, GError **error);
