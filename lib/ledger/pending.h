/* What the programs keep beside the journal: receipts that are still owed after a
 * commit, and memos. Each call is a transaction of its own. */
#pragma once

#include "ledger/campaign.h"
#include "store/filings.h"
#include "store/memos.h"

/* Of struct filing_due, at most `count`: files never filed, or whose outcome or text has
 * changed since. */
GArray *campaign_filings_due(struct campaign *campaign, int32_t count, GError **error);
/* Records the paths now in `filings`. A file that changed meanwhile stays due. */
bool campaign_filings_done(struct campaign *campaign, const GArray *filings, GError **error);

/* Small named texts, such as the board's layout. An absent one reads as "". */
char *campaign_memo(struct campaign *campaign, const char *name, GError **error);
bool campaign_set_memo(struct campaign *campaign, const char *name, const char *text,
                       GError **error);
/* The same for numbers. An absent one reads as 0, and so does any if the ledger fails. */
int64_t campaign_memo_number(struct campaign *campaign, const char *name);
bool campaign_set_memo_number(struct campaign *campaign, const char *name, int64_t number,
                              GError **error);

/* For changes to the tables beside the journal that must happen together. NULL on failure. */
struct store *campaign_aside_begin(struct campaign *campaign, GError **error);
/* Commits if `done`, and returns whether it did. */
bool campaign_aside_end(struct campaign *campaign, bool done, GError **error);
