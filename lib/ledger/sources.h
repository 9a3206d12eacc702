/* Where posts come from, and how far each source has been read. */
#pragma once

#include "ledger/work.h"

enum source {
    SOURCE_FORUM, /* any page or thread that is imported */
    SOURCE_DISCORD,
    SOURCES
};

/* Every dated post that was written there before this time has been played; 0 if it gave none. */
int64_t source_read_until(struct store *store, enum source source);
void source_set_read_until(struct store *store, enum source source, int64_t time);
/* The same for all those that the bridge follows; INT64_MAX if it follows none. */
int64_t sources_followed_until(struct store *store, const struct setup *setup);
/* The same for all those that a deadline for orders waits for. */
int64_t sources_read_until(struct store *store, const struct setup *setup);

/* Whether posts count from when they were written. They do not once an import has had only posts
 * with no date, which count when they are imported; and before the first import, nobody knows. */
bool sources_are_dated(struct store *store, const struct setup *setup);
bool sources_may_be_dated(struct store *store, const struct setup *setup);
/* Whether a move or a purchase that was written before this time may be unread. */
bool sources_may_hide_orders(struct store *store, const struct state *state, int64_t time);
void sources_set_undated(struct store *store, bool undated);
