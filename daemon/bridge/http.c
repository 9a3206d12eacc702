#include "http.h"

#include <curl/curl.h>
#include <errno.h>
#include <string.h>

#include "message/refusal.h"
#include "message/sentences/discord.h"
#include "message/sentences/forum.h"
#include "pace.h"

enum {
    REDIRECTS_MAX = 5,
    CONNECT_TIMEOUT_S = 15
};

struct http {
    CURL *curl;
    char *user_agent;
};

struct download {
    struct http_reply *reply;
    GString *body;
    size_t bytes_max;
    bool too_large;
};

struct http *http_new(const char *user_agent)
{
    struct http *http = g_new(struct http, 1);
    curl_global_init(CURL_GLOBAL_DEFAULT);
    *http = (struct http){curl_easy_init(), g_strdup(user_agent)};
    g_assert(http->curl != NULL);
    return http;
}

void http_free(struct http *http)
{
    curl_easy_cleanup(http->curl);
    curl_global_cleanup();
    g_free(http->user_agent);
    g_free(http);
}

/* As libcurl reads it, since that decides where a request goes. "" if it is no address. */
static char *url_part(const char *url, CURLUPart which)
{
    CURLU *parsed = curl_url();
    char *part = NULL;
    if (curl_url_set(parsed, CURLUPART_URL, url, 0) == CURLUE_OK)
        curl_url_get(parsed, which, &part, CURLU_DEFAULT_PORT);
    char *copy = g_ascii_strdown(part != NULL ? part : "", -1);
    curl_free(part);
    curl_url_cleanup(parsed);
    return copy;
}

static bool same_part(const char *one, const char *other, CURLUPart which)
{
    g_autofree char *first = url_part(one, which);
    g_autofree char *second = url_part(other, which);
    return first[0] != '\0' && strcmp(first, second) == 0;
}

bool http_same_origin(const char *one, const char *other)
{
    return same_part(one, other, CURLUPART_SCHEME) && same_part(one, other, CURLUPART_HOST) &&
           same_part(one, other, CURLUPART_PORT);
}

static size_t on_header(char *bytes, size_t size, size_t count, void *headers)
{
    const char *colon = memchr(bytes, ':', size * count);
    if (colon != NULL) {
        char *value = g_strndup(colon + 1, size * count - (size_t)(colon + 1 - bytes));
        g_hash_table_insert(headers, g_ascii_strdown(bytes, colon - bytes), g_strstrip(value));
    }
    return size * count;
}

static size_t on_body(char *bytes, size_t size, size_t count, void *context)
{
    struct download *download = context;
    struct http_reply *reply = download->reply;
    download->too_large = size * count > download->bytes_max - reply->size;
    if (download->too_large)
        return 0;
    reply->size += size * count;
    if (reply->file != NULL)
        return fwrite(bytes, size, count, reply->file) == count && fflush(reply->file) == 0
                   ? size * count
                   : 0;
    g_string_append_len(download->body, bytes, (gssize)(size * count));
    return size * count;
}

static int on_progress(void *context G_GNUC_UNUSED, curl_off_t to_receive G_GNUC_UNUSED,
                       curl_off_t received G_GNUC_UNUSED, curl_off_t to_send G_GNUC_UNUSED,
                       curl_off_t sent G_GNUC_UNUSED)
{
    return !pace_keep_going();
}

static struct curl_slist *headers_of(const struct http_request *request)
{
    struct curl_slist *headers = curl_slist_append(NULL, "Expect:");
    for (const char *const *header = request->headers; header != NULL && *header != NULL; header++)
        headers = curl_slist_append(headers, *header);
    return request->json != NULL ? curl_slist_append(headers, "Content-Type: application/json")
                                 : headers;
}

static curl_mime *form_of(CURL *curl, const struct http_request *request)
{
    curl_mime *form = curl_mime_init(curl);
    for (size_t i = 0; i < request->part_count; i++) {
        curl_mimepart *part = curl_mime_addpart(form);
        gsize size = 0;
        const char *bytes = g_bytes_get_data(request->parts[i].bytes, &size);
        curl_mime_name(part, request->parts[i].name);
        curl_mime_filename(part, request->parts[i].file_name);
        curl_mime_type(part, request->parts[i].type);
        curl_mime_data(part, size > 0 ? bytes : "", size);
    }
    return form;
}

/* One request and its reply. `give_up_us` is on the monotonic clock. */
static struct http_reply *exchange(struct http *http, const struct http_request *request,
                                   const char *url, int64_t give_up_us, GError **error)
{
    CURL *curl = http->curl;
    g_autoptr(HttpReply) reply = g_new(struct http_reply, 1);
    *reply = (struct http_reply){.url = g_strdup(url),
                                 .headers =
                                     g_hash_table_new_full(g_str_hash, g_str_equal, g_free, g_free),
                                 .file = request->to_disk ? tmpfile() : NULL};
    if (request->to_disk && reply->file == NULL) {
        FAIL(error, STATUS_SYSTEM, MSG_NO_ROOM_TO_DOWNLOAD, g_strerror(errno));
        return NULL;
    }
    struct download download = {reply, g_string_new(""), request->bytes_max, false};
    curl_easy_setopt(curl, CURLOPT_URL, url);
    curl_easy_setopt(curl, CURLOPT_HEADERDATA, reply->headers);
    curl_easy_setopt(curl, CURLOPT_WRITEDATA, &download);
    curl_easy_setopt(curl, CURLOPT_TIMEOUT_MS,
                     (long)MAX(1, (give_up_us - g_get_monotonic_time()) / 1000));
    const CURLcode code = curl_easy_perform(curl);
    long status = 0;
    curl_easy_getinfo(curl, CURLINFO_RESPONSE_CODE, &status);
    reply->status = (int32_t)status;
    reply->body = g_string_free_to_bytes(download.body);
    if (code == CURLE_OK)
        return g_steal_pointer(&reply);
    g_autofree char *host = url_part(url, CURLUPART_HOST);
    g_autofree char *limit = g_format_size_full(request->bytes_max, G_FORMAT_SIZE_IEC_UNITS);
    if (download.too_large)
        REFUSE(error, MSG_REPLY_TOO_LARGE, host, limit);
    else
        FAIL(error, STATUS_SYSTEM, MSG_NO_REPLY, host, curl_easy_strerror(code));
    return NULL;
}

static bool may_follow(const struct http_request *request, const char *to, GError **error)
{
    if (request->redirects == REDIRECTS_SAME_HOST ? http_same_origin(request->url, to)
                                                  : same_part(request->url, to, CURLUPART_SCHEME))
        return true;
    g_autofree char *from = url_part(request->url, CURLUPART_HOST);
    g_autofree char *scheme = url_part(to, CURLUPART_SCHEME);
    g_autofree char *host = url_part(to, CURLUPART_HOST);
    return REFUSE(error, MSG_REDIRECT_ELSEWHERE, from, scheme, host);
}

static struct http_reply *follow(struct http *http, const struct http_request *request,
                                 GError **error)
{
    const int64_t give_up_us = g_get_monotonic_time() + request->timeout_s * G_TIME_SPAN_SECOND;
    g_autofree char *url = g_strdup(request->url);
    for (int32_t i = 0; i <= REDIRECTS_MAX; i++) {
        struct http_reply *reply = exchange(http, request, url, give_up_us, error);
        const char *to = NULL;
        curl_easy_getinfo(http->curl, CURLINFO_REDIRECT_URL, &to);
        if (reply == NULL || to == NULL || request->redirects == REDIRECTS_NONE ||
            request->method != NULL)
            return reply;
        http_reply_free(reply);
        if (!may_follow(request, to, error))
            return NULL;
        g_free(url);
        url = g_strdup(to);
    }
    g_autofree char *host = url_part(url, CURLUPART_HOST);
    REFUSE(error, MSG_REDIRECT_LOOP, host);
    return NULL;
}

struct http_reply *http_send(struct http *http, const struct http_request *request, GError **error)
{
    g_autofree char *scheme = url_part(request->url, CURLUPART_SCHEME);
    if (strcmp(scheme, "http") != 0 && strcmp(scheme, "https") != 0) {
        REFUSE(error, MSG_NO_WEB_ADDRESS);
        return NULL;
    }
    CURL *curl = http->curl;
    struct curl_slist *headers = headers_of(request);
    curl_mime *form = form_of(curl, request);
    curl_easy_setopt(curl, CURLOPT_USERAGENT, http->user_agent);
    curl_easy_setopt(curl, CURLOPT_HTTPHEADER, headers);
    curl_easy_setopt(curl, CURLOPT_ACCEPT_ENCODING, "");
    curl_easy_setopt(curl, CURLOPT_CONNECTTIMEOUT, (long)CONNECT_TIMEOUT_S);
    curl_easy_setopt(curl, CURLOPT_HEADERFUNCTION, on_header);
    curl_easy_setopt(curl, CURLOPT_WRITEFUNCTION, on_body);
    curl_easy_setopt(curl, CURLOPT_XFERINFOFUNCTION, on_progress);
    curl_easy_setopt(curl, CURLOPT_NOPROGRESS, 0L);
    curl_easy_setopt(curl, CURLOPT_COOKIEFILE, request->cookie_file);
    curl_easy_setopt(curl, CURLOPT_CUSTOMREQUEST, request->method);
    if (request->part_count > 0)
        curl_easy_setopt(curl, CURLOPT_MIMEPOST, form);
    else if (request->method != NULL)
        curl_easy_setopt(curl, CURLOPT_POSTFIELDS, request->json != NULL ? request->json : "");

    struct http_reply *reply = follow(http, request, error);

    if (reply != NULL && request->cookie_file != NULL) {
        curl_easy_setopt(curl, CURLOPT_COOKIEJAR, request->cookie_file);
        curl_easy_setopt(curl, CURLOPT_COOKIELIST, "FLUSH");
    }
    /* Forgets the cookies, which a reset keeps. */
    curl_easy_setopt(curl, CURLOPT_COOKIEFILE, NULL);
    curl_easy_reset(curl);
    curl_mime_free(form);
    curl_slist_free_all(headers);
    return reply;
}

const char *http_header(const struct http_reply *reply, const char *name)
{
    return g_hash_table_lookup(reply->headers, name);
}

void http_reply_free(struct http_reply *reply)
{
    g_free(reply->url);
    g_hash_table_unref(reply->headers);
    g_bytes_unref(reply->body);
    g_clear_pointer(&reply->file, fclose);
    g_free(reply);
}

int64_t http_header_time(const struct http_reply *reply, const char *name)
{
    const char *text = http_header(reply, name);
    return text != NULL ? curl_getdate(text, NULL) : -1;
}
