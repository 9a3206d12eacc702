/* The pages, sheets, reports and STATUS.txt in the share. The console serves the same files. */
#pragma once

#include "ledger/campaign.h"
#include "map/layout.h"
#include "site/page.h"

/* Brings them up to date with the ledger, at a cost that does not grow with the campaign's age;
 * or writes them all again. Safe from several processes at once, and after a crash. */
bool publish(struct campaign *campaign, bool everything, GError **error);

/* None of the following may be called during a read: each makes its own. */

/* What publish() would put at `path` of the share ("index.html", PAGE_STYLESHEET, any link in a
 * page), straight from the ledger. Any other path is refused. `extras` may be NULL. */
GBytes *publish_document(struct campaign *campaign, const char *path,
                         const struct page_extras *extras, GError **error);
/* For a Content-Type header. */
const char *publish_media_type(const char *path);

/* The board of a turn (NONE for the present one) as SVG or, through rsvg-convert, as PNG. */
GBytes *publish_board(struct campaign *campaign, int32_t turn, bool as_png, GError **error);

/* Takes about a tenth of a second. Fails without rsvg-convert. */
GBytes *publish_png(GBytes *svg, GError **error);

/* Where the territories lie. The ledger remembers it, so that they stay put. */
struct layout *publish_layout(struct campaign *campaign, GError **error);
/* Adds a struct remark for each program that this board's pictures need and the machine lacks. */
void publish_check_programs(const struct setup *setup, GArray *remarks);
