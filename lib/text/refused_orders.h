/* The short list of refused lines that ends a report. */
#pragma once

#include "game/records.h"
#include "text/document.h"

/* Each line with its cause alone, and only so many for a faction. The turn's page has them all, in
 * full. Adds nothing if `entries` hold no refusal. */
void refused_orders_describe(struct document *document, const struct setup *setup,
                             const GPtrArray *entries);
