/* A view, described once. Each writer lays it out and escapes it, so whatever is put in comes out
 * as text on one line, never as markup. A heading or a table with nothing under it is left out. */
#pragma once

#include "message/refusal.h"

enum tone {
    TONE_PLAIN,
    TONE_HEADING,
    TONE_QUIET,
    TONE_GOOD,
    TONE_WARNING,
    TONE_BAD,
    TONE_COMMAND,
};

enum piece_kind {
    PIECE_TITLE,
    PIECE_PANEL,
    PIECE_HEADING,
    PIECE_PARAGRAPH,
    PIECE_NOTICE,
    PIECE_ITEM,
    PIECE_CARD,
    PIECE_LINE,
    PIECE_REMEDY,
    PIECE_BREAK,
    PIECE_TABLE,
    PIECE_RANKING,
    PIECE_CELL,
};

enum span_kind {
    SPAN_WORDS,
    SPAN_TAG,
    SPAN_PAGE_ONLY,
};

struct span {
    enum span_kind kind;
    enum tone tone;
    char *text;
    char *link;      /* a path from the root of the site, or NULL */
    int32_t faction; /* whose emblem goes before it, or -1 */
};

/* Only the writers look inside. */
struct piece {
    enum piece_kind kind;
    GArray *spans;    /* of struct span */
    const char *name; /* a table's columns; on a page, a panel's id, a class, or a row's faction */
    guint rows;       /* of a table, with its headings; their cells follow it */
    bool headed;      /* a table's first row holds headings */
    struct remedy *remedy; /* of PIECE_REMEDY */
};

/* The GM is spoken to, where everybody else reads about the GM. */
enum voice {
    VOICE_ABOUT_GM,
    VOICE_TO_GM,
};

struct document {
    enum voice voice;
    GPtrArray *pieces;
    struct piece *table; /* the last one, which takes the cells */
};
typedef struct document Document;

struct document *document_new(void);
struct document *document_in_voice(enum voice voice);
void document_destroy(struct document *document);
G_DEFINE_AUTOPTR_CLEANUP_FUNC(Document, document_destroy)

/* Blocks. Those with "..." take a format. */

/* Takes `text`, as document_span_take() and document_link_take() do. */
struct piece *document_add_take(struct document *document, enum piece_kind kind, enum tone tone,
                                char *text);
#define document_add(document, kind, tone, ...)                                                    \
    document_add_take(document, kind, tone, g_strdup_printf(__VA_ARGS__))
#define document_title(document, ...) document_add(document, PIECE_TITLE, TONE_HEADING, __VA_ARGS__)
/* A heading that a page draws as a box. It may hold other headings. `id` must outlive it. */
#define document_panel(document, id, ...)                                                          \
    (document_add(document, PIECE_PANEL, TONE_HEADING, __VA_ARGS__)->name = (id))
#define document_heading(document, ...)                                                            \
    document_add(document, PIECE_HEADING, TONE_HEADING, __VA_ARGS__)
/* Stands apart from what came before. */
#define document_paragraph(document, ...)                                                          \
    document_add(document, PIECE_PARAGRAPH, TONE_PLAIN, __VA_ARGS__)
/* A paragraph that a page frames. */
#define document_notice(document, tone, ...) document_add(document, PIECE_NOTICE, tone, __VA_ARGS__)
/* Items that follow one another make a list. */
#define document_item(document, ...) document_add(document, PIECE_ITEM, TONE_PLAIN, __VA_ARGS__)
/* An item that holds the lines and remedies after it: a battle, a replay file, an entry. */
#define document_card(document, tone, ...) document_add(document, PIECE_CARD, tone, __VA_ARGS__)
#define document_line(document, tone, ...) document_add(document, PIECE_LINE, tone, __VA_ARGS__)
/* A paragraph for asides, which a page draws as a row of buttons. */
#define document_buttons(document) (document_paragraph(document, "%s", "")->name = "row ")
/* What follows belongs to no card or heading before it. */
void document_break(struct document *document);
/* A line for each string. */
void document_lines(struct document *document, const GPtrArray *sentences);
/* A line; nothing for no message. */
void document_message(struct document *document, enum tone tone, const struct message *message);
/* A command in text, and in HTML what the page makes of it; nothing for no remedy. */
void document_remedy(struct document *document, struct remedy remedy);
/* Its sentence as lines, then its remedies. */
void document_error(struct document *document, const GError *error);

/* Tables. `columns` has a letter for each: 'l' for words, 'r' for figures. The headings follow, or
 * NULL alone for none. Cells fill the rows from left to right. */

void document_grid(struct document *document, enum piece_kind kind, const char *columns,
                   const char *const *headings);
#define document_table(document, columns, ...)                                                     \
    document_grid(document, PIECE_TABLE, columns, (const char *const[]){__VA_ARGS__, NULL})
/* A table of factions, which a narrow panel draws with each row's figures under its words. */
#define document_ranking(document, columns, ...)                                                   \
    document_grid(document, PIECE_RANKING, columns, (const char *const[]){__VA_ARGS__, NULL})
#define document_cell(document, tone, ...) document_add(document, PIECE_CELL, tone, __VA_ARGS__)
void document_text(struct document *document, const char *text);
void document_number(struct document *document, int64_t number);
/* With its sign, as a gain or a loss. */
void document_change(struct document *document, int64_t change);
void document_time(struct document *document, int64_t time, const char *zone);

/* More on the line of the last block or cell. */

void document_span_take(struct document *document, enum span_kind kind, enum tone tone, char *text);
#define document_span(document, kind, tone, ...)                                                   \
    document_span_take(document, kind, tone, g_strdup_printf(__VA_ARGS__))
#define document_words(document, tone, ...) document_span(document, SPAN_WORDS, tone, __VA_ARGS__)
/* A remark: in a frame on a page, in brackets elsewhere. */
#define document_tag(document, tone, ...) document_span(document, SPAN_TAG, tone, __VA_ARGS__)
/* Words that only a page shows, such as those of a link. */
#define document_aside(document, ...)                                                              \
    document_span(document, SPAN_PAGE_ONLY, TONE_PLAIN, __VA_ARGS__)
/* On a page, the last words lead to this path (see text/paths.h), or bear this faction's emblem. */
void document_link_take(struct document *document, char *path);
#define document_link(document, ...) document_link_take(document, g_strdup_printf(__VA_ARGS__))
void document_emblem(struct document *document, int32_t faction);

/* Drops the headings and the table that end it with nothing under them. Returns how many pieces are
 * left, so 0 for a document that would show nothing. */
guint document_close(struct document *document);
