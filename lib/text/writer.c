#include "text/writer.h"

#include <string.h>

#include "base/text.h"
#include "text/remedy.h"

#define ZERO_WIDTH_SPACE "\u200b"
#define FENCE "```\n"

enum {
    NOTEPAD_COLUMNS = 76,
    /* A wider cell pushes its own row out, and leaves the others be. */
    CELL_COLUMNS_MAX = 44,
};

const char *const MARKUP_CODES[] = {
    [MARKUP_TEXT] = "text", [MARKUP_BBCODE] = "bbcode", [MARKUP_MARKDOWN] = "markdown", NULL};

struct wrapping {
    const char *before;
    const char *after;
};

// clang-format off
static const struct style {
    struct wrapping title, heading, list, table;
    const char *bullet;
    const char *under_card;
    const char *under_heading;
} STYLES[MARKUPS] = {
    [MARKUP_TEXT] = {{"*** ", " ***"}, {"-- ", " --"}, {"", ""}, {"", ""}, "- ", "  ", ""},
    /* Only the tags that every forum has: phpBB has no tables, and sizes differ between forums. */
    [MARKUP_BBCODE] = {{"[b][u]", "[/u][/b]"}, {"[b]", "[/b]"}, {"[list]\n", "[/list]\n"},
                       {"[code]\n", "[/code]\n"}, "[*]", "", ""},
    [MARKUP_MARKDOWN] = {{"# ", ""}, {"## ", ""}, {"", ""}, {"", ""}, "- ", "  - ", ""},
    [MARKUP_CHAT] = {{"# ", ""}, {"## ", ""}, {"", ""}, {FENCE, FENCE}, "- ", "  - ", ""},
    [MARKUP_TERMINAL] = {{"", ""}, {"", ""}, {"", ""}, {"", ""}, "", "  ", "  "},
    [MARKUP_COLOUR] = {{"", ""}, {"", ""}, {"", ""}, {"", ""}, "", "  ", "  "},
    [MARKUP_NOTEPAD] = {{"", ""}, {"", ""}, {"", ""}, {"", ""}, "- ", "  ", ""},
};
// clang-format on

struct writer {
    enum markup markup;
    const struct style *style;
    GString *out;
    chat_offer *offers;
    const char *margin;
    enum piece_kind last;
    bool in_list;
    bool in_card;
};

static bool is_markdown(const char *line, const char *at)
{
    const bool is_figure = strchr("-+", *at) != NULL && g_ascii_isdigit(at[1]);
    const bool opens_block =
        (at == line && strchr("-+=>", *at) != NULL && !is_figure) ||
        (at > line && at == line + strspn(line, G_CSET_DIGITS) && strchr(".)", *at) != NULL);
    const bool opens_link = g_str_has_prefix(at, "://") ||
                            (at - line >= 3 && g_ascii_strncasecmp(at - 3, "www.", 4) == 0);
    return opens_block || opens_link || strchr("\\`*_[]|~#$<", *at) != NULL;
}

static void put_escaped(GString *out, enum markup markup, bool in_table, const char *text)
{
    const bool fenced = markup == MARKUP_CHAT && in_table;
    const bool markdown = markup == MARKUP_MARKDOWN || markup == MARKUP_CHAT;
    for (const char *at = text; *at != '\0'; at++) {
        /* Entities, since older dialects let HTML through after a backslash. Discord has none. */
        if (markup == MARKUP_MARKDOWN && (*at == '<' || *at == '&')) {
            g_string_append(out, *at == '<' ? "&lt;" : "&amp;");
            continue;
        }
        if (markdown && !fenced && is_markdown(text, at))
            g_string_append_c(out, '\\');
        g_string_append_c(out, *at);
        /* These have no escape, but nothing reads a tag, a mention or a fence through this. */
        if ((markup == MARKUP_BBCODE && *at == '[') || (markdown && *at == '@') ||
            (fenced && *at == '`'))
            g_string_append(out, ZERO_WIDTH_SPACE);
    }
}

/* As code, which is copied as it is, and gives no order when it is quoted. */
static void put_chat_command(GString *out, const char *text)
{
    const bool has_backtick = strchr(text, '`') != NULL;
    g_string_append(out, has_backtick ? "`` " : "`");
    put_escaped(out, MARKUP_CHAT, true, text);
    g_string_append(out, has_backtick ? " ``" : "`");
}

static char *remedy_line(const struct remedy *remedy, chat_offer *offers)
{
    g_autofree char *command = (offers != NULL ? offers : remedy_command)(remedy);
    return text_line(command != NULL ? command : "");
}

static char *line_of(const struct piece *piece, enum markup markup, chat_offer *offers)
{
    static const char *const COLOURS[] = {
        [TONE_HEADING] = "1", [TONE_GOOD] = "32",    [TONE_WARNING] = "33",
        [TONE_BAD] = "31",    [TONE_COMMAND] = "36",
    };
    GString *line = g_string_new(NULL);
    for (guint i = 0; i < piece->spans->len; i++) {
        const struct span *span = &g_array_index(piece->spans, struct span, i);
        g_autofree char *text =
            piece->remedy != NULL ? remedy_line(piece->remedy, offers) : g_strdup(span->text);
        if (span->kind == SPAN_PAGE_ONLY || text[0] == '\0')
            continue;
        const bool bracketed = span->kind == SPAN_TAG && line->len > 0;
        const char *colour = markup == MARKUP_COLOUR ? COLOURS[span->tone] : NULL;
        g_string_append(line, bracketed ? " (" : line->len > 0 ? " " : "");
        if (colour != NULL)
            g_string_append_printf(line, "\033[%sm%s\033[0m", colour, text);
        else if (markup == MARKUP_CHAT && span->tone == TONE_COMMAND && piece->kind != PIECE_CELL)
            put_chat_command(line, text);
        else
            put_escaped(line, markup, piece->kind == PIECE_CELL, text);
        g_string_append(line, bracketed ? ")" : "");
    }
    return g_string_free(line, FALSE);
}

/* The lines after the first are indented as far as it was. */
static void put_wrapped(GString *out, size_t margin, const char *line)
{
    g_auto(GStrv) words = g_strsplit(line, " ", -1);
    size_t column = margin;
    for (char **word = words; *word != NULL; word++) {
        const size_t width = text_width(*word);
        if (column > margin && column + 1 + width > NOTEPAD_COLUMNS) {
            g_string_append_printf(out, "\n%*s", (int)margin, "");
            column = margin;
        } else if (column > margin) {
            g_string_append_c(out, ' ');
            column++;
        }
        g_string_append(out, *word);
        column += width;
    }
}

static void put_line(struct writer *writer, const struct piece *piece, struct wrapping wrapping)
{
    g_autofree char *line = line_of(piece, writer->markup, writer->offers);
    if (piece->remedy != NULL && line[0] == '\0')
        return;
    g_string_append_printf(writer->out, "%s%s", writer->margin, wrapping.before);
    /* A command stays whole, so that it can be pasted. */
    if (writer->markup == MARKUP_NOTEPAD && piece->kind != PIECE_REMEDY)
        put_wrapped(writer->out, strlen(wrapping.before), line);
    else
        g_string_append(writer->out, line);
    g_string_append_printf(writer->out, "%s\n", wrapping.after);
}

static void close_list(struct writer *writer)
{
    g_string_append(writer->out, writer->in_list ? writer->style->list.after : "");
    writer->in_list = writer->in_card = false;
}

/* Ends the list, and leaves an empty line unless the block goes with the one before. */
static void open_block(struct writer *writer, bool apart)
{
    const bool after_heading = writer->last == PIECE_HEADING || writer->last == PIECE_PANEL;
    apart = apart || writer->in_list || writer->last == PIECE_TABLE;
    close_list(writer);
    if (writer->out->len > 0 && (writer->markup == MARKUP_MARKDOWN || (apart && !after_heading)))
        g_string_append_c(writer->out, '\n');
}

static void put_heading(struct writer *writer, const struct piece *piece)
{
    const bool is_title = piece->kind == PIECE_TITLE;
    open_block(writer, true);
    writer->margin = "";
    put_line(writer, piece, is_title ? writer->style->title : writer->style->heading);
    if (is_title)
        return;
    writer->margin = writer->style->under_heading;
    if (writer->markup == MARKUP_NOTEPAD) {
        g_autofree char *line = line_of(piece, MARKUP_NOTEPAD, NULL);
        g_autofree char *rule = g_strnfill(MIN(text_width(line), NOTEPAD_COLUMNS), '-');
        g_string_append_printf(writer->out, "%s\n", rule);
    }
}

static void put_item(struct writer *writer, const struct piece *piece)
{
    if (!writer->in_list) {
        open_block(writer, writer->last != PIECE_LINE && writer->last != PIECE_BREAK);
        g_string_append(writer->out, writer->style->list.before);
    }
    writer->in_list = true;
    writer->in_card = piece->kind == PIECE_CARD;
    put_line(writer, piece, (struct wrapping){writer->style->bullet, ""});
}

static size_t width_of(const struct piece *cell, enum markup markup)
{
    g_autofree char *line = line_of(cell, markup == MARKUP_COLOUR ? MARKUP_TERMINAL : markup, NULL);
    return text_width(line);
}

static void put_row(struct writer *writer, const char *columns, const size_t *widths,
                    struct piece *const *cells)
{
    const bool piped = writer->markup == MARKUP_MARKDOWN;
    g_autoptr(GString) row = g_string_new(piped ? "| " : writer->margin);
    for (size_t i = 0; columns[i] != '\0'; i++) {
        g_autofree char *text =
            cells != NULL ? line_of(cells[i], writer->markup, NULL) : g_strdup("");
        const size_t width = cells != NULL ? width_of(cells[i], writer->markup) : 0;
        const int spare = (int)(widths[i] - MIN(widths[i], width));
        const int before = columns[i] == 'r' ? spare : 0;
        g_string_append_printf(row, "%*s%s%*s%s", before, "", text, spare - before, "",
                               piped ? " | " : "  ");
    }
    g_string_append_printf(writer->out, "%s\n", g_strchomp(row->str));
}

static void put_table(struct writer *writer, const struct piece *table, struct piece *const *cells)
{
    const size_t count = strlen(table->name);
    g_autofree size_t *widths = g_new0(size_t, count);
    for (size_t i = 0; i < table->rows * count; i++)
        widths[i % count] =
            CLAMP(width_of(cells[i], writer->markup), widths[i % count], CELL_COLUMNS_MAX);
    open_block(writer, true);
    g_string_append(writer->out, writer->style->table.before);
    /* Markdown has no table without headings, so it gets empty ones. */
    if (table->headed || writer->markup == MARKUP_MARKDOWN)
        put_row(writer, table->name, widths, table->headed ? cells : NULL);
    for (size_t i = 0; writer->markup == MARKUP_MARKDOWN && i < count; i++)
        g_string_append_printf(writer->out, "| %s %s", table->name[i] == 'r' ? "--:" : "---",
                               i == count - 1 ? "|\n" : "");
    for (size_t row = table->headed; row < table->rows; row++)
        put_row(writer, table->name, widths, &cells[row * count]);
    g_string_append(writer->out, writer->style->table.after);
}

static void put_piece(struct writer *writer, struct piece *const *at)
{
    const struct piece *piece = *at;
    switch (piece->kind) {
    case PIECE_TITLE:
    case PIECE_PANEL:
    case PIECE_HEADING:
        put_heading(writer, piece);
        break;
    case PIECE_PARAGRAPH:
    case PIECE_NOTICE:
        open_block(writer, true);
        put_line(writer, piece, (struct wrapping){"", ""});
        break;
    case PIECE_ITEM:
    case PIECE_CARD:
        put_item(writer, piece);
        break;
    case PIECE_LINE:
    case PIECE_REMEDY:
        if (!writer->in_card)
            open_block(writer, false);
        const bool indented = writer->in_card || piece->kind == PIECE_REMEDY;
        put_line(writer, piece, (struct wrapping){indented ? writer->style->under_card : "", ""});
        break;
    case PIECE_TABLE:
    case PIECE_RANKING:
        put_table(writer, piece, at + 1);
        break;
    case PIECE_BREAK:
        close_list(writer);
        writer->margin = "";
        break;
    case PIECE_CELL:
        break;
    }
    writer->last = piece->kind == PIECE_CELL ? PIECE_TABLE : piece->kind;
}

char *text_for_notepad(char *text)
{
    GString *file = g_string_new("\xEF\xBB\xBF");
    for (const char *at = text; *at != '\0'; at++)
        g_string_append_c(*at == '\n' ? g_string_append_c(file, '\r') : file, *at);
    g_free(text);
    return g_string_free(file, FALSE);
}

static char *write_all(struct document *document, enum markup markup, chat_offer *offers)
{
    struct writer writer = {markup, &STYLES[markup], g_string_new(NULL), offers, .margin = ""};
    const guint count = document_close(document);
    for (guint i = 0; i < count; i++)
        put_piece(&writer, (struct piece *const *)&document->pieces->pdata[i]);
    close_list(&writer);
    char *text = g_string_free(writer.out, FALSE);
    return markup == MARKUP_NOTEPAD ? text_for_notepad(text) : text;
}

char *document_write(struct document *document, enum markup markup)
{
    return write_all(document, markup, NULL);
}

/* Where the message that starts at `text` ends: after a line or, if one line is too long for it,
 * anywhere but inside an escape. */
static const char *chat_cut(const char *text, glong room)
{
    if (g_utf8_strlen(text, -1) <= room)
        return text + strlen(text);
    const char *end = g_utf8_offset_to_pointer(text, room);
    const char *line_end = g_strrstr_len(text, end - text, "\n");
    /* A heading goes with what follows it. */
    const char *line = line_end != NULL ? g_strrstr_len(text, line_end - text, "\n") : NULL;
    if (line != NULL && line > text && g_str_has_prefix(line, "\n## "))
        return line + 1;
    if (line_end != NULL && line_end > text)
        return line_end + 1;
    if (g_str_has_prefix(end, ZERO_WIDTH_SPACE))
        return end - 1;
    size_t backslashes = 0;
    while (end - backslashes > text && *(end - backslashes - 1) == '\\')
        backslashes++;
    return end - backslashes % 2;
}

GPtrArray *document_chat_messages(struct document *document, const char *first_line,
                                  chat_offer *offers)
{
    g_autofree char *body = write_all(document, MARKUP_CHAT, offers);
    g_autofree char *text = g_strconcat(first_line, "\n", body, NULL);
    GPtrArray *messages = g_ptr_array_new_with_free_func(g_free);
    bool fenced = false;
    for (const char *at = text; *at != '\0';) {
        /* A table that is cut is closed, and opened again in the next message. */
        const char *end = chat_cut(at, CHAT_MESSAGE_CHARACTERS_MAX - 2 * (glong)sizeof FENCE);
        g_autoptr(GString) message = g_string_new(fenced ? FENCE : "");
        g_string_append_len(message, at, end - at);
        for (; (at = g_strstr_len(at, end - at, FENCE)) != NULL; at += strlen(FENCE))
            fenced = !fenced;
        if (fenced)
            g_string_append(message, end[-1] == '\n' ? FENCE : "\n" FENCE);
        g_string_replace(message, FENCE FENCE, "", 0);
        if (g_strstrip(message->str)[0] != '\0')
            g_ptr_array_add(messages, g_strdup(message->str));
        at = end;
    }
    return messages;
}
