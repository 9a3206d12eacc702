/* The console's sign-in links. Only the hash of a link's secret is stored. */
#pragma once

#include "ledger/campaign.h"

#define LINK_PATH "/signin/"

enum {
    LINK_GM = FACTIONS_MAX
};

struct work;

/* Revokes the link of a faction or of LINK_GM. Unless `revoke`, returns the secret of a new one; ""
 * if there is none to give, as for a dry run or a request that was already carried out. */
char *campaign_make_link(struct campaign *campaign, const struct request *request, int32_t holder,
                         bool revoke, GError **error);
/* `holder` gets a faction, LINK_GM, or NONE for an unknown or revoked secret. */
bool campaign_link_holder(struct campaign *campaign, const char *secret, int32_t *holder,
                          GError **error);
/* Signs out each faction whose commander this step has replaced. */
void links_revoke_replaced(struct work *work);
