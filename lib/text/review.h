/* The GM's desk: what waits, each item with its next command. */
#pragma once

#include <jansson.h>

#include "ledger/views.h"
#include "text/screen.h"

/* Leaves out all but the last few rejected files, to fit a screen. */
void review_show(struct screen *screen, const struct state *state, const struct review *review);
json_t *review_json(const struct state *state, const struct review *review);
