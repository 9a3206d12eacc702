/* The messages that are still owed to the Discord channel, in the order in which they go. */
#pragma once

#include "game/records.h"

struct store;

struct chat_post {
    int64_t id;
    int64_t reply_to; /* a message's id, or 0 */
    char *text;
    char *users;         /* the ids of those whom it may ping, with spaces between */
    int32_t picture;     /* the turn whose board goes with it, or NONE */
    char *nonce;         /* made by the store */
    int64_t tried_after; /* 0 until it may have arrived; then an id below the one that it got */
};
typedef struct chat_post ChatPost;
void chat_post_clear(struct chat_post *post);
G_DEFINE_AUTO_CLEANUP_CLEAR_FUNC(ChatPost, chat_post_clear)

/* A reply joins an untried one to the same message, if they make at most `characters_max`. */
void chat_outbox_add(struct store *store, const struct chat_post *post, int32_t characters_max);
/* False if there is none. */
bool chat_outbox_oldest(struct store *store, struct chat_post *post);
void chat_outbox_try(struct store *store, int64_t id, int64_t after);
void chat_outbox_remove(struct store *store, int64_t id);
