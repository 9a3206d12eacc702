/* Playing posts, games and deadlines in the order of their own times, whenever they become known.
 */
#pragma once

#include "ledger/post.h"

/* `posts` holds struct post, in the order in which they count. One that was written before what the
 * journal already holds is put in its place, by running history again. Deadlines close as far as
 * `read_until`, which becomes the source's; posts beyond one that cannot close stay unread. */
bool timeline_play(struct work *work, struct reading *reading, const GPtrArray *posts,
                   int64_t read_until, GError **error);