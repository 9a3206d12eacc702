/* A faction's account, each credit led back to its cause. `postings` holds struct posting. */
#pragma once

#include <jansson.h>

#include "game/records.h"
#include "text/screen.h"

void statement_show(struct screen *screen, const struct state *state, int32_t faction,
                    const GArray *postings);
/* A whole file for a spreadsheet, with BOM and CRLF. No cell of text can be taken for a formula. */
char *statement_csv(const struct setup *setup, const GArray *postings);
json_t *posting_json(const struct setup *setup, const struct posting *posting);
