/* What a forum page says around its posts: its topic, its address, its next page, its time zone. */
#pragma once

#include "orders/reading.h"
#include "orders/themes.h"

struct page_frame {
    GPtrArray *posts; /* their elements, in the page's order */
    enum engine engine;
    int64_t topic; /* 0 if the page does not tell */
    int64_t offset,
        next_offset; /* how many posts come before this page, and before the next; or 0 */
    const char *next_href;
    char *url; /* NULL if unknown */
    const xmlNode *zone_text;
};

/* `url` is where the page was fetched, or NULL. */
void page_frame_read(struct page_frame *frame, const xmlDoc *page, const char *url);
void page_frame_clear(struct page_frame *frame);
typedef struct page_frame PageFrame;
G_DEFINE_AUTO_CLEANUP_CLEAR_FUNC(PageFrame, page_frame_clear)

/* The zone of the page's dates. */
GTimeZone *page_frame_zone(const struct page_frame *frame, const struct thread_file *file);
/* A link as a whole http or https address; NULL if it is none, or if that cannot be told. */
char *page_frame_resolve(const struct page_frame *frame, const char *href);
/* Why a page has no post. Returns false. */
bool page_refuse_empty(const xmlDoc *page, const char *name, GError **error);
