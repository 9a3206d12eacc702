/* One request and its reply. */
#pragma once

#include <microhttpd.h>

#include "actions/run.h"
#include "console/form.h"
#include "service.h"

// NOLINTBEGIN(bugprone-macro-parentheses): `each` is declared here.
#define FOR_EACH_LINK_ROLE(each) for (enum role each = ROLE_GUEST; each <= ROLE_GM; each++)
// NOLINTEND(bugprone-macro-parentheses)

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
    char *path;                  /* without its first "/" */
    enum role role;              /* that the path asks for */
    const struct action *action; /* at that path, or NULL */
    struct campaign *campaign;   /* while one is borrowed */

    /* A browser holds at most one link of each role: its holder as in ledger/links.h, or NONE. */
    int32_t holders[ROLES];
    char actor[2 * NAME_BYTES];
    char *csrf;  /* of the link that was let in */
    char *nonce; /* for the forms of the reply */

    size_t body_max;
    int32_t uploader; /* whose upload this counts as, or NONE */
    GString *body;
    GArray *fields; /* of struct argument: a text in valid UTF-8, or a file */
    char *kept_id;  /* once its files have been put aside: see kept_files.h */
    char *kept_names;

    struct page_link links[ROLES];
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

/* As service_keep() and service_kept(), for the link that was let in and no other. */
void exchange_keep(const struct exchange *exchange, enum keepsake sort, const char *id,
                   GVariant *value);
GVariant *exchange_kept(const struct exchange *exchange, enum keepsake sort, const char *id);

/* The frame for this visitor at this path, as of the borrowed handle's last read. */
struct page exchange_page(struct exchange *exchange);
/* The same with what its forms need. `notice` is markup, or NULL. */
struct console exchange_console(struct exchange *exchange, const char *notice);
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
