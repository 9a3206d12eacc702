/* A text file, however an editor or a browser saved it, as plain UTF-8. */
#pragma once

#include <glib.h>

/* Lines end with "\n", every kind of space is a plain one, and byte order marks and zero-width
 * spaces are gone. `name` is the file's, for messages. `encoding` is NULL for UTF-8. */
char *saved_text(const char *name, GBytes *bytes, const char *encoding, GError **error);

/* The line, from 1, that holds the byte at `offset`. */
int saved_text_line(const char *text, size_t offset);
