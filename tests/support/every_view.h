/* Draws every view with every writer, in both languages, and fails the running test on anything
 * that a reader could not use: broken UTF-8, a lost argument, an open tag, a chat message too long.
 */
#pragma once

#include "ledger/campaign.h"
#include "text/document.h"

/* One document, in the present language. */
void every_writer(struct document *document);
/* What a state allows and, unless they are NULL, the entries that led to it. */
void every_view_of_state(const struct state *state, const GPtrArray *entries);
/* The same for the present turn, with the statements, the desk, and each of its battles. It writes
 * nothing. */
void every_view_of_campaign(struct campaign *campaign);
void every_view_of_effects(const struct effects *effects);
/* Publishes what has changed. Each file in the share must then be what drawing it afresh gives, and
 * each link must lead to a file. */
void every_published_file(struct campaign *campaign);
void every_view_of_refusal(const struct setup *setup, const GError *refusal);
