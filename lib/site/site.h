/* Draws any published file from its path. The share and the console both serve these. */
#pragma once

#include "ledger/campaign.h"
#include "map/layout.h"
#include "site/page.h"

struct site {
    struct campaign *campaign;
    const struct page_extras *extras;
    struct layout *layout; /* the caller sets it before drawing a path that shows the board */
    int64_t now;
    /* If not NULL, gets the paths of the replays and players of each battle that is drawn. */
    GHashTable *linked;
    struct turn_view *turn; /* the last one used, since a turn makes several files */
};
typedef struct site Site;

void site_clear(struct site *site);
G_DEFINE_AUTO_CLEANUP_CLEAR_FUNC(Site, site_clear)

/* Each call is one short read. A path that the campaign does not have is refused. For
 * REPORT_BOARD_PNG it gives the SVG, since turning that into a PNG takes another program. */
GBytes *site_draw(struct site *site, const char *path, GError **error);
/* Whether some campaign could have this path, so that the file is ours to remove. */
bool site_knows(const char *path);
bool site_shows_board(const char *path);
