#include "text/statement.h"

#include <inttypes.h>
#include <string.h>

#include "base/text.h"
#include "base/when.h"
#include "game/words.h"
#include "text/json.h"
#include "text/story.h"

#define BYTE_ORDER_MARK "\xEF\xBB\xBF"

void statement_show(struct screen *screen, const struct state *state, int32_t faction,
                    const GArray *postings)
{
    const struct setup *setup = state->setup;
    const int64_t balance = state->credits[faction];
    screen_line(screen, 0, TONE_HEADING, P_("%s has %d credit.", "%s has %d credits.", balance),
                setup->factions[faction].name, (int)balance);
    if (postings->len == 0)
        return;
    struct table *table = table_new("rlrrl");
    table_headings(table, _("Turn"), _("Date"), _("Credits"), _("Balance"), _("Why"), NULL);
    for (guint i = 0; i < postings->len; i++) {
        const struct posting *posting = &g_array_index(postings, struct posting, i);
        g_autofree char *date = when_stamp(posting->time, setup->timezone);
        g_autofree char *why = story_posting(setup, posting);
        table_number(table, posting->turn);
        table_text(table, date);
        table_cell(table, posting->credits < 0 ? TONE_BAD : TONE_GOOD, "%+" PRId64,
                   posting->credits);
        table_number(table, posting->balance);
        table_text(table, why);
    }
    screen_gap(screen);
    screen_table(screen, 0, table);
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
    GString *csv = g_string_new(BYTE_ORDER_MARK);
    for (size_t i = 0; i < G_N_ELEMENTS(headings); i++)
        put_text(csv, headings[i], separator);
    put_text(csv, _("Why"), "\r\n");
    for (guint i = 0; i < postings->len; i++) {
        const struct posting *posting = &g_array_index(postings, struct posting, i);
        g_autofree char *date = when_stamp(posting->time, setup->timezone);
        g_autofree char *why = story_posting(setup, posting);
        g_string_append_printf(csv, "%d%s%s%s%" PRId64 "%s%" PRId64 "%s", posting->turn, separator,
                               date, separator, posting->credits, separator, posting->balance,
                               separator);
        put_text(csv, why, "\r\n");
    }
    return g_string_free(csv, FALSE);
}

json_t *posting_json(const struct setup *setup, const struct posting *posting)
{
    g_autofree char *why = story_posting(setup, posting);
    return json_pack(
        "{s:I, s:I, s:i, s:o, s:I, s:I, s:s, s:o, s:o, s:o, s:o, s:o}", "entry",
        (json_int_t)posting->entry, "time", (json_int_t)posting->time, "turn", posting->turn,
        "faction", json_faction(setup, posting->faction), "credits", (json_int_t)posting->credits,
        "balance", (json_int_t)posting->balance, "cause", CAUSE_CODES[posting->cause], "territory",
        json_territory(setup, posting->territory), "battle", json_text(posting->battle), "replay",
        json_replay(posting->replay), "post", json_nonzero(posting->post), "text", json_text(why));
}
