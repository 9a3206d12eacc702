/* The HTTP client. Only this program links libcurl. */
#pragma once

#include <glib.h>
#include <stdbool.h>
#include <stdint.h>
#include <stdio.h>

/* A redirect that is followed never changes the scheme, and only a GET is redirected. */
enum redirects {
    REDIRECTS_NONE,      /* the 3xx is the reply */
    REDIRECTS_SAME_HOST, /* and the same port */
    REDIRECTS_ANY_HOST,  /* the request's headers go there too, so they must hold no secret */
};

struct http_part {
    const char *name;
    const char *file_name; /* or NULL */
    const char *type;
    GBytes *bytes;
};

struct http_request {
    const char *method; /* NULL for GET */
    const char *url;
    const char *const *headers; /* "Name: value", ending with NULL; or NULL */
    const char *json;           /* the body, or else */
    const struct http_part *parts;
    size_t part_count;
    size_t bytes_max;  /* of the reply's body, once inflated */
    bool to_disk;      /* the body goes to a file, which spares memory */
    int32_t timeout_s; /* for the request and its redirects together */
    enum redirects redirects;
    const char *cookie_file; /* Netscape's format; written back, since servers renew cookies */
};

struct http_reply {
    int32_t status;
    char *url;           /* after redirects */
    GHashTable *headers; /* by name in lower case */
    GBytes *body;        /* followed by a NUL, which its size does not count; empty with a `file` */
    FILE *file;          /* temporary and nameless; or NULL */
    size_t size;         /* of the body, in either */
};
typedef struct http_reply HttpReply;

/* Keeps its connections open between requests, and abandons one when the process is to stop. */
struct http *http_new(const char *user_agent);
void http_free(struct http *http);

/* Any whole reply is a success, whatever its status. Fails with STATUS_REFUSED when asking again
 * cannot help (too large, a redirect that is not allowed, no web address), and otherwise with
 * STATUS_SYSTEM. An error names the host, and never the rest of the address or a header. */
struct http_reply *http_send(struct http *http, const struct http_request *request, GError **error);
/* `name` is in lower case. NULL if the reply has none. */
const char *http_header(const struct http_reply *reply, const char *name);
void http_reply_free(struct http_reply *reply);
G_DEFINE_AUTOPTR_CLEANUP_FUNC(HttpReply, http_reply_free)

/* Whether two addresses have the same scheme, host and port. */
bool http_same_origin(const char *one, const char *other);
/* The time in a header such as "date"; -1 if there is none. */
int64_t http_header_time(const struct http_reply *reply, const char *name);
