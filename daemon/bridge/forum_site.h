/* Asking the topic's own host for pages and files, politely. */
#pragma once

#include "http.h"
#include "ledger/campaign.h"

struct forum_site {
    struct campaign *campaign;
    struct http *http;
    struct forum_settings settings;
    char *jar; /* the working copy of the cookies, or NULL */
    bool has_asked;
};

/* Fails if the cookies cannot be read, or the forum has asked to be left alone for now. */
bool forum_site_begin(struct forum_site *site, GError **error);
void forum_site_end(struct forum_site *site);

/* Only a reply of 200 is a success. Fails with STATUS_SYSTEM if waiting may help. `status` gets the
 * reply's, or 0. `file_bytes_max` is 0 for a page; a file goes to disk. */
struct http_reply *forum_site_get(struct forum_site *site, const char *url, size_t file_bytes_max,
                                  int32_t *status, GError **error);
/* Less phpBB's session, which changes at each visit and must not reach the ledger or the log. */
char *forum_url_without_session(const char *url);
