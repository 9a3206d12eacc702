/* A turn so far, or a whole one, ready to paste on the forum. */
#pragma once

#include "ledger/views.h"
#include "text/writer.h"

/* The caller's to free. */
char *turn_report_write(const struct turn_view *view, enum markup markup);
