#include "access.h"

#include <string.h>

#include "base/when.h"
#include "ledger/links.h"

enum {
    COOKIE_LIFE_S = 365 * DAY_S
};

static enum role role_of_holder(int32_t holder)
{
    return holder == LINK_GM ? ROLE_GM : holder >= LINK_GUESTS ? ROLE_GUEST : ROLE_FACTION;
}

static char *cookie_name(const struct exchange *exchange, enum role role)
{
    return g_strdup_printf("bwledger-%s-%s", service_key(exchange->service), role_home(role));
}

/* Lax, because a strict cookie is not sent at the end of a link that was clicked on a forum. */
static void set_cookie(struct exchange *exchange, enum role role, const char *secret, int life_s)
{
    const char *url = campaign_state(exchange->campaign)->setup->web_url;
    g_autoptr(GUri) uri = g_uri_parse(url, G_URI_FLAGS_ENCODED, NULL);
    g_autofree char *path =
        g_uri_escape_string(uri != NULL ? g_uri_get_path(uri) : "", "/%!$&'()*+,=:@", FALSE);
    const bool secure = uri != NULL && g_str_equal(g_uri_get_scheme(uri), "https");
    g_autofree char *name = cookie_name(exchange, role);
    exchange->reply.cookie = g_strdup_printf(
        "%s=%s; Path=%s%s; Max-Age=%d; HttpOnly; SameSite=Lax%s", name, secret, path,
        g_str_has_suffix(path, "/") ? "" : "/", life_s, secure ? "; Secure" : "");
}

static char *keyed_hash(const char *purpose, const char *text)
{
    return g_compute_hmac_for_string(G_CHECKSUM_SHA256, (const guchar *)purpose, strlen(purpose),
                                     text, -1);
}

static bool identify(struct exchange *exchange, enum role role, GError **error)
{
    g_autofree char *name = cookie_name(exchange, role);
    const char *secret = MHD_lookup_connection_value(exchange->connection, MHD_COOKIE_KIND, name);
    int32_t holder = NONE;
    if (secret != NULL && !campaign_link_holder(exchange->campaign, secret, &holder, error))
        return false;
    exchange->holders[role] = role_of_holder(holder) == role ? holder : NONE;
    if (role == exchange->role && exchange->holders[role] != NONE) {
        g_free(exchange->csrf);
        exchange->csrf = keyed_hash("csrf", secret);
    }
    return true;
}

bool access_check(struct exchange *exchange)
{
    g_autoptr(GError) error = NULL;
    if (!campaign_refresh(exchange->campaign, &error))
        return reply_error(exchange, error);
    FOR_EACH_LINK_ROLE(role)
    {
        if (!identify(exchange, role, &error))
            return reply_error(exchange, error);
    }
    if (exchange->role == ROLE_PUBLIC || exchange->holders[exchange->role] != NONE)
        return true;
    if (exchange->role == ROLE_GUEST)
        return reply_problem(exchange, MHD_HTTP_UNAUTHORIZED, "%s",
                             _("Open the guests' link in this browser. If it no longer works, ask "
                               "the faction that invited you for another."));
    if (exchange->holders[ROLE_FACTION] != NONE)
        return reply_problem(exchange, MHD_HTTP_FORBIDDEN, "%s",
                             _("This page is the GM's. If that is you, open the GM's link too."));
    if (exchange->holders[ROLE_GM] != NONE)
        return reply_problem(exchange, MHD_HTTP_FORBIDDEN, "%s",
                             _("This page is a faction's. To play, open your faction's link too."));
    if (exchange->holders[ROLE_GUEST] != NONE)
        return reply_problem(
            exchange, MHD_HTTP_FORBIDDEN, "%s",
            _("A guests' link can only hand in replays. This page takes a personal link."));
    return reply_problem(exchange, MHD_HTTP_UNAUTHORIZED, "%s",
                         _("Open your personal link in this browser. If you have none, or it no "
                           "longer works, ask the GM for one."));
}

bool access_check_form(struct exchange *exchange)
{
    /* Comparing hashes takes a time that tells nothing of the value. */
    g_autofree char *given = keyed_hash("compare", exchange_field(exchange, "csrf"));
    g_autofree char *wanted = keyed_hash("compare", exchange->csrf);
    return g_str_equal(given, wanted) ||
           reply_problem(exchange, MHD_HTTP_FORBIDDEN, "%s",
                         _("This form was not made for the link that you are signed in with, so "
                           "nothing was done. Reload the page and send it again."));
}

void access_sign_in(struct exchange *exchange, const char *secret)
{
    g_autoptr(GError) error = NULL;
    int32_t holder = NONE;
    if (!campaign_link_holder(exchange->campaign, secret, &holder, &error)) {
        reply_error(exchange, error);
    } else if (holder == NONE) {
        reply_problem(exchange, MHD_HTTP_UNAUTHORIZED, "%s",
                      _("This link was replaced, or is not whole. Copy all of it, or ask the GM "
                        "for another."));
    } else {
        set_cookie(exchange, role_of_holder(holder), secret, COOKIE_LIFE_S);
        reply_redirect(exchange, role_home(role_of_holder(holder)));
    }
}

void access_sign_out(struct exchange *exchange)
{
    set_cookie(exchange, exchange->role, "", 0);
    reply_redirect(exchange, PAGE_INDEX);
}
