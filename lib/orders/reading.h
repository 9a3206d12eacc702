/* A thread while it is read, from a page or from a paste. */
#pragma once

#include "orders/thread.h"

/* An import is one transaction and holds some kilobytes for each post and order, so the size of
 * the text alone does not bound its memory. */
enum {
    NOTES_MAX = 100,
    POSTS_MAX = 50000,
    ORDERS_MAX = 25000,
    POST_ORDERS_MAX = 1000
};

struct reading {
    const struct thread_file *file;
    struct thread *thread;
    guint order_count;
};

/* Every note starts with the file's name and a line. */
#define NOTE(reading, sentence, ...)                                                               \
    reading_note(reading, MESSAGE_ARGUMENTS(sentence, (reading)->file->name, __VA_ARGS__))
void reading_note(struct reading *reading, const struct sentence *sentence,
                  const struct message_value values[MESSAGE_VALUES_MAX]);

/* The new post stays where it is until the next one is added. */
struct post *reading_add_post(struct reading *reading, int64_t number, int32_t line,
                              const char *author, GError **error);
/* Adds to `post`'s orders, within the limits. */
bool reading_add_order(struct reading *reading, struct post *post, int32_t line, const char *text,
                       GError **error);
/* Sorts the posts, and drops a second copy of one; refuses copies that differ. */
bool reading_sort_posts(struct reading *reading, GError **error);

GArray *posts_new(void);
int posts_by_number(const void *one, const void *other);
GArray *order_lines_new(void);
void post_digest(struct post *post, const GArray *orders);
