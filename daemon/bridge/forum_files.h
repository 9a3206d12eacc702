/* The replays and zips that are attached to a topic's posts. */
#pragma once

#include "forum_site.h"
#include "orders/thread.h"

bool forum_files_are_due(struct campaign *campaign, const struct post *post);
/* Hands in those of this post that have not been, and tells the GM of any that the forum withholds.
 * Sets `owed` if one is to be asked for again. Fails if waiting may help, but not for long: the
 * deadlines wait meanwhile. */
bool forum_files_take(struct forum_site *site, const struct post *post, bool *owed, GError **error);
