/* A turn so far, or a whole one, ready to paste on the forum. */
#pragma once

#include "report/document.h"
#include "report/views.h"

/* The caller's to free. */
char *turn_report_write(const struct turn_view *view, enum markup markup);
