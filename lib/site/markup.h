/* Writing HTML and SVG. None of it has a script or a style of its own, and all links are relative,
 * so it works from a disk, under a strict content security policy and behind a path prefix. */
#pragma once

#include "game/state.h"

/* Appends `format` as markup and each of its arguments as text, fit for quoted attributes too. */
void html_put(GString *out, const char *format, ...) G_GNUC_PRINTF(2, 3);
/* Appends a whole sentence as text: html_say(out, _("Turn %d"), turn). */
void html_say(GString *out, const char *format, ...) G_GNUC_PRINTF(2, 3);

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
