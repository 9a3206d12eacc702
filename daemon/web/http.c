#include "http.h"

#include <stdatomic.h>

#include "routes.h"

enum {
    CONNECTIONS_MAX = 400,
    /* These few more are told why they are turned away; any others are closed unanswered. */
    CONNECTIONS_TOLD_MAX = 100,
    /* A browser that is cut off while it sends shows no reply, so a refused body is read on. */
    DISCARDED_BYTES_MAX = 64 * 1024 * 1024,
};

struct http {
    struct MHD_Daemon *daemon;
    struct service *service;
    atomic_int connections;
};

struct transfer {
    struct exchange *exchange;
    size_t received;
};

#define POLICY_BASE "default-src 'none'; base-uri 'none'; frame-ancestors 'none'; "
#define POLICY_OF_PAGES POLICY_BASE "style-src 'self'; img-src 'self'; form-action 'self'"
/* The board as a file carries its own style. */
#define POLICY_OF_PICTURES POLICY_BASE "style-src 'unsafe-inline'; sandbox"

static enum MHD_Result send_reply(const struct exchange *exchange)
{
    const struct reply *reply = &exchange->reply;
    const bool busy = reply->status == MHD_HTTP_SERVICE_UNAVAILABLE;
    const bool later = busy || reply->status == MHD_HTTP_TOO_MANY_REQUESTS;
    const char *const headers[][2] = {
        {"Content-Type", reply->media_type},
        {"Content-Security-Policy",
         g_str_has_prefix(reply->media_type, "image/") ? POLICY_OF_PICTURES : POLICY_OF_PAGES},
        {"X-Content-Type-Options", "nosniff"},
        {"X-Frame-Options", "DENY"},
        {"Referrer-Policy", "no-referrer"},
        {"Cross-Origin-Opener-Policy", "same-origin"},
        {"Cache-Control",
         g_str_has_prefix(reply->media_type, "text/css") ? "max-age=600" : "no-store"},
        {"Location", reply->location},
        {"Set-Cookie", reply->cookie},
        {"Allow", reply->allow},
        {"WWW-Authenticate", reply->status == MHD_HTTP_UNAUTHORIZED ? "Link" : NULL},
        {"Retry-After", later ? "60" : NULL},
        {"Connection", busy ? "close" : NULL},
    };
    gsize size = 0;
    const void *bytes = g_bytes_get_data(reply->body, &size);
    struct MHD_Response *response =
        MHD_create_response_from_buffer(size, (void *)bytes, MHD_RESPMEM_MUST_COPY);
    if (response == NULL)
        return MHD_NO;
    for (size_t i = 0; i < G_N_ELEMENTS(headers); i++) {
        if (headers[i][1] != NULL)
            MHD_add_response_header(response, headers[i][0], headers[i][1]);
    }
    const enum MHD_Result queued =
        MHD_queue_response(exchange->connection, reply->status, response);
    MHD_destroy_response(response);
    return queued;
}

static enum MHD_Result begin(struct http *http, struct exchange *exchange, const char *method)
{
    const uint64_t announced =
        g_ascii_strtoull(exchange_header(exchange, MHD_HTTP_HEADER_CONTENT_LENGTH), NULL, 10);
    if (http->connections > CONNECTIONS_MAX) {
        reply_problem(exchange, MHD_HTTP_SERVICE_UNAVAILABLE, "%s",
                      _("The console has too many visitors just now. Try again in a minute."));
        return send_reply(exchange);
    }
    routes_admit(exchange, method, announced);
    const bool waits_for_leave = exchange_header(exchange, MHD_HTTP_HEADER_EXPECT)[0] != '\0';
    if (exchange->reply.status != 0 && (waits_for_leave || announced > DISCARDED_BYTES_MAX))
        return send_reply(exchange);
    return MHD_YES;
}

static enum MHD_Result receive(struct transfer *transfer, const char *bytes, size_t size)
{
    struct exchange *exchange = transfer->exchange;
    transfer->received += size;
    if (exchange->reply.status == 0 && routes_check_size(exchange, transfer->received))
        g_string_append_len(exchange->body, bytes, (gssize)size);
    return transfer->received <= DISCARDED_BYTES_MAX ? MHD_YES : MHD_NO;
}

/* Called once for the headers, once for each piece of the body, and once at its end. */
static enum MHD_Result on_request(void *context, struct MHD_Connection *connection, const char *url,
                                  const char *method, const char *version G_GNUC_UNUSED,
                                  const char *bytes, size_t *size, void **slot)
{
    struct http *http = context;
    struct transfer *transfer = *slot;
    if (transfer == NULL) {
        *slot = transfer = g_new0(struct transfer, 1);
        transfer->exchange = exchange_new(http->service, connection, url);
        return begin(http, transfer->exchange, method);
    }
    const size_t piece = *size;
    *size = 0;
    if (piece > 0)
        return receive(transfer, bytes, piece);
    if (transfer->exchange->reply.status == 0)
        routes_answer(transfer->exchange, method);
    routes_release(transfer->exchange);
    return send_reply(transfer->exchange);
}

static void on_request_end(void *context G_GNUC_UNUSED,
                           struct MHD_Connection *connection G_GNUC_UNUSED, void **slot,
                           enum MHD_RequestTerminationCode code G_GNUC_UNUSED)
{
    g_autofree struct transfer *transfer = g_steal_pointer(slot);
    if (transfer == NULL)
        return;
    routes_release(transfer->exchange);
    exchange_free(transfer->exchange);
}

static void on_connection(void *context, struct MHD_Connection *connection G_GNUC_UNUSED,
                          void **slot G_GNUC_UNUSED, enum MHD_ConnectionNotificationCode code)
{
    struct http *http = context;
    http->connections += code == MHD_CONNECTION_NOTIFY_STARTED ? 1 : -1;
}

struct http *http_start(struct service *service, int socket, unsigned idle_s, GError **error)
{
    g_autofree struct http *http = g_new0(struct http, 1);
    http->service = service;
    /* The library's own log stays off: it can quote an address, and so a secret. */
    http->daemon = MHD_start_daemon(
        MHD_USE_THREAD_PER_CONNECTION | MHD_USE_POLL_INTERNAL_THREAD | MHD_USE_ITC, 0, NULL, NULL,
        on_request, http, MHD_OPTION_LISTEN_SOCKET, socket, MHD_OPTION_CONNECTION_LIMIT,
        (unsigned)(CONNECTIONS_MAX + CONNECTIONS_TOLD_MAX), MHD_OPTION_CONNECTION_TIMEOUT, idle_s,
        MHD_OPTION_NOTIFY_COMPLETED, on_request_end, NULL, MHD_OPTION_NOTIFY_CONNECTION,
        on_connection, http, MHD_OPTION_END);
    if (http->daemon != NULL)
        return g_steal_pointer(&http);
    error_set(error, STATUS_SYSTEM,
              _("The web server could not start. Check the limits on threads and open files."));
    return NULL;
}

void http_stop(struct http *http)
{
    MHD_stop_daemon(http->daemon);
    g_free(http);
}
