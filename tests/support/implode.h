/* A small PKWARE DCL encoder, written apart from the decoder that it tests. */
#pragma once

#include <glib.h>
#include <stdint.h>

GByteArray *implode(const uint8_t *bytes, size_t size);
