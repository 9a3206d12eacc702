/* What the players and the GM are to be told, for each reader at its own pace. */
#pragma once

#include "ledger/campaign.h"
#include "store/outbox.h"

struct announcement {
    struct outbox_row row;
    struct entry *entry;       /* or NULL */
    const struct event *event; /* in it */
    struct turn_view *report;  /* at the end of a turn, for the chat; else NULL */
    /* Who should look: */
    bool factions[FACTIONS_MAX];
    bool for_gm;
};

/* Of struct announcement, oldest first, at most `count`, to be worded with campaign_state() as it
 * then is. What has become stale is dropped. It writes only for that, and for a reminder or a wait
 * whose time has come. */
GArray *campaign_announcements(struct campaign *campaign, enum reader reader, guint count,
                               GError **error);
/* Notes that it is `over`, or counts a failed attempt. */
bool campaign_outbox_done(struct campaign *campaign, int64_t id, bool over, GError **error);
