/* The GM's rulings. Replays, battles, factions and territories are named as typed. All need the
 * request's reason, except those about aliases and pins. */
#pragma once

#include "ledger/campaign.h"

/* `battle` and `winner` may be NULL where the replay shows them. */
struct effects *campaign_accept(struct campaign *campaign, const struct request *request,
                                const char *replay, const char *battle, const char *winner,
                                GError **error);
struct effects *campaign_reject(struct campaign *campaign, const struct request *request,
                                const char *replay, GError **error);
struct effects *campaign_alias(struct campaign *campaign, const struct request *request,
                               const char *name, const char *other, GError **error);
/* `battle` may be NULL where the replay nearly fits one. */
struct effects *campaign_pin_map(struct campaign *campaign, const struct request *request,
                                 const char *replay, const char *battle, GError **error);
/* Games that have counted stay counted. */
struct effects *campaign_unalias(struct campaign *campaign, const struct request *request,
                                 const char *other, GError **error);
struct effects *campaign_unpin_map(struct campaign *campaign, const struct request *request,
                                   const char *replay, GError **error);
struct effects *campaign_forfeit(struct campaign *campaign, const struct request *request,
                                 const char *battle, const char *loser, GError **error);
struct effects *campaign_uphold(struct campaign *campaign, const struct request *request,
                                const char *battle, GError **error);
struct effects *campaign_adjust(struct campaign *campaign, const struct request *request,
                                const char *faction, int32_t credits, GError **error);
/* `kind` is COMMAND_PLACE or COMMAND_REMOVE. */
struct effects *campaign_edit_unit(struct campaign *campaign, const struct request *request,
                                   enum command_kind kind, const char *faction, enum unit_kind unit,
                                   const char *territory, GError **error);
/* To nobody if `faction` is NULL. */
struct effects *campaign_give(struct campaign *campaign, const struct request *request,
                              const char *territory, const char *faction, GError **error);
/* Also revokes the faction's sign-in link. */
struct effects *campaign_name_commander(struct campaign *campaign, const struct request *request,
                                        const char *faction, const char *name, GError **error);

/* These four start a new branch of the journal. Their effects' entries hold only what is new, not
 * the history that was run again: compare `before` with `after`. */
struct effects *campaign_amend(struct campaign *campaign, const struct request *request,
                               const char *battle, const char *winner, GError **error);
/* Takes a result back, so that the battle is played again. */
struct effects *campaign_void(struct campaign *campaign, const struct request *request,
                              const char *battle, GError **error);
struct effects *campaign_rewind(struct campaign *campaign, const struct request *request,
                                int32_t turn, GError **error);
/* Returns to where the campaign stood before the last rewind. */
struct effects *campaign_undo_rewind(struct campaign *campaign, const struct request *request,
                                     GError **error);
