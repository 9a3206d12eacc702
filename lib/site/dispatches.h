/* transitional */
#pragma once
#include "site/page.h"
#include "text/history.h"
static inline void html_dispatches(GString *out, const struct setup *setup,
                                   const GPtrArray *entries)
{
    g_autoptr(Document) document = document_new();
    history_describe(document, setup, entries);
    page_put(out, &(struct page){.path = ""}, document, NULL);
}
