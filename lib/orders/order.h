/* One order, in English or French, to a command; and back. */
#pragma once

#include "game/state.h"

/* Checks the words and the names, not the rules. A leading "!" is allowed. Fills `typed` even
 * when it refuses. */
bool order_parse(const struct state *state, int32_t faction, const char *text,
                 struct command *command, GError **error);

/* The order as a player would write it in the present language, without the "!". */
char *order_write(const struct setup *setup, const struct command *command);

/* Whether the first word of `text` is one that orders start with. */
bool order_opens_with_verb(const char *text);
/* A key that is the same whatever the order's case, accents, spacing and kind of arrow. */
char *order_key(const char *text);
