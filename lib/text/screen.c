#include "text/screen.h"

#include <string.h>

#include "base/text.h"
#include "text/effects.h"
#include "text/history.h"
#include "text/rulebook.h"
#include "text/statement.h"
#include "text/status.h"
#include "text/turn_report.h"

enum {
    INDENT_COLUMNS = 2,
    GUTTER_COLUMNS = 2,
    /* A wider cell pushes its own row out, and leaves the others be. */
    CELL_COLUMNS_MAX = 44,
};

struct cell {
    char *text;
    enum tone tone;
};

struct table {
    const char *columns;
    GArray *cells;
};

static void put(struct screen *screen, enum tone tone, const char *harmless)
{
    static const char *const codes[] = {
        [TONE_HEADING] = "1", [TONE_GOOD] = "32",    [TONE_WARNING] = "33",
        [TONE_BAD] = "31",    [TONE_COMMAND] = "36",
    };
    if (screen->colour && codes[tone] != NULL && harmless[0] != '\0')
        g_string_append_printf(screen->text, "\033[%sm%s\033[0m", codes[tone], harmless);
    else
        g_string_append(screen->text, harmless);
}

static void pad(struct screen *screen, size_t columns)
{
    g_string_append_printf(screen->text, "%*s", (int)columns, "");
}

static void end_line(struct screen *screen)
{
    GString *text = screen->text;
    while (text->len > 0 && text->str[text->len - 1] == ' ')
        g_string_truncate(text, text->len - 1);
    g_string_append_c(text, '\n');
    screen->begun = true;
}

void screen_line(struct screen *screen, int depth, enum tone tone, const char *format, ...)
{
    va_list arguments;
    va_start(arguments, format);
    g_autofree char *raw = g_strdup_vprintf(format, arguments);
    va_end(arguments);
    g_autofree char *line = text_line(raw);
    pad(screen, (size_t)depth * INDENT_COLUMNS);
    put(screen, tone, line);
    end_line(screen);
}

void screen_lines(struct screen *screen, int depth, enum tone tone, const char *text)
{
    while (*text != '\0') {
        const size_t length = strcspn(text, "\n");
        screen_line(screen, depth, tone, "%.*s", (int)length, text);
        text += length + (text[length] == '\n');
    }
}

void screen_gap(struct screen *screen)
{
    if (screen->begun)
        end_line(screen);
}

void screen_heading(struct screen *screen, const char *title)
{
    screen_gap(screen);
    screen_line(screen, 0, TONE_HEADING, "%s", title);
}

static void cell_clear(void *cell)
{
    g_free(((struct cell *)cell)->text);
}

struct table *table_new(const char *columns)
{
    struct table *table = g_new(struct table, 1);
    *table = (struct table){columns, g_array_new(FALSE, FALSE, sizeof(struct cell))};
    g_array_set_clear_func(table->cells, cell_clear);
    return table;
}

void table_cell(struct table *table, enum tone tone, const char *format, ...)
{
    va_list arguments;
    va_start(arguments, format);
    g_autofree char *raw = g_strdup_vprintf(format, arguments);
    va_end(arguments);
    const struct cell cell = {text_line(raw), tone};
    g_array_append_val(table->cells, cell);
}

void table_text(struct table *table, const char *text)
{
    table_cell(table, TONE_PLAIN, "%s", text);
}

void table_number(struct table *table, gint64 number)
{
    table_cell(table, TONE_PLAIN, "%" G_GINT64_FORMAT, number);
}

void table_headings(struct table *table, ...)
{
    va_list titles;
    va_start(titles, table);
    for (const char *title; (title = va_arg(titles, const char *)) != NULL;)
        table_cell(table, TONE_HEADING, "%s", title);
    va_end(titles);
}

void screen_table(struct screen *screen, int depth, struct table *table)
{
    const size_t count = strlen(table->columns);
    g_autofree size_t *widths = g_new0(size_t, count);
    for (guint i = 0; i < table->cells->len; i++) {
        const size_t width = text_width(g_array_index(table->cells, struct cell, i).text);
        widths[i % count] = CLAMP(width, widths[i % count], CELL_COLUMNS_MAX);
    }
    for (guint i = 0; i < table->cells->len; i++) {
        const struct cell *cell = &g_array_index(table->cells, struct cell, i);
        const size_t column = i % count;
        const size_t spare = widths[column] - MIN(widths[column], text_width(cell->text));
        const size_t before = table->columns[column] == 'r' ? spare : 0;
        pad(screen, before + (column == 0 ? (size_t)depth * INDENT_COLUMNS : GUTTER_COLUMNS));
        put(screen, cell->tone, cell->text);
        pad(screen, spare - before);
        if (column == count - 1)
            end_line(screen);
    }
    g_array_unref(table->cells);
    g_free(table);
}

void status_show(struct screen *screen, const struct state *state)
{
    g_autoptr(Document) document = document_new();
    screen_gap(screen);
    status_describe(document, state);
    g_autofree char *text =
        document_write(document, screen->colour ? MARKUP_COLOUR : MARKUP_TERMINAL);
    g_string_append(screen->text, text);
    screen->begun = true;
}

void status_show_phase(struct screen *screen, const struct state *state)
{
    g_autoptr(Document) document = document_new();
    phase_describe(document, state);
    g_autofree char *text =
        document_write(document, screen->colour ? MARKUP_COLOUR : MARKUP_TERMINAL);
    g_string_append(screen->text, text);
    screen->begun = true;
}

void effects_show(struct screen *screen, const struct effects *effects)
{
    g_autoptr(Document) document = document_new();
    effects_describe(document, effects);
    g_autofree char *text =
        document_write(document, screen->colour ? MARKUP_COLOUR : MARKUP_TERMINAL);
    g_string_append(screen->text, text);
    screen->begun = true;
}

void log_show(struct screen *screen, int depth G_GNUC_UNUSED, const struct setup *setup,
              const struct entry *entry, bool undone)
{
    g_autoptr(Document) document = document_new();
    log_describe(document, setup, entry, undone);
    g_autofree char *text =
        document_write(document, screen->colour ? MARKUP_COLOUR : MARKUP_TERMINAL);
    g_string_append(screen->text, text);
    screen->begun = true;
}

void statement_show(struct screen *screen, const struct state *state, int32_t faction,
                    const GArray *postings)
{
    g_autoptr(Document) document = document_new();
    statement_describe(document, state, faction, postings);
    g_autofree char *text =
        document_write(document, screen->colour ? MARKUP_COLOUR : MARKUP_TERMINAL);
    g_string_append(screen->text, text);
    screen->begun = true;
}

char *rulebook_write(const struct state *state, enum markup markup)
{
    g_autoptr(Document) document = document_new();
    rulebook_describe(document, state);
    return document_write(document, markup);
}

char *turn_report_write(const struct turn_view *view, enum markup markup)
{
    g_autoptr(Document) document = document_new();
    turn_report_describe(document, view);
    return document_write(document, markup);
}
