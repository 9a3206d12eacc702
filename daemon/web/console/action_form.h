/* The GM's forms, drawn from the table of actions. They need a read of the ledger, which has the
 * choices. */
#pragma once

#include "actions/table.h"
#include "console/form.h"

enum form_style {
    FORM_WHOLE,
    FORM_BRIEF,     /* what may be left out is folded away */
    FORM_OF_REMEDY, /* only the parameters among the values; a battle, file or entry is fixed */
};

/* Whether the console shows what its form would do before doing it, whatever the arguments. */
bool form_is_previewed(const struct action *action);

/* Filled in with `values`. */
void html_action_form(GString *out, const struct console *console, const struct action *action,
                      const struct argument *values, enum form_style style);
char *page_action_form(const struct console *console, const struct action *action,
                       const struct argument *values);
/* A folded list of links to all the forms. */
void html_action_links(GString *out, const struct page *page);
