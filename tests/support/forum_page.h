/* Generated topic pages, in each layout that is read. */
#pragma once

#include <glib.h>
#include <stdint.h>

enum layout {
    LAYOUT_PROSILVER,
    LAYOUT_PHPBB2,
    LAYOUT_PHPBB3,
    LAYOUT_PUNBB,
    LAYOUT_INVISION,
    LAYOUT_MODERNBB,
    LAYOUT_AWESOMEBB,
    LAYOUT_COUNT
};

/* Each text is HTML. */
struct written_post {
    int32_t number;
    const char *author, *date, *body;
    const char *notice; /* of an edit, or NULL */
};

/* Each post has a profile, and a signature that holds an order. */
void forum_page_add_post(GString *page, enum layout layout, struct written_post post);
/* A page of topic 7 around `posts`. `footer` follows them. */
char *forum_page(enum layout layout, const char *posts, const char *footer);
