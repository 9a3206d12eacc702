/* A turn's report, ready to copy in each markup, with its map. */
#pragma once

#include "ledger/views.h"
#include "site/page.h"

void html_report_panel(GString *out, const struct page *page, const struct turn_view *view);
