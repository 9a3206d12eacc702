/* A pasted forum thread to its posts and their order lines. */
#pragma once

#include "game/state.h"

enum {
    THREAD_BYTES_MAX = 16 * 1024 * 1024
};

struct order_line {
    int32_t line; /* in the pasted text, from 1 */
    char *text;   /* without its "!" and its markup */
};

struct post {
    int64_t number;
    int32_t line;
    char *author;                  /* without the date that may follow */
    int32_t faction;               /* NONE for someone who commands nothing */
    GArray *orders;                /* of struct order_line */
    char digest[SHA256_HEX_BYTES]; /* of its orders alone, the same however it was saved */
};

struct thread {
    GArray *posts;       /* of struct post, by rising number, each number once */
    GPtrArray *warnings; /* about lines that look like orders and were not taken as such */
};
typedef struct thread Thread;

/* `name` is the file's, for messages. `encoding` is NULL for UTF-8. */
struct thread *thread_parse(const struct state *state, const char *name, GBytes *bytes,
                            const char *encoding, GError **error);
void thread_free(struct thread *thread);
G_DEFINE_AUTOPTR_CLEANUP_FUNC(Thread, thread_free)
