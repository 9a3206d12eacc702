/* Playing posts, games and deadlines in the order of their own times, whenever they become known.
 */
#pragma once

#include "ledger/post.h"

/* `posts` holds struct post, in the order in which they count. One that was written before what the
 * journal already holds is put in its place, by running history again. Deadlines close as far as
 * `read_until`, which becomes the source's; posts beyond one that cannot close stay unread. */
bool timeline_play(struct work *work, struct reading *reading, const GPtrArray *posts,
                   int64_t read_until, GError **error);
/* Holds a rejected file for the next run, and gives the time of its game. False if no battle could
 * ever fit it. */
bool timeline_hold_game(struct work *work, const struct replay_file *file, int64_t *time);
/* Runs this turn again from `time`, with the games that are held for want of a battle. */
bool timeline_place_game(struct work *work, int64_t time, GError **error);
