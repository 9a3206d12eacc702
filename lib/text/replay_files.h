/* Files handed in, with their outcome. Arrays hold struct replay_file. */
#pragma once

#include "game/records.h"
#include "text/document.h"

/* A card that sums it up, with the cause and what would mend it. */
void replay_file_describe(struct document *document, const struct replay_file *file);
/* A card for each, and one line for all that share a receipt. */
void replay_files_describe(struct document *document, const GArray *files);
/* A row for each. */
void replay_files_tabulate(struct document *document, const struct setup *setup,
                           const GArray *files);
void outcome_tag(struct document *document, enum outcome outcome);
