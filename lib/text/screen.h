/* Lines and tables for a terminal or a plain text file. Whatever goes in is made harmless here,
 * so the only escape codes that come out are the tones'. */
#pragma once

#include "ledger/views.h"
#include "text/writer.h"

struct screen {
    GString *text;
    bool colour;
    bool begun; /* something was written, even if the caller has since emptied `text` */
};

/* One line, `depth` steps in from the margin. */
void screen_line(struct screen *screen, int depth, enum tone tone, const char *format, ...)
    G_GNUC_PRINTF(4, 5);
/* Each line of `text`. */
void screen_lines(struct screen *screen, int depth, enum tone tone, const char *text);
/* An empty line, unless the screen is empty. */
void screen_gap(struct screen *screen);
void screen_heading(struct screen *screen, const char *title);

struct table;

/* `columns` has a letter for each: 'l' or 'r', the side to which its cells are pushed. */
struct table *table_new(const char *columns);
/* Cells fill the rows from left to right. */
void table_cell(struct table *table, enum tone tone, const char *format, ...) G_GNUC_PRINTF(3, 4);
void table_text(struct table *table, const char *text);
void table_number(struct table *table, gint64 number);
/* A whole row of headings. */
void table_headings(struct table *table, ...) G_GNUC_NULL_TERMINATED;
/* Writes the table and frees it. */
void screen_table(struct screen *screen, int depth, struct table *table);

/* transitional */
void status_show(struct screen *screen, const struct state *state);
void status_show_phase(struct screen *screen, const struct state *state);
void effects_show(struct screen *screen, const struct effects *effects);
void log_show(struct screen *screen, int depth, const struct setup *setup,
              const struct entry *entry, bool undone);
void statement_show(struct screen *screen, const struct state *state, int32_t faction,
                    const GArray *postings);
char *rulebook_write(const struct state *state, enum markup markup);
char *turn_report_write(const struct turn_view *view, enum markup markup);
