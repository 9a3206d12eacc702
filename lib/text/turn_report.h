/* A turn so far, or a whole one, ready to paste on the forum. */
#pragma once

#include "ledger/views.h"
#include "text/document.h"

void turn_report_describe(struct document *document, const struct turn_view *view);
