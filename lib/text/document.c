#include "text/document.h"

#include <string.h>

#include "base/text.h"

#define ZERO_WIDTH_SPACE "\u200b"

const char *const MARKUP_CODES[] = {"text", "bbcode", "markdown", NULL};

struct wrapping {
    const char *before;
    const char *after;
};

static const struct style {
    struct wrapping title, heading, list, item, table;
} STYLES[] = {
    [MARKUP_TEXT] = {{"*** ", " ***\n"}, {"-- ", " --\n"}, {"", ""}, {"- ", "\n"}, {"", ""}},
    /* Only the tags that every forum has: phpBB has no tables, and sizes differ between forums. */
    [MARKUP_BBCODE] = {{"[b][u]", "[/u][/b]\n"},
                       {"[b]", "[/b]\n"},
                       {"[list]\n", "[/list]\n"},
                       {"[*]", "\n"},
                       {"[code]\n", "[/code]\n"}},
    [MARKUP_MARKDOWN] = {{"# ", "\n"}, {"## ", "\n"}, {"", ""}, {"- ", "\n"}, {"", ""}},
};

struct document {
    enum markup markup;
    GString *text;
    char *heading; /* waits for something to come under it */
    bool in_list;
};

/* BBCode has no escape that all forums know, but none reads a tag through a zero-width space. */
static char *escape_bbcode(const char *line)
{
    GString *escaped = g_string_new(line);
    g_string_replace(escaped, "[", "[" ZERO_WIDTH_SPACE, 0);
    return g_string_free(escaped, FALSE);
}

static bool is_markdown(const char *line, const char *at)
{
    const bool is_figure = strchr("-+", *at) != NULL && g_ascii_isdigit(at[1]);
    const bool opens_block =
        (at == line && strchr("-+=>", *at) != NULL && !is_figure) ||
        (at > line && at == line + strspn(line, G_CSET_DIGITS) && strchr(".)", *at) != NULL);
    const bool opens_link = g_str_has_prefix(at, "://") ||
                            (at - line >= 3 && g_ascii_strncasecmp(at - 3, "www.", 4) == 0);
    return opens_block || opens_link || strchr("\\`*_[]|~#$", *at) != NULL;
}

static char *escape_markdown(const char *line)
{
    GString *escaped = g_string_new(NULL);
    for (const char *at = line; *at != '\0'; at++) {
        /* Entities, since older dialects let HTML through after a backslash. */
        if (*at == '<' || *at == '&')
            g_string_append(escaped, *at == '<' ? "&lt;" : "&amp;");
        else if (*at == '@')
            g_string_append(escaped, "@" ZERO_WIDTH_SPACE);
        else
            g_string_append_printf(escaped, "%s%c", is_markdown(line, at) ? "\\" : "", *at);
    }
    return g_string_free(escaped, FALSE);
}

static char *escape(enum markup markup, const char *text)
{
    g_autofree char *line = g_strstrip(text_line(text));
    return markup == MARKUP_BBCODE     ? escape_bbcode(line)
           : markup == MARKUP_MARKDOWN ? escape_markdown(line)
                                       : g_steal_pointer(&line);
}

static void write_line(struct document *document, struct wrapping wrapping, const char *text)
{
    g_autofree char *escaped = escape(document->markup, text);
    g_string_append_printf(document->text, "%s%s%s", wrapping.before, escaped, wrapping.after);
}

static void close_list(struct document *document)
{
    if (document->in_list)
        g_string_append(document->text, STYLES[document->markup].list.after);
    document->in_list = false;
}

static void open_block(struct document *document)
{
    close_list(document);
    if (document->text->len > 0)
        g_string_append_c(document->text, '\n');
    if (document->heading == NULL)
        return;
    write_line(document, STYLES[document->markup].heading, document->heading);
    g_clear_pointer(&document->heading, g_free);
    if (document->markup == MARKUP_MARKDOWN)
        g_string_append_c(document->text, '\n');
}

struct document *document_new(enum markup markup)
{
    struct document *document = g_new(struct document, 1);
    *document = (struct document){.markup = markup, .text = g_string_new(NULL)};
    return document;
}

char *document_finish(struct document *document)
{
    close_list(document);
    char *text = g_string_free(document->text, FALSE);
    g_free(document->heading);
    g_free(document);
    return text;
}

G_GNUC_PRINTF(3, 0)
static void write_formatted(struct document *document, struct wrapping wrapping, const char *format,
                            va_list arguments)
{
    g_autofree char *text = g_strdup_vprintf(format, arguments);
    write_line(document, wrapping, text);
}

void document_title(struct document *document, const char *format, ...)
{
    open_block(document);
    va_list arguments;
    va_start(arguments, format);
    write_formatted(document, STYLES[document->markup].title, format, arguments);
    va_end(arguments);
}

void document_heading(struct document *document, const char *text)
{
    close_list(document);
    g_free(document->heading);
    document->heading = g_strdup(text);
}

void document_paragraph(struct document *document, const char *format, ...)
{
    open_block(document);
    va_list arguments;
    va_start(arguments, format);
    write_formatted(document, (struct wrapping){"", "\n"}, format, arguments);
    va_end(arguments);
}

void document_item(struct document *document, const char *format, ...)
{
    const struct style *style = &STYLES[document->markup];
    if (!document->in_list) {
        open_block(document);
        g_string_append(document->text, style->list.before);
        document->in_list = true;
    }
    va_list arguments;
    va_start(arguments, format);
    write_formatted(document, style->item, format, arguments);
    va_end(arguments);
}

static void write_row(struct document *document, const char *layout, const size_t *widths,
                      char *const *cells)
{
    const bool piped = document->markup == MARKUP_MARKDOWN;
    g_autoptr(GString) row = g_string_new(piped ? "| " : "");
    for (size_t column = 0; layout[column] != '\0'; column++) {
        const int padding = (int)(widths[column] - text_width(cells[column]));
        const bool right = layout[column] == 'r';
        g_string_append_printf(row, "%*s%s%*s%s", right ? padding : 0, "", cells[column],
                               right ? 0 : padding, "", piped ? " | " : "  ");
    }
    g_string_append_printf(document->text, "%s\n", g_strchomp(row->str));
}

void document_table(struct document *document, const char *layout, const GPtrArray *cells)
{
    const size_t columns = strlen(layout);
    g_assert(columns > 0 && cells->len % columns == 0);
    g_autoptr(GPtrArray) escaped = g_ptr_array_new_with_free_func(g_free);
    g_autofree size_t *widths = g_new0(size_t, columns);
    for (guint i = 0; i < cells->len; i++) {
        g_ptr_array_add(escaped, escape(document->markup, cells->pdata[i]));
        widths[i % columns] = MAX(widths[i % columns], text_width(escaped->pdata[i]));
    }
    open_block(document);
    g_string_append(document->text, STYLES[document->markup].table.before);
    for (size_t first = 0; first < escaped->len; first += columns) {
        write_row(document, layout, widths, (char *const *)&escaped->pdata[first]);
        if (first > 0 || document->markup != MARKUP_MARKDOWN)
            continue;
        for (size_t column = 0; column < columns; column++)
            g_string_append(document->text, layout[column] == 'r' ? "| --: " : "| --- ");
        g_string_append(document->text, "|\n");
    }
    g_string_append(document->text, STYLES[document->markup].table.after);
}
