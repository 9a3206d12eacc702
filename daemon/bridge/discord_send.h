/* Posting what is owed, each message once.
 *
 * One message is on its way at a time, and the ledger notes that first. If no answer comes, the
 * next round's reading shows whether it arrived; its nonce covers one that arrives later still. */
#pragma once

#include "discord_api.h"
#include "ledger/campaign.h"

/* `own_newest` is the bot's last message as just read, or any id from before the unread ones. */
bool discord_settle_last(struct campaign *campaign, int64_t own_newest, GError **error);
/* Only after discord_settle_last() in the same round. Keeps `own_newest` current. */
bool discord_send_owed(struct campaign *campaign, struct discord_api *api, int64_t *own_newest,
                       GError **error);
