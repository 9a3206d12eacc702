#include "ledger/links.h"

#include <errno.h>
#include <string.h>
#include <sys/random.h>

#include "base/text.h"
#include "game/roster.h"
#include "ledger/work.h"
#include "store/tokens.h"

#define GUESTS_SUFFIX "/guests"

enum {
    SECRET_BYTES = 32
};

struct link {
    int32_t holder;
    char *secret; /* filled in; NULL to revoke */
};

char *link_holder_name(const struct setup *setup, int32_t holder)
{
    if (holder >= LINK_GUESTS)
        return g_strconcat(setup->factions[holder - LINK_GUESTS].id, GUESTS_SUFFIX, NULL);
    return g_strdup(holder == LINK_GM ? "" : setup->factions[holder].id);
}

/* Whoever held a faction's link may have made its guests' link too. */
static void replace_link(struct work *work, int32_t holder, const char *hash)
{
    g_autofree char *name = link_holder_name(work->state->setup, holder);
    g_autofree char *guests = g_strconcat(name, GUESTS_SUFFIX, NULL);
    link_set(work->store, name, hash);
    if (holder < LINK_GM)
        link_set(work->store, guests, NULL);
}

static int32_t holder_named(const struct setup *setup, const char *name)
{
    g_autofree char *id = g_strndup(name, strcspn(name, "/"));
    const int32_t faction = setup_faction(setup, id);
    if (faction == NONE)
        return name[0] == '\0' ? LINK_GM : NONE;
    return g_str_has_suffix(name, GUESTS_SUFFIX) ? LINK_GUESTS + faction : faction;
}

static bool set_link(struct work *work, const void *arguments, GError **error)
{
    const struct link *link = arguments;
    char hash[SHA256_HEX_BYTES];
    if (link->secret != NULL) {
        uint8_t noise[SECRET_BYTES];
        if (getentropy(noise, sizeof noise) != 0)
            return error_set(error, STATUS_SYSTEM,
                             _("The system gave no random bytes: %s. Try again."),
                             g_strerror(errno));
        sha256_hex(noise, sizeof noise, link->secret);
        sha256_hex(link->secret, strlen(link->secret), hash);
    }
    replace_link(work, link->holder, link->secret != NULL ? hash : NULL);
    return true;
}

char *campaign_make_link(struct campaign *campaign, const struct request *request, int32_t holder,
                         bool revoke, GError **error)
{
    char secret[SHA256_HEX_BYTES] = "";
    const struct link link = {holder, revoke || request->dry_run ? NULL : secret};
    g_autoptr(Effects) effects = work_run(campaign, request, set_link, &link, error);
    return effects != NULL ? g_strdup(secret) : NULL;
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
        *holder = holder_named(campaign_state(campaign)->setup, id);
    return store_end(campaign->store, false, error);
}

void links_revoke_replaced(struct work *work)
{
    const struct state *before = work->effects->before;
    for (int32_t i = 0; i < before->setup->faction_count; i++) {
        if (!text_same(state_commander(before, i), state_commander(work->state, i)))
            replace_link(work, i, NULL);
    }
}
