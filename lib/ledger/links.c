#include "ledger/links.h"

#include <errno.h>
#include <string.h>
#include <sys/random.h>

#include "base/text.h"
#include "game/roster.h"
#include "ledger/work.h"
#include "store/chores.h"

enum {
    SECRET_BYTES = 32
};

struct link {
    int32_t holder;
    char *secret; /* filled in; NULL to revoke */
};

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
    link_set(work->store,
             link->holder != LINK_GM ? work->state->setup->factions[link->holder].id : "",
             link->secret != NULL ? hash : NULL);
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
        *holder = id[0] == '\0' ? LINK_GM : setup_faction(campaign_state(campaign)->setup, id);
    return store_end(campaign->store, false, error);
}

void links_revoke_replaced(struct work *work)
{
    const struct state *before = work->effects->before;
    for (int32_t i = 0; i < before->setup->faction_count; i++) {
        if (!text_same(state_commander(before, i), state_commander(work->state, i)))
            link_set(work->store, before->setup->factions[i].id, NULL);
    }
}
