/* Headings, paragraphs, lists and tables for a terminal or a forum. Whatever is passed in comes
 * out as text, never as markup. */
#pragma once

#include <glib.h>
#include <stdbool.h>

enum markup {
    MARKUP_TEXT,
    MARKUP_BBCODE,
    MARKUP_MARKDOWN
};

/* "text", "bbcode" and "markdown", then NULL: for code_value(). */
extern const char *const MARKUP_CODES[];

struct document;

struct document *document_new(enum markup markup);
/* Frees the document. The text is the caller's to free, and ends with a line break. */
char *document_finish(struct document *document);

void document_title(struct document *document, const char *format, ...) G_GNUC_PRINTF(2, 3);
/* Is left out unless something comes under it. */
void document_heading(struct document *document, const char *text);
void document_paragraph(struct document *document, const char *format, ...) G_GNUC_PRINTF(2, 3);
/* Items that follow one another make a list. */
void document_item(struct document *document, const char *format, ...) G_GNUC_PRINTF(2, 3);
/* `cells` holds strings, row after row, the headings first. `layout` has a letter for each column:
 * 'l' for text, 'r' for figures. */
void document_table(struct document *document, const char *layout, const GPtrArray *cells);
