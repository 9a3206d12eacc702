/* The inside of a campaign handle, for this folder only. */
#pragma once

#include "ledger/campaign.h"
#include "store/journal.h"

struct campaign {
    char *folder;
    struct store *store;
    int64_t stopped_clock; /* or 0 */
    language_listener *language_listener;
};

/* Takes `store`. */
struct campaign *campaign_around(const char *folder, struct store *store);
/* Begins a transaction and loads the newest state. On failure the transaction is over. */
bool campaign_begin(struct campaign *campaign, enum access access, GError **error);
/* Does nothing to a ledger that is up to date. An older one is first copied to backups/, then
 * changed in one transaction, so a crash leaves it as it was. */
bool ledger_migrate(const char *folder, struct store *store, GError **error);

/* Into backups/ of the campaign folder `home`, where the last few ends of turn are kept. These read
 * through another connection, so the write lock may be held. */
bool backup_as(const char *home, const char *name, GError **error);
bool backup_before_turn_ends(struct campaign *campaign, int32_t turn, GError **error);
