/* What is kept beside the journal for the programs: work still owed after a commit, and sign-in
 * links. Each call is a transaction of its own. */
#pragma once

#include "ledger/campaign.h"
#include "store/chores.h"

/* Of struct filing_due, at most `count`: arrivals never filed, or whose outcome or text has
 * changed since. */
GArray *campaign_filings_due(struct campaign *campaign, int32_t count, GError **error);
/* Records the paths now in `filings`. An arrival that changed meanwhile stays due. */
bool campaign_filings_done(struct campaign *campaign, const GArray *filings, GError **error);

/* Of struct notice, oldest first, at most `count`. Verdicts, holds and ends of turn are added in
 * their own transaction, when campaign.yaml has a `notify:`. */
GArray *campaign_outbox(struct campaign *campaign, int32_t count, GError **error);
/* Removes it, or counts a failed attempt. */
bool campaign_outbox_done(struct campaign *campaign, int64_t id, bool remove, GError **error);

/* Small named texts, such as the board's layout. An absent one reads as "". */
char *campaign_memo(struct campaign *campaign, const char *name, GError **error);
bool campaign_set_memo(struct campaign *campaign, const char *name, const char *text,
                       GError **error);

enum {
    LINK_GM = FACTIONS_MAX
};

/* A new secret for "gm" or a faction, which revokes the one before; with `revoke`, none and "". Its
 * path is LINK_PATH and the secret. Only its hash is stored. */
#define LINK_PATH "/signin/"
char *campaign_make_link(struct campaign *campaign, const struct request *request, const char *who,
                         bool revoke, GError **error);
/* `holder` gets a faction, LINK_GM, or NONE for an unknown or revoked secret. */
bool campaign_link_holder(struct campaign *campaign, const char *secret, int32_t *holder,
                          GError **error);
