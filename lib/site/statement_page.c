#include "site/pages.h"
#include "text/statement.h"

char *page_statement(const struct page *page, const struct statement_block *statement)
{
    const struct setup *setup = page->state->setup;
    const struct faction *faction = &setup->factions[statement->faction];
    const int32_t block = statement->block;
    g_autofree char *title = g_strdup_printf(_("Statement of %s"), faction->name);
    g_autoptr(Document) document = document_new();
    document_title(document, "%s", title);
    document_emblem(document, statement->faction);
    document_buttons(document);
    if (block > statement->first_block) {
        document_aside(document, "‹ %s", _("Earlier turns"));
        document_link(document, PAGE_STATEMENT, faction->id, block - BLOCK_TURNS);
    }
    if (block < BLOCK_OF(page->state->turn)) {
        document_aside(document, "%s ›", _("Later turns"));
        document_link(document, PAGE_STATEMENT, faction->id, block + BLOCK_TURNS);
    }
    document_aside(document, _("For a spreadsheet (CSV)"));
    document_link(document, REPORT_STATEMENT, faction->id, block);
    for (int32_t i = 0; i < setup->faction_count; i++) {
        if (i == statement->faction)
            continue;
        document_aside(document, "%s", setup->factions[i].name);
        document_emblem(document, i);
        document_link(document, PAGE_STATEMENT, setup->factions[i].id, block);
    }
    document_panel(document, "statement", _("Turns %d to %d"), block, block + BLOCK_TURNS - 1);
    postings_describe(document, setup, statement->postings, true);
    if (statement->postings->len == 0)
        document_line(document, TONE_QUIET, _("No credits came or went in these turns."));
    return page_of(page, title, document);
}
