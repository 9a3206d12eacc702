#include "text/html.h"

#include <string.h>

static const char *const TONE_CLASSES[] = {
    [TONE_PLAIN] = "",      [TONE_HEADING] = "", [TONE_QUIET] = "quiet", [TONE_GOOD] = "good",
    [TONE_WARNING] = "bad", [TONE_BAD] = "bad",  [TONE_COMMAND] = "",
};

static const char *const SPAN_CLASSES[] = {
    [SPAN_WORDS] = "", [SPAN_TAG] = "tag ", [SPAN_PAGE_ONLY] = "aside"};

/* The elements that hold several pieces, the outermost first. */
enum level {
    PANEL,
    LIST,
    CARD,
    REMEDIES,
    LEVELS
};
static const char *const LEVEL_ELEMENTS[] = {
    [PANEL] = "section", [LIST] = "ul", [CARD] = "li", [REMEDIES] = "div"};

struct writer {
    GString *out;
    const struct html_hooks *hooks;
    bool open[LEVELS];
    enum piece_kind list_kind;
};

void html_put(GString *out, const char *format, ...)
{
    va_list arguments;
    va_start(arguments, format);
    g_autofree char *markup = g_markup_vprintf_escaped(format, arguments);
    va_end(arguments);
    g_string_append(out, markup);
}

static void put_text(GString *out, const char *text)
{
    g_autofree char *markup = g_markup_escape_text(text, -1);
    g_string_append(out, markup);
}

/* A page has thousands, and html_put() is too slow for them. `class` is ours, not a user's. */
static void put_tag(GString *out, const char *opening, const char *element, const char *class)
{
    g_string_append(g_string_append(out, opening), element);
    if (class[0] != '\0')
        g_string_append_c(g_string_append(g_string_append(out, " class=\""), class), '"');
    g_string_append_c(out, '>');
}

void html_say(GString *out, const char *format, ...)
{
    va_list arguments;
    va_start(arguments, format);
    g_autofree char *sentence = g_strdup_vprintf(format, arguments);
    va_end(arguments);
    put_text(out, sentence);
}

/* `class` is "" where the element around the words has their tone. */
static void put_span(const struct writer *writer, const struct span *span, const char *class)
{
    GString *out = writer->out;
    const char *link = span->link;
    const bool is_file =
        link != NULL && (g_str_has_suffix(link, ".rep") || g_str_has_suffix(link, ".csv"));
    const char *element = span->tone == TONE_COMMAND                         ? "code"
                          : link != NULL                                     ? "a"
                          : span->faction >= 0 && span->tone == TONE_HEADING ? "strong"
                          : class[0] != '\0' || span->kind == SPAN_TAG       ? "span"
                                                                             : NULL;
    g_autofree char *classes = g_strconcat(SPAN_CLASSES[span->kind], class, NULL);
    if (element != NULL)
        put_tag(out, "<", element, classes);
    if (link != NULL)
        html_put(g_string_truncate(out, out->len - strlen(">")), "%s href=\"%s%s\">",
                 is_file ? " download" : "", writer->hooks->root, link);
    if (span->faction >= 0)
        writer->hooks->emblem(out, span->faction);
    put_text(out, span->text);
    if (element != NULL)
        put_tag(out, "</", element, "");
}

static const char *tone_class(const struct piece *piece, guint span)
{
    return TONE_CLASSES[g_array_index(piece->spans, struct span, span).tone];
}

/* The element takes the tone of the first words. `class` is "" or ends with a space. */
static void put_element(const struct writer *writer, const char *element, const char *class,
                        const struct piece *piece)
{
    g_autofree char *classes = g_strchomp(g_strconcat(class, tone_class(piece, 0), NULL));
    put_tag(writer->out, "<", element, classes);
    for (guint i = 0; i < piece->spans->len; i++) {
        const struct span *span = &g_array_index(piece->spans, struct span, i);
        if (span->text[0] != '\0')
            put_span(writer, span, i > 0 ? tone_class(piece, i) : "");
        g_string_append(writer->out, i + 1 < piece->spans->len ? " " : "");
    }
    put_tag(writer->out, "</", element, "");
}

static void put_table(const struct writer *writer, const struct piece *table,
                      struct piece *const *cells)
{
    g_string_append(writer->out, "<div class=\"scroll\"><table>");
    for (guint row = 0; row < table->rows; row++) {
        const bool heads = table->headed && row == 0;
        g_string_append(writer->out, heads                  ? "<thead><tr>"
                                     : row == table->headed ? "<tbody><tr>"
                                                            : "<tr>");
        for (const char *column = table->name; *column != '\0'; column++)
            put_element(writer, heads ? "th" : "td", *column == 'r' ? "number " : "", *cells++);
        g_string_append(writer->out, heads ? "</tr></thead>\n" : "</tr>\n");
    }
    g_string_append(writer->out, "</tbody></table></div>");
}

static void put_ranking(const struct writer *writer, const struct piece *table,
                        struct piece *const *headings)
{
    const size_t count = strlen(table->name);
    g_string_append(writer->out, "<ol class=\"standings\">\n");
    for (guint row = 1; row < table->rows; row++) {
        struct piece *const *cells = &headings[row * count];
        html_put(writer->out, "<li data-faction=\"%s\"><p>", cells[0]->name);
        for (size_t i = 0; i < count; i++) {
            if (table->name[i] == 'l')
                put_element(writer, "span", "", cells[i]);
        }
        g_string_append(writer->out, "</p><dl>");
        for (size_t i = 0; i < count; i++) {
            if (table->name[i] != 'r')
                continue;
            g_string_append(writer->out, "<div>");
            put_element(writer, "dt", "", headings[i]);
            put_element(writer, "dd", "", cells[i]);
            g_string_append(writer->out, "</div>");
        }
        g_string_append(writer->out, "</dl></li>\n");
    }
    g_string_append(writer->out, "</ol>");
}

/* Ends the open elements that a piece of this kind cannot stand in, the innermost first. */
static void close_before(struct writer *writer, enum piece_kind kind)
{
    const bool stays_in_card = writer->open[CARD] && (kind == PIECE_LINE || kind == PIECE_REMEDY);
    const bool stays[LEVELS] = {
        [PANEL] = kind != PIECE_PANEL && kind != PIECE_TITLE,
        [LIST] = stays_in_card || kind == writer->list_kind,
        [CARD] = stays_in_card,
        [REMEDIES] = kind == PIECE_REMEDY,
    };
    for (int level = LEVELS - 1; level >= 0; level--) {
        if (writer->open[level] && !stays[level])
            html_put(writer->out, "</%s>\n", LEVEL_ELEMENTS[level]);
        writer->open[level] &= stays[level];
    }
}

static void open_once(struct writer *writer, enum level level, const char *attributes,
                      const char *value)
{
    if (!writer->open[level])
        html_put(writer->out, attributes, LEVEL_ELEMENTS[level], value);
    writer->open[level] = true;
}

static void put_piece(struct writer *writer, struct piece *const *at)
{
    const struct piece *piece = *at;
    const char *name = piece->name;
    close_before(writer, piece->kind);
    switch (piece->kind) {
    case PIECE_TITLE:
    case PIECE_HEADING:
        put_element(writer, piece->kind == PIECE_TITLE ? "h1" : "h3", "", piece);
        break;
    case PIECE_PANEL:
        open_once(writer, PANEL, "<%s class=\"panel\" id=\"%s\">", name);
        put_element(writer, "h2", "", piece);
        break;
    case PIECE_PARAGRAPH:
    case PIECE_LINE:
        put_element(writer, "p", name != NULL ? name : "", piece);
        break;
    case PIECE_NOTICE:
        put_element(writer, "p", "notice ", piece);
        break;
    case PIECE_ITEM:
    case PIECE_CARD:
        writer->list_kind = piece->kind;
        const bool is_card = piece->kind == PIECE_CARD;
        open_once(writer, LIST, "<%s class=\"%s\">",
                  name != NULL ? name
                  : is_card    ? "cards"
                               : "items");
        if (is_card)
            open_once(writer, CARD, "<%s%s>", "");
        put_element(writer, is_card ? "h3" : "li", "", piece);
        break;
    case PIECE_REMEDY:
        if (writer->hooks->remedy == NULL)
            return;
        open_once(writer, REMEDIES, "<%s class=\"%s\">", "row");
        writer->hooks->remedy(writer->out, piece->remedy, writer->hooks->context);
        break;
    case PIECE_TABLE:
        put_table(writer, piece, at + 1);
        break;
    case PIECE_RANKING:
        put_ranking(writer, piece, at + 1);
        break;
    case PIECE_BREAK:
    case PIECE_CELL:
        return;
    }
}

void html_document(GString *out, struct document *document, const struct html_hooks *hooks)
{
    struct writer writer = {.out = out, .hooks = hooks, .list_kind = PIECE_ITEM};
    const guint count = document_close(document);
    for (guint i = 0; i < count; i++) {
        struct piece *const *at = (struct piece *const *)&document->pieces->pdata[i];
        put_piece(&writer, at);
        g_string_append(out, (*at)->kind != PIECE_CELL ? "\n" : "");
    }
    close_before(&writer, PIECE_PANEL);
}
