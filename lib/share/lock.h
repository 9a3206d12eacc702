/* Locks between processes and between threads. They lie in the campaign folder, out of the players'
 * reach, and end with their holder. Take them in this order, and never inside a transaction. */
#pragma once

#include "ledger/campaign.h"

enum lock_name {
    LOCK_DAEMON,
    LOCK_BRIDGE,
    LOCK_INBOX,
    LOCK_FILING,
    LOCK_PAGES /* publish() takes it */
};

struct lock;
typedef struct lock Lock;

/* Makes their files ahead of need, so that a full disk cannot stand in the way of a lock. */
void lock_prepare(const struct campaign *campaign);

/* Waits for its turn. */
struct lock *lock_take(const struct campaign *campaign, enum lock_name name, GError **error);
/* Fails with STATUS_WAITING if another holds it. */
struct lock *lock_try(const struct campaign *campaign, enum lock_name name, GError **error);
void lock_release(struct lock *lock);
G_DEFINE_AUTOPTR_CLEANUP_FUNC(Lock, lock_release)
