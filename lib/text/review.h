/* What waits for the GM, each item with what would settle it. */
#pragma once

#include "ledger/views.h"
#include "text/document.h"

/* Leaves out all but the last few rejected files, to fit a screen. */
void review_describe(struct document *document, const struct state *state,
                     const struct review *review);
/* A card for each open battle that has no replay. */
void unrecorded_describe(struct document *document, const struct state *state,
                         const struct review *review);
void left_posts_describe(struct document *document, const struct review *review);
/* What a restored backup has left out of step. Nothing at other times. */
void restore_describe(struct document *document, const struct review *review);

/* The GM's likeliest next step for a battle of the review. */
struct remedy review_remedy(const struct battle_record *battle);
bool review_is_overdue(const struct state *state, const struct battle_record *battle);
