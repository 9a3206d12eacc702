/* A saved topic page, or a pasted thread, to its posts and their order lines. */
#pragma once

#include "game/state.h"
#include "message/message.h"
#include "orders/post_date.h"

enum {
    THREAD_BYTES_MAX = 16 * 1024 * 1024,
    THREADS_BYTES_MAX = 256 * 1024 * 1024, /* of the files of one import */
};

/* One file, and what it does not say itself. */
struct thread_file {
    const char *name; /* for messages */
    GBytes *bytes;
    const char *zone; /* of its dates, unless it names its own */
    int64_t saved_at; /* what "yesterday", or a date with no year, counts from */
    /* Each of the rest may be NULL. */
    const char *encoding;
    const char *url;           /* where a page was fetched */
    const char *topic;         /* of a pasted thread; "main" by default */
    const struct state *state; /* its roster tells where a name ends in a pasted header */
};

struct order_line {
    int32_t line; /* in the file, from 1; in a page, that of its post */
    char *text;   /* without its "!" and its markup */
};

struct attachment {
    char *name;
    char *href; /* as the page has it */
    char *url;  /* NULL if `href` is relative and the page's own address is unknown */
};

struct post {
    const struct thread *thread;
    int64_t number;
    int32_t line;
    char *author;
    int32_t faction; /* NONE for someone who commands nothing, or with no roster */
    char *date;      /* as written; NULL if there is none */
    int64_t time;    /* 0 with no date, or with a fault in it, which only a pasted post can have */
    enum date_fault date_fault;
    bool is_edited;
    int64_t edited_at; /* 0 if unknown */
    int64_t counts_at; /* for the ledger to set: its place among the other posts and the games */
    bool is_repeat;    /* the first post again, on top of a later page; it has no orders there */
    GArray *orders;    /* of struct order_line */
    /* NULL, unless the post has a quotation whose end cannot be told. All its order lines are then
     * here, for the GM to judge, and none is in `orders`. */
    GArray *doubtful_orders;
    GArray *attachments;           /* of struct attachment */
    char digest[SHA256_HEX_BYTES]; /* of its order lines alone, the same however it was saved */
};

struct thread {
    char *name;
    int64_t saved_at;
    bool is_page;
    char topic[NAME_BYTES]; /* of a page, like "phpbb:42" */
    char *url;              /* NULL if unknown */
    char *next_url;         /* NULL on the last page; relative if `url` is unknown */
    int64_t offset, end; /* how many of its topic's posts come before a page, and up to its end */
    GArray *posts;       /* of struct post, by rising number, each number once */
    GArray *notes;       /* of struct message: what was skipped, and may have been meant */
};
typedef struct thread Thread;

/* With no posts. */
struct thread *thread_new(const char *name, int64_t saved_at);
struct thread *thread_read(const struct thread_file *file, GError **error);
void thread_free(struct thread *thread);
G_DEFINE_AUTOPTR_CLEANUP_FUNC(Thread, thread_free)

/* The posts of several threads, which keep them. Each comes once, as it was last saved, in the
 * order of time and then of number. An undated post follows the one before it in its topic. */
GPtrArray *threads_merge(const GPtrArray *threads);

/* Why a post has no time, and why its orders are doubtful. Each has no sentence if that is not so.
 */
struct message post_date_message(const struct post *post);
struct message post_doubt_message(const struct post *post);
