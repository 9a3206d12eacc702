/* The frame around every page, and where the pages lie. */
#pragma once

#include "site/markup.h"

/* Paths are from the root of the site, which is the share or the console. */
#define PAGE_INDEX "index.html"
#define PAGE_FOLDER "pages"
#define PAGE_STYLESHEET PAGE_FOLDER "/style.css"
#define PAGE_PLAYERS PAGE_FOLDER "/players.html"
#define PAGE_TURN PAGE_FOLDER "/turn-%d.html"
#define PAGE_BATTLE PAGE_FOLDER "/battle-%s.html"
#define PAGE_REPLAY PAGE_FOLDER "/r%d.rep"
/* A faction's id, and the first turn of a block. */
#define PAGE_STATEMENT PAGE_FOLDER "/statement-%s-%d.html"
#define PAGE_PLAYER PAGE_FOLDER "/player-%s.html" /* player_key() */
#define REPORT_FOLDER "reports"
#define REPORT_TEXT REPORT_FOLDER "/turn-%d.txt"
#define REPORT_BBCODE REPORT_FOLDER "/turn-%d-bbcode.txt"
#define REPORT_MARKDOWN REPORT_FOLDER "/turn-%d.md"
#define REPORT_BOARD REPORT_FOLDER "/turn-%d.svg"
#define REPORT_STATEMENT REPORT_FOLDER "/statement-%s-%d.csv"
#define STATUS_FILE "STATUS.txt"
#define SHEET_FOLDER "battles"
#define SHEET_BATTLE SHEET_FOLDER "/%s.txt"

enum {
    /* Statements come in blocks, so that writing one costs the same in any year of the war. */
    BLOCK_TURNS = 10
};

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
/* The first turn of the block that holds `turn`. */
int32_t page_block_of(int32_t turn);
/* A link to a battle's page. */
void page_link_battle(GString *out, const struct page *page, const char *id, const char *label);
/* The whole document. `title` is text and `body` is markup, which brings its own <h1>. */
char *page_frame(const struct page *page, const char *title, const char *body);
/* What PAGE_STYLESHEET holds. */
char *page_stylesheet(void);
