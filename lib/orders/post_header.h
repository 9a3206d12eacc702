/* The line that opens a post: "== #212 Raynor", and perhaps a date. */
#pragma once

#include "game/state.h"

enum header_kind {
    HEADER_NONE,
    HEADER_SOUND,
    HEADER_BROKEN /* meant as a header, it seems: what follows may be somebody else's */
};

struct post_header {
    enum header_kind kind;
    int64_t number;
    char author[NAME_BYTES];
    int32_t faction;
    char date[NAME_BYTES]; /* empty if there is none */
};

/* `line` is without its markup. `state` may be NULL. */
struct post_header post_header_read(const struct state *state, const char *line);
