#include "ledger/chores.h"

#include <errno.h>
#include <string.h>
#include <sys/random.h>

#include "game/roster.h"
#include "ledger/work.h"

enum {
    SECRET_BYTES = 32
};

static GArray *list_after(struct campaign *campaign, GArray *(*query)(struct store *, int32_t),
                          int32_t count, GError **error)
{
    if (!campaign_begin(campaign, ACCESS_READ, error))
        return NULL;
    g_autoptr(GArray) list = query(campaign->store, count);
    return store_end(campaign->store, false, error) ? g_steal_pointer(&list) : NULL;
}

GArray *campaign_filings_due(struct campaign *campaign, int32_t count, GError **error)
{
    return list_after(campaign, filings_due, count, error);
}

bool campaign_filings_done(struct campaign *campaign, const GArray *filings, GError **error)
{
    store_begin(campaign->store, ACCESS_WRITE);
    for (guint i = 0; i < filings->len; i++)
        filings_done(campaign->store, &g_array_index(filings, struct filing_due, i));
    return store_end(campaign->store, true, error);
}

GArray *campaign_outbox(struct campaign *campaign, int32_t count, GError **error)
{
    return list_after(campaign, outbox_oldest, count, error);
}

bool campaign_outbox_done(struct campaign *campaign, int64_t id, bool remove, GError **error)
{
    store_begin(campaign->store, ACCESS_WRITE);
    outbox_done(campaign->store, id, remove);
    return store_end(campaign->store, true, error);
}

char *campaign_memo(struct campaign *campaign, const char *name, GError **error)
{
    store_begin(campaign->store, ACCESS_READ);
    g_autofree char *text = memo_read(campaign->store, name);
    return store_end(campaign->store, false, error) ? g_steal_pointer(&text) : NULL;
}

bool campaign_set_memo(struct campaign *campaign, const char *name, const char *text,
                       GError **error)
{
    store_begin(campaign->store, ACCESS_WRITE);
    memo_write(campaign->store, name, text);
    return store_end(campaign->store, true, error);
}

struct link {
    const char *who;
    const char *hash; /* NULL to revoke */
};

static bool set_link(struct work *work, const void *arguments, GError **error)
{
    const struct link *link = arguments;
    int32_t faction = NONE;
    if (g_ascii_strcasecmp(link->who, "gm") != 0 &&
        !roster_find_faction(work->state, link->who, &faction, error))
        return false;
    link_set(work->store, faction != NONE ? work->state->setup->factions[faction].id : "",
             link->hash);
    return true;
}

char *campaign_make_link(struct campaign *campaign, const struct request *request, const char *who,
                         bool revoke, GError **error)
{
    uint8_t noise[SECRET_BYTES];
    if (getentropy(noise, sizeof noise) != 0) {
        error_set(error, STATUS_SYSTEM, _("The system gave no random bytes: %s. Try again."),
                  g_strerror(errno));
        return NULL;
    }
    char secret[SHA256_HEX_BYTES];
    char hash[SHA256_HEX_BYTES];
    sha256_hex(noise, sizeof noise, secret);
    sha256_hex(secret, strlen(secret), hash);
    g_autoptr(Effects) effects =
        work_run(campaign, request, set_link, &(struct link){who, revoke ? NULL : hash}, error);
    return effects != NULL ? g_strdup(revoke ? "" : secret) : NULL;
}

bool campaign_link_holder(struct campaign *campaign, const char *secret, int32_t *holder,
                          GError **error)
{
    *holder = NONE;
    if (!campaign_begin(campaign, ACCESS_READ, error))
        return false;
    char hash[SHA256_HEX_BYTES];
    sha256_hex(secret, strlen(secret), hash);
    g_autofree char *id = link_holder(campaign->store, hash);
    if (id != NULL)
        *holder = id[0] == '\0' ? LINK_GM : setup_faction(campaign_state(campaign)->setup, id);
    return store_end(campaign->store, false, error);
}
