#include "forum_site.h"

#include <errno.h>
#include <fcntl.h>
#include <unistd.h>

#include "base/descriptor.h"
#include "base/when.h"
#include "ledger/pending.h"
#include "message/refusal.h"
#include "message/sentences/following.h"
#include "pace.h"

/* libcurl writes renewed cookies back, and would so destroy a file of the GM's that it misread. */
#define JAR_FILE ".forum-cookies"
#define JAR_MEMO "forum_cookies_sha256"
#define REST_MEMO "forum_rests_until"

enum {
    COOKIES_BYTES_MAX = 1024 * 1024,
    PAGE_BYTES_MAX = 8 * 1024 * 1024,
    TIMEOUT_S = 60,
    PAUSE_MS = 1000, /* between two requests */
    REST_S_MAX = DAY_S,
};

static bool prepare_jar(struct forum_site *site, GError **error)
{
    const char *folder = campaign_folder(site->campaign);
    g_autofree char *path = g_canonicalize_filename(site->settings.cookies, folder);
    AUTO_FD const int descriptor = open(path, O_RDONLY | O_NONBLOCK | O_CLOEXEC);
    g_autoptr(GBytes) bytes = fd_read(descriptor, COOKIES_BYTES_MAX);
    if (bytes == NULL)
        return REFUSE(error, MSG_COOKIES_UNREADABLE, site->settings.cookies, g_strerror(errno));
    g_autofree char *text = g_strndup(g_bytes_get_data(bytes, NULL), g_bytes_get_size(bytes));
    if (text == NULL || !g_regex_match_simple("^[^\t\n]+\t(TRUE|FALSE)\t", text,
                                              G_REGEX_MULTILINE | G_REGEX_RAW, 0))
        return REFUSE(error, MSG_COOKIES_NOT_NETSCAPE, site->settings.cookies);
    site->jar = g_build_filename(folder, JAR_FILE, NULL);
    g_autofree char *digest = g_compute_checksum_for_bytes(G_CHECKSUM_SHA256, bytes);
    g_autofree char *copied = campaign_memo(site->campaign, JAR_MEMO, NULL);
    if (g_strcmp0(copied, digest) == 0 && access(site->jar, R_OK) == 0)
        return true;
    unlink(site->jar);
    return g_file_set_contents_full(site->jar, text, -1, G_FILE_SET_CONTENTS_CONSISTENT, 0600,
                                    error) &&
           campaign_set_memo(site->campaign, JAR_MEMO, digest, error);
}

bool forum_site_begin(struct forum_site *site, GError **error)
{
    const int64_t left_s =
        campaign_memo_number(site->campaign, REST_MEMO) - campaign_now(site->campaign);
    if (left_s > 0)
        return FAIL(error, STATUS_SYSTEM, MSG_FORUM_RESTS, as_span(left_s));
    return site->settings.cookies[0] == '\0' || prepare_jar(site, error);
}

void forum_site_end(struct forum_site *site)
{
    g_clear_pointer(&site->jar, g_free);
    site->has_asked = false;
}

static void note_rest(const struct forum_site *site, const struct http_reply *reply)
{
    const int64_t now = campaign_now(site->campaign);
    guint64 seconds = 0;
    const int64_t until = g_ascii_string_to_unsigned(http_header(reply, "retry-after"), 10, 0,
                                                     G_MAXINT32, &seconds, NULL)
                              ? now + (int64_t)seconds
                              : http_header_time(reply, "retry-after");
    campaign_set_memo_number(site->campaign, REST_MEMO, MIN(until, now + REST_S_MAX), NULL);
}

struct http_reply *forum_site_get(struct forum_site *site, const char *url, size_t file_bytes_max,
                                  int32_t *status, GError **error)
{
    /* A copy from a cache would pass for the topic as it is now. */
    static const char *const HEADERS[] = {"Cache-Control: no-cache", NULL};
    *status = 0;
    if (!http_same_origin(site->settings.url, url)) {
        REFUSE(error, MSG_OFF_THE_FORUM);
        return NULL;
    }
    pace_wait(site->has_asked ? MIN(PAUSE_MS, site->settings.every_ms / 10) : 0);
    site->has_asked = true;
    g_autoptr(HttpReply) reply = http_send(
        site->http,
        &(struct http_request){.url = url,
                               .headers = HEADERS,
                               .bytes_max = file_bytes_max > 0 ? file_bytes_max : PAGE_BYTES_MAX,
                               .to_disk = file_bytes_max > 0,
                               .timeout_s = TIMEOUT_S,
                               .redirects = REDIRECTS_SAME_HOST,
                               .cookie_file = site->jar},
        error);
    if (reply == NULL)
        return NULL;
    *status = reply->status;
    if (reply->status == 200)
        return g_steal_pointer(&reply);
    const bool may_pass = reply->status >= 500 || reply->status == 429 || reply->status == 408;
    if (may_pass && http_header(reply, "retry-after") != NULL)
        note_rest(site, reply);
    FAIL(error, may_pass ? STATUS_SYSTEM : STATUS_REFUSED, MSG_FORUM_STATUS, reply->status);
    return NULL;
}

char *forum_url_without_session(const char *url)
{
    g_autoptr(GRegex) session =
        g_regex_new("&sid=[0-9a-f]*|(?<=\\?)sid=[0-9a-f]*&?", G_REGEX_RAW, 0, NULL);
    return g_regex_replace_literal(session, url, -1, 0, "", 0, NULL);
}
