/* One request and its reply. */
#pragma once

#include <microhttpd.h>

#include "console/form.h"
#include "service.h"

/* A browser holds at most one link of each role. */
enum role {
    ROLE_FACTION,
    ROLE_GM,
    ROLE_PUBLIC
};

struct reply {
    unsigned status; /* 0 until there is a reply */
    GBytes *body;
    const char *media_type;
    const char *allow;
    char *location;
    char *cookie;
};

struct exchange {
    struct service *service;
    struct MHD_Connection *connection;
    char *path;                /* without its first "/" */
    enum role role;            /* that the path asks for */
    struct campaign *campaign; /* while one is borrowed */

    int32_t holders[ROLE_PUBLIC]; /* of the browser's valid links: a faction, LINK_GM or NONE */
    char *csrf;                   /* of the link that was let in */

    size_t body_max;
    int32_t uploader; /* whose upload this counts as, or NONE */
    GString *body;
    GHashTable *fields; /* name to valid UTF-8 */
    GBytes *file;       /* or NULL */
    char *file_name;

    struct page_link links[ROLE_PUBLIC + 1];
    struct page_extras extras;
    struct reply reply;
};

struct exchange *exchange_new(struct service *service, struct MHD_Connection *connection,
                              const char *url);
void exchange_free(struct exchange *exchange);

/* These give "" for what is absent. */
const char *exchange_header(const struct exchange *exchange, const char *name);
const char *exchange_query(const struct exchange *exchange, const char *name);
const char *exchange_field(const struct exchange *exchange, const char *name);

/* The frame for this visitor at this path, as of the borrowed handle's last read. */
struct page exchange_page(struct exchange *exchange);
/* The path of the role's own screen. */
const char *role_home(enum role role);

/* Takes `html`. */
void reply_page(struct exchange *exchange, unsigned status, char *html);
/* To a path from the console's root, as a relative address. */
void reply_redirect(struct exchange *exchange, const char *path);
/* A page that says what is wrong. Returns false. */
bool reply_problem(struct exchange *exchange, unsigned status, const char *format, ...)
    G_GNUC_PRINTF(3, 4);
/* The same for a failed read: 404 if it was refused, else 503. */
bool reply_error(struct exchange *exchange, const GError *error);
