/* The frame around every page, and what goes between documents in one. */
#pragma once

#include "game/state.h"
#include "map/glyphs.h"
#include "text/html.h"
#include "text/paths.h"

struct page_link {
    const char *label;
    const char *path;
};

/* What the console adds to every page. */
struct page_extras {
    const struct page_link *links; /* for the navigation bar; ends with a NULL label */
    const char *stylesheet;        /* the path of a second one, or NULL */
};

struct page {
    const struct state *state;        /* the present one */
    const char *path;                 /* its own, such as "pages/turn-4.html" or "review" */
    const struct page_extras *extras; /* NULL in the share */
    int64_t now;                      /* to mark the deadlines that have passed */
    int64_t changed_at;               /* when the position last did; 0 to leave that unsaid */
};

/* The way from this page to the root, to put before a path: "", "../" and so on. */
const char *page_root(const struct page *page);
/* Appends a document. `remedy` draws the way to a remedy's form; NULL leaves remedies out. */
void page_put(GString *out, const struct page *page, struct document *document,
              void (*remedy)(GString *out, const struct remedy *remedy, const void *page));
/* The whole page. `title` is text and `body` is markup, which brings its own <h1>. */
char *page_frame(const struct page *page, const char *title, const char *body);
/* The same, for a public page that is one document. */
char *page_of(const struct page *page, const char *title, struct document *document);
/* What PAGE_STYLESHEET holds. */
char *page_stylesheet(void);

/* For a page that shows the present: whether `phase` is overdue, and how fresh the page is. */
void lateness_describe(struct document *document, const struct page *page, enum phase phase);
void html_freshness(GString *out, const struct page *page);

/* For forms and pictures, which are written by hand. */
void html_panel_begin(GString *out, const char *id, const char *heading);
void html_panel_end(GString *out);
