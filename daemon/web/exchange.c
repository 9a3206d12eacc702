#include "exchange.h"

#include <string.h>

#include "action_routes.h"
#include "base/log.h"
#include "console/outcome.h"
#include "share/publish.h"
#include "text/remedy.h"

const char *role_home(enum role role)
{
    return role == ROLE_GM ? PATH_REVIEW : role == ROLE_GUEST ? PATH_GUEST : PATH_PLAY;
}

static enum role role_of(const char *path)
{
    g_autofree char *first = g_strndup(path, strcspn(path, "/"));
    FOR_EACH_LINK_ROLE(role)
    {
        if (g_str_equal(first, role_home(role)))
            return role;
    }
    return ROLE_PUBLIC;
}

struct exchange *exchange_new(struct service *service, struct MHD_Connection *connection,
                              const char *url)
{
    const char *path = url + (url[0] == '/');
    struct exchange *exchange = g_new(struct exchange, 1);
    *exchange = (struct exchange){
        .service = service,
        .connection = connection,
        .path = g_strdup(path[0] != '\0' ? path : PAGE_INDEX),
        .role = role_of(path),
        .action = action_at(path),
        .holders = {[ROLE_GUEST] = NONE, [ROLE_FACTION] = NONE, [ROLE_GM] = NONE},
        .nonce = g_uuid_string_random(),
        .uploader = NONE,
        .body = g_string_new(NULL),
        .fields = arguments_new(),
    };
    return exchange;
}

void exchange_free(struct exchange *exchange)
{
    g_free(exchange->path);
    g_free(exchange->csrf);
    g_free(exchange->nonce);
    g_free(exchange->kept_id);
    g_free(exchange->kept_names);
    g_string_free(exchange->body, TRUE);
    g_array_unref(exchange->fields);
    g_bytes_unref(exchange->reply.body);
    g_free(exchange->reply.location);
    g_free(exchange->reply.cookie);
    g_free(exchange);
}

static const char *text_or_empty(const char *value)
{
    return value != NULL && g_utf8_validate(value, -1, NULL) ? value : "";
}

const char *exchange_header(const struct exchange *exchange, const char *name)
{
    return text_or_empty(MHD_lookup_connection_value(exchange->connection, MHD_HEADER_KIND, name));
}

const char *exchange_query(const struct exchange *exchange, const char *name)
{
    return text_or_empty(
        MHD_lookup_connection_value(exchange->connection, MHD_GET_ARGUMENT_KIND, name));
}

const char *exchange_field(const struct exchange *exchange, const char *name)
{
    return argument(ARGUMENTS_OF(exchange->fields), name)->text;
}

void exchange_keep(const struct exchange *exchange, enum keepsake sort, const char *id,
                   GVariant *value)
{
    g_autofree char *key = g_strconcat(exchange->csrf, id, NULL);
    service_keep(exchange->service, sort, key, value);
}

GVariant *exchange_kept(const struct exchange *exchange, enum keepsake sort, const char *id)
{
    g_autofree char *key = g_strconcat(exchange->csrf, id, NULL);
    return service_kept(exchange->service, sort, key);
}

struct page exchange_page(struct exchange *exchange)
{
    struct page_link *link = exchange->links;
    if (exchange->holders[ROLE_GUEST] != NONE)
        *link++ = (struct page_link){_("Hand in a replay"), PATH_GUEST};
    if (exchange->holders[ROLE_FACTION] != NONE)
        *link++ = (struct page_link){_("Play"), PATH_PLAY};
    if (exchange->holders[ROLE_GM] != NONE)
        *link++ = (struct page_link){_("Review"), PATH_REVIEW};
    *link = (struct page_link){NULL, NULL};
    exchange->extras = (struct page_extras){
        exchange->links, exchange->role != ROLE_PUBLIC ? CONSOLE_STYLESHEET : NULL};
    const struct state *state =
        exchange->campaign != NULL ? campaign_state(exchange->campaign) : NULL;
    return (struct page){state != NULL ? state : service_first_state(exchange->service),
                         exchange->path, &exchange->extras,
                         .now = g_get_real_time() / G_USEC_PER_SEC};
}

struct console exchange_console(struct exchange *exchange, const char *notice)
{
    return (struct console){.page = exchange_page(exchange),
                            .csrf = exchange->csrf,
                            .nonce = exchange->nonce,
                            .notice = notice,
                            .kept_id = exchange->kept_id,
                            .kept_names = exchange->kept_names,
                            .resumes = exchange_query(exchange, "resume")[0] != '\0' ||
                                       exchange_field(exchange, "resume")[0] != '\0'};
}

void reply_page(struct exchange *exchange, unsigned status, char *html)
{
    exchange->reply.status = status;
    exchange->reply.body = g_bytes_new_take(html, strlen(html));
    exchange->reply.media_type = publish_media_type(PAGE_INDEX);
}

void reply_redirect(struct exchange *exchange, const char *path)
{
    const struct page page = exchange_page(exchange);
    reply_page(exchange, MHD_HTTP_SEE_OTHER, g_strdup(""));
    exchange->reply.location = g_strconcat(page_root(&page), path, NULL);
}

static const char *title_of(unsigned status)
{
    switch (status) {
    case MHD_HTTP_UNAUTHORIZED:
        return _("Sign in first");
    case MHD_HTTP_FORBIDDEN:
        return _("Not with this link");
    case MHD_HTTP_NOT_FOUND:
        return _("Not found");
    case MHD_HTTP_TOO_MANY_REQUESTS:
    case MHD_HTTP_SERVICE_UNAVAILABLE:
        return _("Try again later");
    default:
        return _("Nothing was done");
    }
}

static bool reply_refusal(struct exchange *exchange, unsigned status, const GError *error)
{
    const struct page page = exchange_page(exchange);
    g_autofree char *notice = notice_of_refusal(&page, error);
    reply_page(exchange, status, page_notice(&page, title_of(status), notice));
    return false;
}

bool reply_problem(struct exchange *exchange, unsigned status, const char *format, ...)
{
    va_list arguments;
    va_start(arguments, format);
    g_autoptr(GError) error = g_error_new_valist(STATUS_ERROR, STATUS_REFUSED, format, arguments);
    va_end(arguments);
    return reply_refusal(exchange, status, error);
}

bool reply_error(struct exchange *exchange, const GError *error)
{
    if (error_status(error) != STATUS_SYSTEM)
        return reply_refusal(exchange, MHD_HTTP_NOT_FOUND, error);
    /* The cause may name files on the server, which is the GM's business alone. */
    g_autofree char *cause = error_with_commands(error);
    log_line("%s", cause);
    if (exchange->holders[ROLE_GM] != NONE)
        return reply_refusal(exchange, MHD_HTTP_SERVICE_UNAVAILABLE, error);
    return reply_problem(exchange, MHD_HTTP_SERVICE_UNAVAILABLE, "%s",
                         _("The ledger cannot be used just now, and nothing was changed. Try again "
                           "in a minute, and tell the GM if it goes on."));
}
