/* One order, in English or French, to a command; and back. */
#pragma once

#include "game/state.h"

/* Checks the words and the names, not the rules. A leading "!" is allowed. Fills `typed` even
 * when it refuses. */
bool order_parse(const struct state *state, int32_t faction, const char *text,
                 struct command *command, GError **error);

/* The order in the present language, without the "!"; order_parse() reads either back. The first
 * has the territories' ids, for forms. The second has their names, for people to read. */
char *order_write(const struct setup *setup, const struct command *command);
char *order_spell(const struct setup *setup, const struct command *command);

/* Whether `text` starts as an order does. */
bool order_opens_with_verb(const char *text);
/* A key that is the same whatever the order's case, accents, spacing and kind of arrow. */
char *order_key(const char *text);
