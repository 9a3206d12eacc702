/* What is said only in the Discord channel. */
#pragma once

#include "ledger/views.h"
#include "text/document.h"

/* The bot's first message. */
void chat_greeting_describe(struct document *document, const struct state *state, int64_t began_at);
/* The orders, and what anybody may ask. */
void chat_help_describe(struct document *document, const struct state *state, bool for_gm);
/* To somebody who commands nothing, and gave orders. */
void chat_stranger_describe(struct document *document, const char *user);
/* Follows a ruling's effects while it is not confirmed. */
void chat_preview_describe(struct document *document);
