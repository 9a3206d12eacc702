#include <errno.h>
#include <string.h>
#include <unistd.h>

#include "base/text.h"
#include "ledger/handle.h"
#include "ledger/paths.h"
#include "ledger/queries.h"
#include "message/refusal.h"
#include "message/sentences/actions.h"

enum {
    HASH_DIGITS_MIN = 8
};

static struct store *open_ledger(const char *folder, GError **error)
{
    g_autofree char *path = g_build_filename(folder, LEDGER_FILE, NULL);
    if (access(path, F_OK) == 0 || (errno != ENOENT && errno != ENOTDIR)) {
        g_autoptr(Store) store = store_open(path, error);
        return store != NULL && ledger_migrate(folder, store, error) ? g_steal_pointer(&store)
                                                                     : NULL;
    }
    REFUSE(error, MSG_NO_CAMPAIGN, folder);
    SUGGEST(error, "init");
    return NULL;
}

struct campaign *campaign_around(const char *folder, struct store *store)
{
    struct campaign *campaign = g_new0(struct campaign, 1);
    campaign->folder = g_canonicalize_filename(folder, NULL);
    campaign->store = store;
    return campaign;
}

struct campaign *campaign_open(const char *folder, GError **error)
{
    g_autoptr(Campaign) campaign = campaign_around(folder, NULL);
    campaign->store = open_ledger(campaign->folder, error);
    if (campaign->store == NULL || !campaign_refresh(campaign, error))
        return NULL;
    return g_steal_pointer(&campaign);
}

void campaign_close(struct campaign *campaign)
{
    if (campaign == NULL)
        return;
    store_close(campaign->store);
    g_free(campaign->folder);
    g_free(campaign);
}

const char *campaign_folder(const struct campaign *campaign)
{
    return campaign->folder;
}

char *campaign_share_folder(const struct campaign *campaign)
{
    return share_folder_of(campaign->folder, campaign_state(campaign)->setup);
}

const struct state *campaign_state(const struct campaign *campaign)
{
    return journal_state(campaign->store);
}

int64_t campaign_head(const struct campaign *campaign)
{
    return journal_head(campaign->store);
}

bool campaign_begin(struct campaign *campaign, enum access access, GError **error)
{
    store_begin(campaign->store, access);
    journal_load(campaign->store);
    if (store_failed(campaign->store))
        return store_end(campaign->store, false, error);
    campaign_tell_language(campaign, campaign->language_listener);
    return true;
}

void campaign_tell_language(struct campaign *campaign, language_listener *listener)
{
    campaign->language_listener = listener;
    if (listener != NULL)
        listener(campaign_state(campaign)->setup->language);
}

struct store *campaign_read_begin(struct campaign *campaign, GError **error)
{
    return campaign_begin(campaign, ACCESS_READ, error) ? campaign->store : NULL;
}

bool campaign_read_end(struct campaign *campaign, GError **error)
{
    return store_end(campaign->store, false, error) && (error == NULL || *error == NULL);
}

bool campaign_refresh(struct campaign *campaign, GError **error)
{
    return campaign_begin(campaign, ACCESS_READ, error) && campaign_read_end(campaign, error);
}

int64_t campaign_now(const struct campaign *campaign)
{
    return campaign->stopped_clock != 0 ? campaign->stopped_clock
                                        : g_get_real_time() / G_USEC_PER_SEC;
}

void campaign_set_now(struct campaign *campaign, int64_t now)
{
    campaign->stopped_clock = now;
}

bool campaign_verify(const char *folder, const char *hash, struct audit *audit, GError **error)
{
    if (hash != NULL && strlen(hash) < HASH_DIGITS_MIN)
        return REFUSE(error, MSG_HASH_TOO_SHORT, HASH_DIGITS_MIN);
    g_autoptr(GError) failure = NULL;
    g_autoptr(Store) store = open_ledger(folder, &failure);
    if (store != NULL && audit_ledger(store, hash, audit, &failure))
        return true;
    if (failure->domain != STORE_DAMAGED) {
        g_propagate_error(error, g_steal_pointer(&failure));
        return false;
    }
    /* A file too damaged to open is a finding like any other. */
    struct fault fault = {.code = "database"};
    TEXT_SET(fault.text, failure->message);
    *audit = (struct audit){.faults = g_array_new(FALSE, FALSE, sizeof fault)};
    g_array_append_val(audit->faults, fault);
    return true;
}

bool campaign_rebuild(const char *folder, bool dry_run, GError **error)
{
    g_autoptr(Store) store = open_ledger(folder, error);
    return store != NULL && audit_rebuild(store, !dry_run, error);
}
