/* The daemon's loop. */
#pragma once

#include "ledger/campaign.h"

/* Watches the campaign in `folder` until SIGTERM or SIGINT. Fails only if it cannot begin: any
 * later trouble is logged and outlasted. */
bool service_run(const char *folder, GError **error);
