/* Where one faction stands, and battles with all that bears on them. Queries, as in queries.h. */
#pragma once

#include "ledger/campaign.h"
#include "ledger/foresight.h"

/* Unlike a battle_view, it reads no game. */
struct battle_case {
    struct battle_record battle;
    GArray *files;      /* of struct replay_file: those that are held, or that a ruling set aside */
    GPtrArray *entries; /* those that name it */
};

struct faction_view {
    const struct state *state; /* the campaign's, and valid as long as that is */
    int32_t faction;
    int64_t now;
    struct foresight foresight;
    GPtrArray *entries; /* everybody's, of this turn and the one before */
    /* Of struct battle_case: its open battles; then those that were settled this turn, are
     * disputed, or were ruled on in this turn or the one before. */
    GPtrArray *battles;
};
typedef struct faction_view FactionView;

struct faction_view *campaign_view_faction(struct campaign *campaign, int32_t faction);
void faction_view_free(struct faction_view *view);
G_DEFINE_AUTOPTR_CLEANUP_FUNC(FactionView, faction_view_free)

/* An array that owns a struct battle_case for each struct battle_record. */
GPtrArray *campaign_view_cases(struct campaign *campaign, const GArray *battles);
