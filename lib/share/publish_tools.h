/* Work that is left to other programs. */
#pragma once

#include <glib.h>

/* Through Graphviz. The caller frees the text, which is empty if neato is missing or fails. */
char *tool_neato(const char *graph);
GBytes *tool_svg_to_png(GBytes *svg, GError **error);
