/* The PKWARE Data Compression Library's format, which replays before 1.18 use. */
#pragma once

#include <stdbool.h>
#include <stddef.h>
#include <stdint.h>

/* True only if `packed` holds a whole stream, end marker included, of exactly `size` bytes. */
bool explode(const uint8_t *packed, size_t packed_size, uint8_t *out, size_t size);
