/* The pages, sheets, reports and STATUS.txt in the share. */
#pragma once

#include "campaign/campaign.h"

/* Brings them up to date with the ledger, at a cost that does not grow with the campaign's age;
 * or writes them all again. Safe from several processes at once, and after a crash. */
bool publish(struct campaign *campaign, bool everything, GError **error);
