/* Draws any file of the site from its path. */
#pragma once

#include "share/publish.h"

struct press {
    struct campaign *campaign;
    const struct page_extras *extras;
    struct layout *layout;
    /* If not NULL, gets the paths of the replays and players that battles' pages link to. */
    GHashTable *linked;
    struct turn_view *turn; /* the last one used, since a turn makes several files */
};
typedef struct press Press;

void press_clear(struct press *press);
G_DEFINE_AUTO_CLEANUP_CLEAR_FUNC(Press, press_clear)

/* Each call is one short read. A path that the campaign does not have is refused. */
GBytes *press_draw(struct press *press, const char *path, GError **error);
/* Whether some campaign could have this path, so that the file is ours to remove. */
bool press_knows(const char *path);
/* Within a read. The view belongs to the press. */
const struct turn_view *press_turn(struct press *press, int32_t turn, GError **error);
