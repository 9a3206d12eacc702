/* What all requests share. Every function may be called from any thread. */
#pragma once

#include "ledger/campaign.h"
#include "ledger/links.h"

enum {
    UPLOADS_AT_ONCE_MAX = 4, /* for one link */
    UPLOADS_AN_HOUR_MAX = 60,
};

struct service;
typedef struct service Service;

struct service *service_new(const char *folder, GError **error);
/* First brings the share up to date with what was written. */
void service_free(struct service *service);
G_DEFINE_AUTOPTR_CLEANUP_FUNC(Service, service_free)

/* Waits for a handle on the ledger. Never hold one while waiting for a client. */
struct campaign *service_borrow(struct service *service);
void service_give_back(struct service *service, struct campaign *campaign);
/* The state at start-up, for the frame of a page that has to do without the ledger. */
const struct state *service_first_state(const struct service *service);
/* Tells this campaign's cookies from those of others on the same host. */
const char *service_key(const struct service *service);

/* Has the share updated soon, by another thread. */
void service_wrote(struct service *service);

/* What one request leaves for a later one. Of each sort, the oldest is forgotten. */
enum keepsake {
    KEPT_NOTICE, /* what came of a form, for the page that its redirect leads to */
    KEPT_FILES,  /* uploaded for a preview */
    KEPT_DRAFT,  /* the fields of the last import that was previewed */
    KEEPSAKES
};
/* Takes `value`, which may be floating. */
void service_keep(struct service *service, enum keepsake sort, const char *key, GVariant *value);
/* A reference, or NULL. A notice is then forgotten. */
GVariant *service_kept(struct service *service, enum keepsake sort, const char *key);

/* Refuses past either limit. Each success is followed by one service_upload_end(). */
bool service_upload_begin(struct service *service, int32_t holder, GError **error);
/* A link's uploads are read one at a time, so that they cannot take every handle. */
GMutexLocker *service_upload_wait(struct service *service, int32_t holder);
void service_upload_end(struct service *service, int32_t holder);
