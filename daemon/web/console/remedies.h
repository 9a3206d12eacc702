/* The GM's ways from a document's remedies to their forms. */
#pragma once

#include "console/form.h"

/* Each remedy is a link to its form. Others than the GM are shown none. */
void html_console_document(GString *out, const struct page *page, struct document *document);
/* Each remedy is its form, folded, which asks only for what the remedy leaves open. */
void html_desk_document(GString *out, const struct console *console, struct document *document);
