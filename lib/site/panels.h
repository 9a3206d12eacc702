/* transitional */
#pragma once
#include "site/page.h"
#include "text/status.h"
static inline void html_arena(GString *out, const struct page *page)
{
    g_autoptr(Document) document = document_new();
    arena_describe(document, page->state);
    page_put(out, page, document, NULL);
}
