#include "text/statement.h"

#include <inttypes.h>
#include <string.h>

#include "base/text.h"
#include "base/when.h"
#include "text/paths.h"
#include "text/story.h"
#include "text/writer.h"

void postings_describe(struct document *document, const struct setup *setup, const GArray *postings,
                       bool newest_first)
{
    document_table(document, "rlrrl", _("Turn"), _("Date"), _("Credits"), _("Balance"), _("Why"));
    for (guint i = 0; i < postings->len; i++) {
        const struct posting *posting =
            &g_array_index(postings, struct posting, newest_first ? postings->len - 1 - i : i);
        g_autofree char *why = story_posting(setup, posting);
        document_number(document, posting->turn);
        document_link(document, PAGE_TURN, posting->turn);
        document_time(document, posting->time, setup->timezone);
        document_change(document, posting->credits);
        document_number(document, posting->balance);
        document_text(document, why);
        if (posting->replay != 0) {
            document_aside(document, _("See the battle"));
            document_link(document, PAGE_BATTLE, posting->battle);
        }
    }
}

void statement_describe(struct document *document, const struct state *state, int32_t faction,
                        const GArray *postings)
{
    const int balance = (int)state->credits[faction];
    document_title(document, P_("%s: %d credit.", "%s: %d credits.", balance),
                   state->setup->factions[faction].name, balance);
    postings_describe(document, state->setup, postings, false);
}

/* A spreadsheet set for another country splits at the other separator, quotes or not, so a formula
 * may begin after either of them as well as at the start. */
static void put_text(GString *csv, const char *text, const char *ending)
{
    g_autofree char *line = text_line(text);
    bool at_start = true;
    g_string_append_c(csv, '"');
    for (const char *at = line; *at != '\0'; at++) {
        if (at_start && strchr("=+-@", *at) != NULL)
            g_string_append_c(csv, '\'');
        if (*at == '"')
            g_string_append_c(csv, '"');
        g_string_append_c(csv, *at);
        at_start = *at == ',' || *at == ';' || (at_start && (*at == ' ' || *at == '"'));
    }
    g_string_append_printf(csv, "\"%s", ending);
}

char *statement_csv(const struct setup *setup, const GArray *postings)
{
    /* Where the comma marks decimals, spreadsheets expect semicolons. */
    const char *separator = setup->language == LANGUAGE_FRENCH ? ";" : ",";
    const char *const headings[] = {_("Turn"), _("Date"), _("Credits"), _("Balance")};
    GString *csv = g_string_new(NULL);
    for (size_t i = 0; i < G_N_ELEMENTS(headings); i++)
        put_text(csv, headings[i], separator);
    put_text(csv, _("Why"), "\n");
    for (guint i = 0; i < postings->len; i++) {
        const struct posting *posting = &g_array_index(postings, struct posting, i);
        g_autofree char *date = when_iso(posting->time, setup->timezone);
        g_autofree char *why = story_posting(setup, posting);
        g_string_append_printf(csv, "%d%s%s%s%" PRId64 "%s%" PRId64 "%s", posting->turn, separator,
                               date, separator, posting->credits, separator, posting->balance,
                               separator);
        put_text(csv, why, "\n");
    }
    return text_for_notepad(g_string_free(csv, FALSE));
}
