/* The GM's forms, drawn from the table of actions, and the ways to them. */
#pragma once

#include "actions/table.h"
#include "console/form.h"

/* Filled in with `values`. Call it within a read of the ledger, which has the choices. */
void html_action_form(GString *out, const struct console *console, struct store *store,
                      const struct action *action, const struct argument *values);
char *page_action_form(const struct console *console, struct store *store,
                       const struct action *action, const struct argument *values);
/* A folded list of links to all the forms. */
void html_action_links(GString *out, const struct page *page);
/* A document whose remedies lead the GM to their forms. Others are shown none. */
void html_console_document(GString *out, const struct page *page, struct document *document);
