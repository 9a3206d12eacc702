/* The territories in the words that follow an order's verb: "de Sirocco à Lotus", "on the Ridge".
 * A name may itself hold "à" or "to", so every way to read the words is tried. */
#pragma once

#include "game/setup.h"

enum phrase {
    PHRASE_PLACE,  /* one territory */
    PHRASE_BATTLE, /* one territory, perhaps after "the battle on" */
    PHRASE_ROUTE,  /* two */
    PHRASE_ATTACK, /* two, and the target may come first with no word before it */
};

struct places {
    int32_t from; /* NONE unless the phrase has two */
    int32_t to;
};

/* The different readings of `text`, as struct places. With none, `unknown` gets the words that
 * stand where a territory should, if any do; they are the caller's to free. */
GArray *places_read(const struct setup *setup, enum phrase phrase, const char *text,
                    char **unknown);

/* The territory's name, in quotes if it could be read as more than a name; or its id, if the name
 * cannot stand in an order. */
char *places_spell(const struct setup *setup, int32_t territory);

/* Without the quotes around it, or the punctuation that ends a sentence. */
char *places_bare(const char *text);
/* With one kind of arrow, ">", and `space` on either side of it. */
char *places_plain_arrows(const char *text, const char *space);
