#include "orders/markup.h"

#include <stdbool.h>
#include <stdint.h>
#include <string.h>

enum {
    TAG_BYTES_MAX = 300,
    NO_TAG = -1
};

static const char *const FORMATS[] = {
    "b",         "i",     "u",     "color", "colour", "size", "font",    "center",
    "centre",    "left",  "right", "code",  "pre",    "tt",   "justify", "align",
    "indent",    "list",  "*",     "li",    "ul",     "ol",   "url",     "spoiler",
    "highlight", "h1",    "h2",    "h3",    "strong", "em",   "big",     "small",
    "p",         "icode", "table", "tr",    "td",     "glow", "hide",    "shadow"};

/* `at` is on a "[". A tag may go on with "=value", " name=value" or phpBB's ":id". */
static bool is_tag(const char *at, const char *tag)
{
    at += at[1] == '/' ? 2 : 1;
    const size_t length = strlen(tag);
    return g_ascii_strncasecmp(at, tag, length) == 0 && at[length] != '\0' &&
           strchr("]= :", at[length]) != NULL;
}

/* With its brackets; 0 if it is not closed on its line. */
static size_t tag_length(const char *at)
{
    for (size_t i = 0; i < TAG_BYTES_MAX && at[i] != '\0' && at[i] != '\n'; i++)
        if (at[i] == ']')
            return i + 1;
    return 0;
}

const char *markup_find(const char *text, const char *tag)
{
    for (const char *at = text; *at != '\0'; at++)
        if (*at == '[' && is_tag(at, tag))
            return at;
    return NULL;
}

GArray *markup_spans(const char *text, const char *tag)
{
    GArray *spans = g_array_new(FALSE, FALSE, sizeof(struct span));
    g_autoptr(GArray) opened = g_array_new(FALSE, FALSE, sizeof(size_t));
    for (const char *at = markup_find(text, tag); at != NULL; at = markup_find(at + 1, tag)) {
        const size_t offset = (size_t)(at - text);
        if (at[1] != '/') {
            g_array_append_val(opened, offset);
        } else if (opened->len > 0) {
            const struct span span = {g_array_index(opened, size_t, opened->len - 1),
                                      offset + MAX(tag_length(at), 1)};
            g_array_set_size(opened, opened->len - 1);
            while (spans->len > 0 &&
                   g_array_index(spans, struct span, spans->len - 1).end > span.start)
                g_array_set_size(spans, spans->len - 1);
            g_array_append_val(spans, span);
        }
    }
    return spans;
}

static int32_t format_at(const char *at)
{
    for (size_t i = 0; *at == '[' && i < G_N_ELEMENTS(FORMATS); i++)
        if (is_tag(at, FORMATS[i]))
            return tag_length(at) > 0 ? (int32_t)i : NO_TAG;
    return NO_TAG;
}

/* "**!army**" and "`!army`". */
static void strip_emphasis(char *line)
{
    const size_t length = strlen(line);
    size_t marks = 0;
    while (marks < length / 2 && strchr("*_`", line[marks]) != NULL &&
           line[marks] == line[length - 1 - marks])
        marks++;
    memmove(line, line + marks, length - 2 * marks);
    line[length - 2 * marks] = '\0';
}

char *markup_strip(const char *line)
{
    int32_t closings[G_N_ELEMENTS(FORMATS)] = {0};
    for (const char *at = line; *at != '\0'; at++)
        if (*at == '[' && at[1] == '/' && format_at(at) != NO_TAG)
            closings[format_at(at)]++;
    GString *text = g_string_sized_new(strlen(line));
    for (const char *at = line; *at != '\0';) {
        const int32_t format = format_at(at);
        /* Inside a line, a [B] that nothing closes is part of a player's name. */
        if (format != NO_TAG && (at[1] == '/' || closings[format]-- > 0 || text->len == 0)) {
            at += tag_length(at);
            continue;
        }
        if (text->len > 0 || !g_ascii_isspace(*at))
            g_string_append_c(text, *at);
        at++;
    }
    char *stripped = g_strchomp(g_string_free(text, FALSE));
    strip_emphasis(stripped);
    return g_strstrip(stripped);
}
