/* What the GM is told in person, beside the lists of text/review.h. */
#pragma once

#include "ledger/views.h"
#include "text/document.h"

/* Whether the present phase cannot close before this held file is settled. */
bool file_blocks_phase(const struct state *state, const struct replay_file *file);
/* What keeps the phase from closing, who is still awaited, and the deadline. No heading. */
void blockers_describe(struct document *document, const struct state *state,
                       const struct review *review);
/* A file's card, without what only asks the players to turn to the GM. */
void desk_file_describe(struct document *document, const struct replay_file *file);
/* Each order and ruling of `entries`, newest first, with the remedy that strikes it. */
void strikable_describe(struct document *document, const struct setup *setup,
                        const GPtrArray *entries);
