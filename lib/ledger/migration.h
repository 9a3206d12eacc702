/* Bringing a ledger of an older format up to date. */
#pragma once

#include "ledger/handle.h"

/* Does nothing to a ledger that is up to date. An older one is first copied to backups/, then
 * changed in one transaction, so a crash leaves it as it was. */
bool ledger_migrate(const char *folder, struct store *store, GError **error);
