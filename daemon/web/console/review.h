/* The GM's screens. They show chat, so they are for nobody else. */
#pragma once

#include "console/form.h"
#include "ledger/campaign.h"

/* Each reads what it shows, within the caller's read of the ledger. */
char *page_review(const struct console *console, struct campaign *campaign, GError **error);
char *page_review_replay(const struct console *console, struct campaign *campaign, const char *id,
                         GError **error);
/* A turn's results and orders, each with the rulings that mend it, and its report. */
char *page_review_turn(const struct console *console, struct campaign *campaign, int32_t turn,
                       GError **error);
