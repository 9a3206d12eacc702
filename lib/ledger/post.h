/* One post: its time, its orders and its answers. */
#pragma once

#include "ledger/sources.h"
#include "orders/thread.h"

/* One reading of a source. */
struct reading {
    enum source source;
    int64_t from_post; /* earlier posts are marked as read, and not run */
    int64_t allowed;   /* a post that would be left to the GM, who wants it run; or 0 */
    bool dismiss;      /* those that are left to the GM are marked as read */
    /* Set by posts_take(): */
    struct entry *posts_read;
    GPtrArray *recent; /* of struct entry: from the first post that they were needed for; or NULL */
    int64_t unread_from; /* the first post that lies beyond a deadline which cannot close yet */
    int32_t unread_count;
    int32_t new_count;
    bool has_future; /* a post is dated later than now, and stays unread */
};

/* When it was last written: its edit dates an edited post. 0 if it has no date. */
int64_t post_written_at(const struct post *post);
/* Sorts pointers to posts by `counts_at`. */
int posts_by_time(const void *one, const void *other);
#define POST_AT(posts, index) ((const struct post *)(posts)->pdata[index])
/* Whether it does nothing but concede battles that are open now. If it concedes and gives other
 * orders too, the GM is told. */
bool post_only_concedes(struct work *work, const struct post *post);

/* Marks it as read, and runs its orders as of `work->now`. With `dated`, they can be late. */
bool post_play(struct work *work, struct reading *reading, const struct post *post, bool dated);
void post_mark_read(struct reading *reading, const struct post *post);
/* An answer for the whole post or, unless `line` is NULL, for that order. */
struct answer *post_answer(struct work *work, const struct post *post,
                           const struct order_line *line, enum answer_kind kind,
                           struct message message);
/* None of its orders runs, and it is shown at each import until the GM allows or dismisses it. */
void post_leave_to_gm(struct work *work, struct reading *reading, const struct post *post,
                      enum answer_kind kind, struct message why);
