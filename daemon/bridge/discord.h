/* Following the campaign's Discord channel. */
#pragma once

#include "ledger/campaign.h"

/* A rate limit that is longer than `patience_ms` ends the round. */
struct discord *discord_new(struct campaign *campaign, int64_t patience_ms);
void discord_free(struct discord *discord);
typedef struct discord Discord;
G_DEFINE_AUTOPTR_CLEANUP_FUNC(Discord, discord_free)

/* Reads, acts, and posts what is owed. Fails with STATUS_REFUSED if the GM has something to mend.
 */
bool discord_round(struct discord *discord, GError **error);
/* Whether the last round found the token refused. Discord bans those who go on. */
bool discord_is_locked_out(const struct discord *discord);
