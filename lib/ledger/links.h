/* The console's sign-in links. Only the hash of a link's secret is stored. */
#pragma once

#include "ledger/campaign.h"

#define LINK_PATH "/signin/"

/* A link's holder is a faction, or one of these. */
enum {
    LINK_GM = FACTIONS_MAX,
    LINK_GUESTS, /* plus a faction: that faction's guests */
    LINK_HOLDERS = LINK_GUESTS + FACTIONS_MAX
};

struct work;

/* As it is stored: "terran", "terran/guests", or "" for the GM. The caller's to free. */
char *link_holder_name(const struct setup *setup, int32_t holder);
/* Revokes a holder's link, and with a faction's that of its guests. Unless `revoke`, returns the
 * secret of a new one; "" if there is none to give, as for a dry run or a request that was already
 * carried out. */
char *campaign_make_link(struct campaign *campaign, const struct request *request, int32_t holder,
                         bool revoke, GError **error);
/* `holder` gets NONE for an unknown or revoked secret. */
bool campaign_link_holder(struct campaign *campaign, const char *secret, int32_t *holder,
                          GError **error);
/* Signs out each faction whose commander this step has replaced. */
void links_revoke_replaced(struct work *work);
