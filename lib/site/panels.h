/* The present position, in pieces. They bring no heading: put each in a <section class="panel">. */
#pragma once

#include "site/page.h"

/* The turn as the page's <h1>, its phases and their deadlines. Stands outside any panel. */
void html_turn_banner(GString *out, const struct page *page);
void html_standings(GString *out, const struct page *page);
void html_open_battles(GString *out, const struct page *page);
void html_arena(GString *out, const struct page *page);
/* Those settled this turn. */
void html_results(GString *out, const struct page *page);
