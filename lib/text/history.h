/* The journal's entries: who did what, when and why. */
#pragma once

#include "game/records.h"
#include "text/document.h"

/* One entry in full, for the GM. `undone` marks one that a rewind or an amend has left behind. */
void log_describe(struct document *document, const struct setup *setup, const struct entry *entry,
                  bool undone);
/* Its sentences: those of story_entry(), and the posts that it read. */
GPtrArray *log_sentences(enum voice voice, const struct setup *setup, const struct entry *entry);
/* A warning, if the entry is a ruling on the GM's own faction. */
void gm_party_describe(struct document *document, const struct entry *entry);
/* What happened, for the players. Returns false if the entries tell nothing. */
bool history_describe(struct document *document, const struct setup *setup,
                      const GPtrArray *entries);
