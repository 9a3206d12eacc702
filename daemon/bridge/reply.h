/* Owing the channel a message. What a message asks for is done in parts. Each part has a token,
 * which is used up in the transaction that queues its reply, so that neither happens twice. */
#pragma once

#include "ledger/announcements.h"
#include "text/document.h"

struct reply {
    int64_t to;             /* a message's id, or 0 */
    const char *tokens[4];  /* ends with NULL; the first is the part's own */
    const GPtrArray *users; /* the ids of those to ping; may be NULL */
    const GArray *tells;    /* of int64_t: the announcements that it stands for; may be NULL */
    bool has_picture;
    int32_t turn; /* of the picture */
};

/* Adds the ids of those whom it should ping. */
void reply_address(const struct state *state, const struct announcement *announcement,
                   GPtrArray *users);
/* Within a write transaction. */
void reply_queue(struct store *store, const struct reply *reply, struct document *document);
/* In a transaction of its own. */
bool reply_commit(struct campaign *campaign, const struct reply *reply, struct document *document,
                  GError **error);
bool reply_say(struct campaign *campaign, const struct reply *reply, struct message message,
               GError **error);

/* Sets `used`. */
bool reply_token_used(struct campaign *campaign, const char *token, bool *used, GError **error);
