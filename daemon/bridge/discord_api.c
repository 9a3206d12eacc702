#include "discord_api.h"

#include <errno.h>
#include <fcntl.h>
#include <stdlib.h>
#include <string.h>
#include <sys/stat.h>

#include "base/descriptor.h"
#include "base/log.h"
#include "base/pattern.h"
#include "base/saved_text.h"
#include "message/refusal.h"
#include "message/sentences/discord.h"
#include "pace.h"

#define EPOCH_MS INT64_C(1420070400000)

enum {
    ID_TIME_SHIFT = 22,
    TOKEN_FILE_BYTES_MAX = 1024,
    REPLY_BYTES_MAX = 8 * 1024 * 1024,
    TIMEOUT_S = 20,
    RATE_LIMITS_MAX = 4, /* in a row, for one request */
    UNSTATED_WAIT_S = 5,
    WAIT_S_MAX = 24 * 3600,
    CODE_CLOUDFLARE = 40333,
};

static bool lies_in(const char *path, const char *folder)
{
    g_autofree char *real_path = realpath(path, NULL);
    g_autofree char *real_folder = realpath(folder, NULL);
    return real_path != NULL && real_folder != NULL && g_str_has_prefix(real_path, real_folder) &&
           real_path[strlen(real_folder)] == '/';
}

bool discord_read_token(struct discord_api *api, const char *folder, const char *share,
                        GError **error)
{
    static struct pattern shape = {.source = "^\\s*[\"']?(?:Bot +)?([a-z0-9._-]+)[\"']?\\s*$"};
    g_autofree char *path = g_canonicalize_filename(api->settings.token_file, folder);
    AUTO_FD const int file = open(path, O_RDONLY | O_NONBLOCK | O_CLOEXEC);
    g_autoptr(GBytes) bytes = fd_read(file, TOKEN_FILE_BYTES_MAX);
    if (bytes == NULL)
        return REFUSE(error, MSG_TOKEN_UNREADABLE, path, g_strerror(errno));
    if (lies_in(path, share))
        return REFUSE(error, MSG_TOKEN_IN_SHARE, path);
    g_autofree char *text = saved_text(path, bytes, NULL, NULL);
    g_auto(GStrv) groups = text != NULL ? pattern_groups(&shape, text) : NULL;
    if (groups == NULL)
        return REFUSE(error, MSG_TOKEN_MISSHAPEN, path);
    struct stat status;
    if (api->authorization == NULL && fstat(file, &status) == 0 && (status.st_mode & S_IROTH) != 0)
        log_line(_("Any user of this machine may read %s. Close it with chmod o-r."), path);
    g_free(api->authorization);
    api->authorization = g_strconcat("Authorization: Bot ", groups[1], NULL);
    return true;
}

static int64_t now_ms(void)
{
    return g_get_real_time() / G_TIME_SPAN_MILLISECOND;
}

static double header_number(const struct http_reply *reply, const char *name, double otherwise)
{
    const char *text = http_header(reply, name);
    return text != NULL && g_ascii_isdigit(text[0]) ? g_ascii_strtod(text, NULL) : otherwise;
}

static void note_limits(struct discord_api *api, enum discord_route route,
                        const struct http_reply *reply, const json_t *body)
{
    const bool is_limited = reply->status == 429;
    double wait_s = header_number(reply, "retry-after", 0);
    if (header_number(reply, "x-ratelimit-remaining", 1) < 1)
        wait_s = MAX(wait_s, header_number(reply, "x-ratelimit-reset-after", 0));
    if (is_limited)
        wait_s = MAX(wait_s, json_number_value(json_object_get(body, "retry_after")));
    if (is_limited && wait_s <= 0)
        wait_s = UNSTATED_WAIT_S;
    const int64_t until_ms =
        now_ms() + DISCORD_SPACING_MS + (int64_t)(MIN(wait_s, WAIT_S_MAX) * 1000);
    /* A limit that is not Discord's own JSON comes from Cloudflare, and covers everything. */
    const bool is_global = is_limited && !json_is_false(json_object_get(body, "global"));
    for (enum discord_route each = 0; each < ROUTES; each++) {
        if (each == route || is_global)
            api->not_before_ms[each] = MAX(api->not_before_ms[each], until_ms);
    }
}

bool discord_fail_garbled(GError **error)
{
    return FAIL(error, STATUS_SYSTEM, MSG_DISCORD_GARBLED);
}

/* The reply's own words are left out, since a proxy's page may repeat the request and its token. */
static bool explain(const struct discord_api *api, enum discord_route route, GError **error)
{
    const char *channel = api->settings.channel;
    if (api->status == 401)
        return REFUSE(error, MSG_TOKEN_REFUSED, api->settings.token_file);
    if (api->code == DISCORD_SLOWMODE)
        return FAIL(error, STATUS_SYSTEM, MSG_DISCORD_LIMITS);
    if (api->status == 403 && api->code == DISCORD_NO_PERMISSION && route == ROUTE_POST)
        return REFUSE(error, MSG_MAY_NOT_SEND, channel);
    if (api->status == 403 && api->code != 0 && api->code != CODE_CLOUDFLARE)
        return REFUSE(error, MSG_MAY_NOT_VIEW, channel);
    if (api->status == 404 && api->code != 0)
        return REFUSE(error, MSG_NO_SUCH_CHANNEL, channel);
    if (api->status / 100 == 2)
        return discord_fail_garbled(error);
    return FAIL(error, STATUS_SYSTEM, MSG_DISCORD_FAILS, api->status, api->code);
}

static json_t *ask(struct discord_api *api, const char *path, struct http_request request,
                   GError **error)
{
    const enum discord_route route = request.method != NULL ? ROUTE_POST : ROUTE_READ;
    g_autofree char *url = g_strconcat(api->settings.api, path, NULL);
    const char *const headers[] = {api->authorization, NULL};
    request.url = url;
    request.headers = headers;
    request.bytes_max = REPLY_BYTES_MAX;
    request.timeout_s = TIMEOUT_S;
    for (int32_t i = 0; i < RATE_LIMITS_MAX; i++) {
        api->status = api->code = 0;
        const int64_t wait_ms = api->not_before_ms[route] - now_ms();
        if (wait_ms > DISCORD_PATIENCE_MS || !pace_wait(wait_ms))
            break;
        const int64_t asked_at = now_ms() / 1000;
        g_autoptr(HttpReply) reply = http_send(api->http, &request, error);
        if (reply == NULL) {
            /* A reply that is too large is no more the GM's to mend than none at all. */
            (*error)->code = STATUS_SYSTEM;
            return NULL;
        }
        json_auto_t *body =
            json_loadb(g_bytes_get_data(reply->body, NULL), g_bytes_get_size(reply->body),
                       JSON_DECODE_ANY | JSON_ALLOW_NUL, NULL);
        const int64_t their_time = http_header_time(reply, "date");
        api->answered_at = their_time > 0 ? MIN(their_time, asked_at) : asked_at;
        api->status = reply->status;
        api->code = (int32_t)json_integer_value(json_object_get(body, "code"));
        note_limits(api, route, reply, body);
        if (reply->status / 100 == 2 && body != NULL)
            return json_incref(body);
        if (reply->status != 429) {
            explain(api, route, error);
            return NULL;
        }
    }
    FAIL(error, STATUS_SYSTEM, MSG_DISCORD_LIMITS);
    return NULL;
}

json_t *discord_get(struct discord_api *api, const char *path, GError **error)
{
    return ask(api, path, (struct http_request){0}, error);
}

json_t *discord_post(struct discord_api *api, const json_t *message, GBytes *picture,
                     GError **error)
{
    g_autofree char *path = g_strdup_printf("/channels/%s/messages", api->settings.channel);
    g_autofree char *json = json_dumps(message, JSON_COMPACT);
    if (picture == NULL)
        return ask(api, path, (struct http_request){"POST", .json = json}, error);
    g_autoptr(GBytes) payload = g_bytes_new_static(json, strlen(json));
    const struct http_part parts[] = {{"payload_json", NULL, "application/json", payload},
                                      {"files[0]", "board.png", "image/png", picture}};
    return ask(api, path,
               (struct http_request){"POST", .parts = parts, .part_count = G_N_ELEMENTS(parts)},
               error);
}

const char *discord_text(const json_t *object, const char *key)
{
    const char *text = json_string_value(json_object_get(object, key));
    return text != NULL ? text : "";
}

int64_t discord_id(const json_t *object, const char *key)
{
    gint64 id = 0;
    g_ascii_string_to_signed(discord_text(object, key), 10, 0, G_MAXINT64, &id, NULL);
    return id;
}

int64_t discord_time_of(int64_t id)
{
    return ((id >> ID_TIME_SHIFT) + EPOCH_MS) / 1000;
}

int64_t discord_id_before(int64_t time)
{
    const int64_t since_epoch_ms = CLAMP(time * 1000 - EPOCH_MS, 1, G_MAXINT64 >> ID_TIME_SHIFT);
    return (since_epoch_ms << ID_TIME_SHIFT) - 1;
}
