/* A faction's account, each credit led back to its cause. `postings` holds struct posting. */
#pragma once

#include "game/records.h"
#include "text/document.h"

void statement_describe(struct document *document, const struct state *state, int32_t faction,
                        const GArray *postings);
/* Its table alone. */
void postings_describe(struct document *document, const struct setup *setup, const GArray *postings,
                       bool newest_first);
/* A whole file for a spreadsheet, with BOM and CRLF. No cell of text can be taken for a formula. */
char *statement_csv(const struct setup *setup, const GArray *postings);
