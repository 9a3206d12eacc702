/* A campaign folder, open. One handle serves one thread at a time; any number of handles and
 * processes may use one ledger. */
#pragma once

#include "base/error.h"
#include "ledger/views.h"
#include "store/audit.h"

struct campaign;
typedef struct campaign Campaign;

struct moment {
    int32_t turn;
    enum phase phase;
};

/* Who asks for a change, and why. */
struct request {
    const char *action; /* its name, for a remedy that asks for it again in another way */
    const char *actor;
    const char *reason; /* rulings are refused without one */
    /* Optional. Once a request with this token has been carried out, another does nothing and
     * succeeds: a form sent twice, or a claimed file taken again after a crash, acts once. */
    const char *token;
    const char *encoding; /* of campaign.yaml, for those that read it; NULL for UTF-8 */
    bool dry_run;
    /* Optional. The request is refused unless the campaign still stands there. */
    const struct moment *as_of;
    /* Optional. Called within the transaction, so that a reply is owed if and only if it commits.
     */
    void (*before_commit)(struct store *store, const struct effects *effects, const void *context);
    const void *context;
};

struct campaign *campaign_open(const char *folder, GError **error);
void campaign_close(struct campaign *campaign);
G_DEFINE_AUTOPTR_CLEANUP_FUNC(Campaign, campaign_close)

/* Calls `listener` with the campaign's language: now, and as each transaction begins, since another
 * process may have changed it. NULL stops that. */
typedef void language_listener(enum language language);
void campaign_tell_language(struct campaign *campaign, language_listener *listener);

/* Absolute paths. */
const char *campaign_folder(const struct campaign *campaign);
char *campaign_share_folder(const struct campaign *campaign);

/* As of this handle's last read or write, which is also how long it stays valid. */
const struct state *campaign_state(const struct campaign *campaign);
/* The newest entry's id, as of the same moment. It only grows. */
int64_t campaign_head(const struct campaign *campaign);
/* Catches up with what other handles wrote. Cheap when nothing was. */
bool campaign_refresh(struct campaign *campaign, GError **error);

int64_t campaign_now(const struct campaign *campaign);
/* Stops this handle's clock at `now`, for simulations. */
void campaign_set_now(struct campaign *campaign, int64_t now);

/* Each use case is one transaction. It returns what it did,
 * or NULL with an error in STATUS_ERROR, having changed nothing. Each judges the held replays
 * again if it changed what they wait for. */

/* Makes ledger.db from campaign.yaml, after writing the example if asked. The share's folders are
 * lib/share's to make. `now` is the default start time. */
struct effects *campaign_init(const char *folder, bool example, int64_t now,
                              const struct request *request, GError **error);
/* Reads campaign.yaml as `init` would, or as `reconfigure` would if there is a ledger. */
struct effects *campaign_check(const char *folder, const struct request *request, GError **error);
struct effects *campaign_reconfigure(struct campaign *campaign, const struct request *request,
                                     GError **error);
/* The language that campaign.yaml names, even if it has faults; else `otherwise`. */
enum language campaign_yaml_language(const char *folder, const struct request *request,
                                     enum language otherwise);

/* A consistent copy. Refuses to replace a file that is not a ledger, the ledger itself, or to
 * write inside the share. */
bool campaign_backup(struct campaign *campaign, const char *file, bool dry_run, GError **error);

/* Audits the whole ledger, and looks up `hash` (8 digits or more) if it is not NULL. Takes a
 * folder, since a damaged ledger may not open. The caller frees `audit->faults` on success. */
bool campaign_verify(const char *folder, const char *hash, struct audit *audit, GError **error);
/* Makes the derived tables again from the journal, which must be whole. */
bool campaign_rebuild(const char *folder, bool dry_run, GError **error);
