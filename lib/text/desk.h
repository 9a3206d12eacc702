/* What the GM is told in person, beside the lists of text/review.h. */
#pragma once

#include "ledger/views.h"
#include "text/document.h"

/* Of struct replay_file: one for each held game that holds the turn up, or that does not. A ruling
 * on one copy settles the others. */
GArray *held_games(const struct review *review, bool holding_up);
/* What keeps the turn from ending, who is still awaited, and the deadline. No heading. */
void blockers_describe(struct document *document, const struct state *state,
                       const struct review *review);
/* A file's card, with each ruling that can be given on it. */
void desk_file_describe(struct document *document, const struct state *state,
                        const struct replay_view *view);
/* Each order and ruling of `entries`, newest first, with the remedy that strikes it. */
void strikable_describe(struct document *document, const struct setup *setup,
                        const GPtrArray *entries);
