/* The territory that a person means, by its id, its name or its map, with or without the map's
 * "(5)". Case and accents do not count, nor does an article unless it tells two apart. */
#pragma once

#include "game/setup.h"

enum likeness {
    LIKENESS_NONE,
    LIKENESS_BUT_ARTICLE,
    LIKENESS_SAME,
};

/* `key` comes from text_fold(). A retired territory is like nothing. */
enum likeness territory_likeness(const struct territory *territory, const char *key);

/* The indices, as int32_t, of all that `typed` may mean. An id means its own territory alone. */
GArray *territories_called(const struct setup *setup, const char *typed);

/* A miss is refused with a suggestion, never guessed. */
bool territory_find(const struct setup *setup, const char *typed, int32_t *territory,
                    GError **error);
/* That refusal alone. Returns false. */
bool territory_refuse(const struct setup *setup, const char *typed, GError **error);
