/* Text that must fit a width in a picture, in whatever font the reader has. */
#pragma once

#include "map/layout.h"

/* No less than the width of `text` in the widest of the usual bold sans-serif fonts. */
int32_t label_width(const char *text, int32_t font_size);
/* On one line or two, in smaller letters if need be, and at worst cut short. */
void svg_label(GString *out, const char *text, struct point centre, int32_t width);
