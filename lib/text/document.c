#include "text/document.h"

#include <string.h>

#include "base/text.h"
#include "base/when.h"
#include "text/for_gm.h"

static void span_clear(gpointer data)
{
    struct span *span = data;
    g_free(span->text);
    g_free(span->link);
}

static void piece_free(gpointer data)
{
    struct piece *piece = data;
    g_array_unref(piece->spans);
    g_free(piece->remedy);
    g_free(piece);
}

struct document *document_new(void)
{
    return document_in_voice(VOICE_ABOUT_GM);
}

struct document *document_in_voice(enum voice voice)
{
    struct document *document = g_new0(struct document, 1);
    document->voice = voice;
    document->pieces = g_ptr_array_new_with_free_func(piece_free);
    return document;
}

void document_destroy(struct document *document)
{
    g_ptr_array_unref(document->pieces);
    g_free(document);
}

static struct piece *last_piece(const struct document *document)
{
    const GPtrArray *pieces = document->pieces;
    return pieces->len > 0 ? pieces->pdata[pieces->len - 1] : NULL;
}

static struct span *last_span(const struct document *document)
{
    GArray *spans = last_piece(document)->spans;
    return &g_array_index(spans, struct span, spans->len - 1);
}

static void drop_last_if(struct document *document, enum piece_kind kind)
{
    if (document->pieces->len > 0 && last_piece(document)->kind == kind)
        g_ptr_array_remove_index(document->pieces, document->pieces->len - 1);
}

/* Drops what has stayed empty, now that a piece of kind `next` ends it. */
static void drop_empty(struct document *document, enum piece_kind next)
{
    struct piece *table = g_steal_pointer(&document->table);
    guint at = 0;
    if (table != NULL && g_ptr_array_find(document->pieces, table, &at)) {
        const guint cells = document->pieces->len - at - 1;
        g_assert(cells % strlen(table->name) == 0);
        table->rows = cells / (guint)strlen(table->name);
        if (table->rows == table->headed)
            g_ptr_array_set_size(document->pieces, (gint)at);
    }
    if (next == PIECE_HEADING || next == PIECE_PANEL)
        drop_last_if(document, PIECE_HEADING);
    if (next == PIECE_PANEL)
        drop_last_if(document, PIECE_PANEL);
}

guint document_close(struct document *document)
{
    drop_empty(document, PIECE_PANEL);
    return document->pieces->len;
}

void document_span_take(struct document *document, enum span_kind kind, enum tone tone, char *text)
{
    const struct span span = {kind, tone, g_strstrip(text_line(text)), NULL, -1};
    g_array_append_val(last_piece(document)->spans, span);
    g_free(text);
}

struct piece *document_add_take(struct document *document, enum piece_kind kind, enum tone tone,
                                char *text)
{
    if (kind != PIECE_CELL)
        drop_empty(document, kind);
    struct piece *piece = g_new(struct piece, 1);
    *piece = (struct piece){kind, .spans = g_array_new(FALSE, FALSE, sizeof(struct span))};
    g_array_set_clear_func(piece->spans, span_clear);
    g_ptr_array_add(document->pieces, piece);
    document_span_take(document, SPAN_WORDS, tone, text);
    return piece;
}

void document_link_take(struct document *document, char *path)
{
    last_span(document)->link = path;
}

void document_emblem(struct document *document, int32_t faction)
{
    last_span(document)->faction = faction;
}

void document_break(struct document *document)
{
    drop_empty(document, PIECE_HEADING);
    if (document->pieces->len > 0 && last_piece(document)->kind != PIECE_PANEL)
        document_add(document, PIECE_BREAK, TONE_PLAIN, "%s", "");
}

void document_lines(struct document *document, const GPtrArray *sentences)
{
    for (guint i = 0; i < sentences->len; i++)
        document_line(document, TONE_PLAIN, "%s", (const char *)sentences->pdata[i]);
}

void document_message(struct document *document, enum tone tone, const struct message *message)
{
    const struct message said = document->voice == VOICE_TO_GM ? message_for_gm(message) : *message;
    g_autofree char *words = message_words(&said);
    if (words[0] != '\0')
        document_line(document, tone, "%s", words);
}

void document_remedy(struct document *document, struct remedy remedy)
{
    if (remedy.action[0] != '\0')
        document_add(document, PIECE_REMEDY, TONE_COMMAND, "%s", "")->remedy =
            g_memdup2(&remedy, sizeof remedy);
}

void document_error(struct document *document, const GError *error)
{
    g_auto(GStrv) lines = g_strsplit(error->message, "\n", -1);
    for (char **line = lines; *line != NULL; line++)
        document_line(document, TONE_BAD, "%s", *line);
    const struct error_details *details = error_details(error);
    for (int32_t i = 0; i < details->remedy_count; i++)
        document_remedy(document, details->remedies[i]);
}

void document_grid(struct document *document, enum piece_kind kind, const char *columns,
                   const char *const *headings)
{
    document->table = document_add(document, kind, TONE_PLAIN, "%s", "");
    document->table->name = columns;
    document->table->headed = *headings != NULL;
    for (; *headings != NULL; headings++)
        document_cell(document, TONE_HEADING, "%s", *headings);
}

void document_text(struct document *document, const char *text)
{
    document_cell(document, TONE_PLAIN, "%s", text);
}

void document_number(struct document *document, int64_t number)
{
    document_cell(document, TONE_PLAIN, "%" G_GINT64_FORMAT, number);
}

void document_change(struct document *document, int64_t change)
{
    if (change == 0)
        document_number(document, 0);
    else
        document_cell(document, change > 0 ? TONE_GOOD : TONE_BAD, "%+" G_GINT64_FORMAT, change);
}

void document_time(struct document *document, int64_t time, const char *zone)
{
    g_autofree char *stamp = when_stamp(time, zone);
    document_text(document, stamp);
}
