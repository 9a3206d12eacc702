/* The frame around every page, and where the pages lie. */
#pragma once

#include "report/html/markup.h"

/* Paths are from the root of the site, which is the share or the console. */
#define PAGE_INDEX "index.html"
#define PAGE_FOLDER "pages"
#define PAGE_STYLESHEET PAGE_FOLDER "/style.css"
#define PAGE_PLAYERS PAGE_FOLDER "/players.html"
#define PAGE_TURN PAGE_FOLDER "/turn-%d.html"
#define PAGE_BATTLE PAGE_FOLDER "/battle-%s.html"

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
};

/* The way from this page to the root, to put before a path: "", "../" and so on. */
const char *page_root(const struct page *page);
/* The whole document. `title` is text and `body` is markup, which brings its own <h1>. */
char *page_frame(const struct page *page, const char *title, const char *body);
/* What PAGE_STYLESHEET holds. */
char *page_stylesheet(void);
