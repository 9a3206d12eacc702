/* What came of a form, or would. The results are the caller's to free. */
#pragma once

#include "console/form.h"
#include "ledger/views.h"

/* Markup for `notice` in struct console. */
char *notice_of_effects(const struct effects *effects);
char *notice_of_refusal(const char *sentence);

struct preview {
    const char *title;
    const char *button;
    const char *back;              /* the path to which "Cancel" leads */
    GHashTable *fields;            /* name to text: sent again to the page's own path */
    const struct effects *effects; /* NULL if the console's notice says why there are none */
};

char *page_preview(const struct console *console, const struct preview *preview);
char *page_problem(const struct page *page, const char *title, const char *sentence);
