/* What came of a form, or would. The results are markup, and the caller's to free. */
#pragma once

#include "actions/run.h"
#include "console/form.h"

/* For `notice` in struct console. */
char *notice_of_answer(const struct page *page, const struct call *call);
char *notice_of_refusal(const struct page *page, const GError *error);
/* "" for an empty document. */
char *notice_of_warnings(const struct page *page, struct document *warnings);

struct preview {
    const char *title;
    const char *button;
    const char *back;              /* where "Cancel" leads; NULL for the form as it was filled in */
    const struct argument *fields; /* sent again to the page's own path */
    const char *name, *value; /* one more, which the button alone sends, unless its value is NULL */
    bool refused;             /* the console's notice is a refusal, and not what would happen */
};

char *page_preview(const struct console *console, const struct preview *preview);
/* A page that holds only this notice. */
char *page_notice(const struct page *page, const char *title, const char *notice);
