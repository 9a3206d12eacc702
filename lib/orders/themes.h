/* Where each forum theme puts the parts of a post. */
#pragma once

#include <stdint.h>

#include "orders/html.h"

enum engine {
    ENGINE_PHPBB,
    ENGINE_FORUMACTIF
};

enum date_place {
    DATE_IS_ALL,
    DATE_AFTER_AUTHOR,
    DATE_IS_LAST_TEXT
};

enum notice_place {
    NOTICE_IN_BOX, /* in a ".notice" */
    NOTICE_AFTER_BODY,
    NOTICE_ENDS_BODY
};

struct post_parts {
    const xmlNode *author, *date, *body;
    enum date_place date_place;
    enum notice_place notice_place;
};

/* The number of the post that an element is, 0 for an advert; negative for any other node. */
int64_t theme_post_number(const xmlNode *node, enum engine *engine);
/* False if the post fits no theme. `theme` is the one to try first, and gets the one that fits. */
bool theme_find_parts(const xmlNode *post, enum engine engine, size_t *theme,
                      struct post_parts *parts);
/* The first element in `root` with this tag, or with this class after a dot. A post that unclosed
 * tags have left inside `root` is not searched. */
const xmlNode *theme_find(const xmlNode *root, const char *step);
