/* How far the GM's reports have told the war, so that the next one can go on from there. An import
 * fixes where it starts, and a report can therefore be printed again, or in another format. */
#pragma once

#include "ledger/campaign.h"

struct store;

struct reported {
    int32_t turn;  /* the first that may hold news; NONE if no import has fixed one */
    int64_t entry; /* the last that has been told */
};

/* `turn` is where the campaign stood before the import. */
void reported_fix(struct store *store, int32_t turn);
bool campaign_reported(struct campaign *campaign, struct reported *reported, GError **error);
/* Notes that the GM has been given this turn's report. */
bool campaign_mark_reported(struct campaign *campaign, const struct turn_view *view,
                            GError **error);
