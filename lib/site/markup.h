/* Pieces of pages that are written by hand. */
#pragma once

#include "game/state.h"
#include "text/html.h"

/* A faction's emblem and name. */
void html_faction(GString *out, const struct setup *setup, int32_t faction);

/* Opens a table's body, under these headings; they end with NULL. Those that start with '#' head
 * a column of numbers ("#" N_("Wins")), whose cells take the class "number". They are translated
 * here. */
void html_table_begin(GString *out, const char *const *headings);
void html_table_end(GString *out);

/* Opens a <section class="panel"> under this heading. */
void html_panel_begin(GString *out, const char *id, const char *heading);
void html_panel_end(GString *out);
/* A remark in a frame. `tone` is "good", "bad" or "quiet". */
void html_tag(GString *out, const char *tone, const char *words);
void html_outcome_tag(GString *out, enum outcome outcome);
