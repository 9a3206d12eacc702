#include "site/glyphs.h"
#include "site/site.h"
#include "text/story.h"

static void put_posting(GString *out, const struct page *page, const struct posting *posting)
{
    g_autofree char *cause = story_posting(page->state->setup, posting);
    html_put(out, "<tr><td class=\"name\">%s", cause);
    if (posting->battle[0] != '\0' && posting->replay != 0) {
        page_link_battle(g_string_append(out, " <small>"), page, posting->battle,
                         _("See the battle"));
        g_string_append(out, "</small>");
    }
    g_string_append_printf(out,
                           "</td><td class=\"number %s\">%+" G_GINT64_FORMAT "</td>"
                           "<td class=\"number\">%" G_GINT64_FORMAT "</td></tr>\n",
                           posting->credits > 0 ? "good" : "bad", posting->credits,
                           posting->balance);
}

static void put_postings(GString *out, const struct page *page, const GArray *postings)
{
    static const char *const HEADINGS[] = {N_("Why"), "#" N_("Credits"), "#" N_("Balance"), NULL};
    html_table_begin(out, HEADINGS);
    int32_t turn = NONE;
    for (guint i = postings->len; i-- > 0;) {
        const struct posting *posting = &g_array_index(postings, struct posting, i);
        if (posting->turn != turn) {
            turn = posting->turn;
            html_put(out, "<tr><th colspan=\"3\"><a href=\"%s" PAGE_TURN "\">", page_root(page),
                     turn);
            html_say(out, _("Turn %d"), turn);
            g_string_append(out, "</a></th></tr>\n");
        }
        put_posting(out, page, posting);
    }
    html_table_end(out);
}

static void put_button(GString *out, const struct page *page, int32_t faction, int32_t block)
{
    html_put(out, "<a class=\"button\" href=\"%s" PAGE_STATEMENT "\">", page_root(page),
             page->state->setup->factions[faction].id, block);
}

static void put_ways_on(GString *out, const struct page *page,
                        const struct statement_block *statement)
{
    const struct setup *setup = page->state->setup;
    g_string_append(out, "<nav class=\"row\">");
    if (statement->block > statement->first_block) {
        put_button(out, page, statement->faction, statement->block - BLOCK_TURNS);
        html_put(out, "‹ %s</a>", _("Earlier turns"));
    }
    if (statement->block < page_block_of(page->state->turn)) {
        put_button(out, page, statement->faction, statement->block + BLOCK_TURNS);
        html_put(out, "%s ›</a>", _("Later turns"));
    }
    html_put(out, "<a class=\"button\" download href=\"%s" REPORT_STATEMENT "\">%s</a>",
             page_root(page), setup->factions[statement->faction].id, statement->block,
             _("For a spreadsheet (CSV)"));
    for (int32_t i = 0; i < setup->faction_count; i++) {
        if (i == statement->faction)
            continue;
        put_button(out, page, i, statement->block);
        html_faction(out, setup, i);
        g_string_append(out, "</a>");
    }
    g_string_append(out, "</nav>\n");
}

char *page_statement(const struct page *page, const struct statement_block *statement)
{

    g_autofree char *title = g_strdup_printf(_("Statement of %s"),
                                             page->state->setup->factions[statement->faction].name);
    g_autofree char *turns =
        g_strdup_printf(_("Turns %d to %d"), statement->block, statement->block + BLOCK_TURNS - 1);
    g_autoptr(GString) body = g_string_new("<h1>");
    html_emblem(body, statement->faction);
    html_put(body, "%s</h1>\n", title);
    put_ways_on(body, page, statement);
    html_panel_begin(body, "statement", turns);
    if (statement->postings->len == 0)
        html_put(body, "<p class=\"quiet\">%s</p>", _("No credits came or went in these turns."));
    else
        put_postings(body, page, statement->postings);
    html_panel_end(body);
    return page_frame(page, title, body->str);
}
