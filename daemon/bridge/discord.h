/* Following the campaign's Discord channel. */
#pragma once

#include "forum.h"

/* A round plays the pages that `forum` has fetched too, each post at its time among the messages.
 */
struct discord *discord_new(struct campaign *campaign, struct forum *forum);
void discord_free(struct discord *discord);

/* Reads, acts, and posts what is owed. Fails with STATUS_REFUSED if the GM has something to mend.
 */
bool discord_round(struct discord *discord, GError **error);
/* Whether the last round found the token refused. Discord bans those who go on. */
bool discord_is_locked_out(const struct discord *discord);
