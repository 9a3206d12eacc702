/* Comparing, bounding and showing text that people wrote. Results that are not const are the
 * caller's to free. */
#pragma once

#include <glib.h>
#include <stdbool.h>
#include <stddef.h>

/* A key for comparing: no case, accents or outer spaces, and one kind of space and apostrophe. */
char *text_fold(const char *text);
bool text_same(const char *one, const char *other);

/* Copies as many whole characters as fit. Returns false if some did not. */
bool text_copy(char *to, size_t size, const char *from);
#define TEXT_SET(array, from) text_copy(array, sizeof(array), from)
void text_print(char *to, size_t size, const char *format, ...) G_GNUC_PRINTF(3, 4);
#define TEXT_PRINT(array, ...) text_print(array, sizeof(array), __VA_ARGS__)

/* Any bytes as one line of valid UTF-8 that cannot steer a terminal or reorder its neighbours. */
char *text_line(const char *bytes);

/* Columns on a terminal. */
size_t text_width(const char *text);

/* The candidate that `typed` most looks like a slip for, or NULL. Ends with NULL. */
const char *text_nearest(const char *typed, const char *const *candidates);

/* "a, b and c" and "a, b or c". `items` holds strings. */
char *text_list_and(const GPtrArray *items);
char *text_list_or(const GPtrArray *items);

/* `word` as one argument of a command that people will paste into a shell. */
char *text_shell_word(const char *word);
