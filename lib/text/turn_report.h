/* A turn so far, or a whole one, ready to paste on the forum. */
#pragma once

#include "ledger/views.h"
#include "text/document.h"

void turn_report_describe(struct document *document, const struct turn_view *view);
/* Several turns in a row, less what the entries up to `told` did; the position is given once. */
void turns_report_describe(struct document *document, const struct turn_view *const *views,
                           size_t count, int64_t told);
