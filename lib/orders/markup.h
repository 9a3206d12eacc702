/* BBCode and Markdown in a pasted thread. */
#pragma once

#include <glib.h>

struct span {
    size_t start, end;
};

/* Where `text` has [tag] ... [/tag], as struct span in rising order; of nested ones, the outermost.
 * A tag that is never closed opens none. */
GArray *markup_spans(const char *text, const char *tag);
/* The first opening or closing of `tag` in `text`, or NULL. */
const char *markup_find(const char *text, const char *tag);
/* A line without its formatting or outer spaces. Clan tags such as [GG] stay. */
char *markup_strip(const char *line);
