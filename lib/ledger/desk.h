/* transitional: the rulings that are not steps yet. */
#pragma once

#include "ledger/campaign.h"

/* `battle` and `winner` may be NULL where the replay shows them. */
struct effects *campaign_accept(struct campaign *campaign, const struct request *request,
                                const char *replay, const char *battle, const char *winner,
                                GError **error);
struct effects *campaign_reject(struct campaign *campaign, const struct request *request,
                                const char *replay, GError **error);
/* `battle` may be NULL where the replay nearly fits one. */
struct effects *campaign_pin_map(struct campaign *campaign, const struct request *request,
                                 const char *replay, const char *battle, GError **error);
struct effects *campaign_unpin_map(struct campaign *campaign, const struct request *request,
                                   const char *replay, GError **error);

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

#ifdef SOURCE_DIR
#include "support/act.h"
#define campaign_alias(c, r, name, other, e) ACT(c, r, e, "alias", "name", name, "other", other)
#endif
