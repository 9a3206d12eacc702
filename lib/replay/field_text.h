/* The text fields of a replay as UTF-8. */
#pragma once

#include <stddef.h>

/* The field ends at its first NUL or after `field_size` bytes, and may be `out` itself. Colour
 * codes and a last character that was cut go; a byte that `encoding` lacks becomes U+FFFD. */
void field_text(char *out, size_t out_size, const void *field, size_t field_size,
                const char *encoding);
