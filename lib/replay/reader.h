/* A bounded reader. Failure sticks: read a record, check once, then use the values. */
#pragma once

#include <stdbool.h>
#include <stddef.h>
#include <stdint.h>

struct reader {
    const uint8_t *bytes;
    size_t size;
    size_t offset;
    bool overrun;
};

static inline uint16_t le16(const uint8_t *bytes)
{
    return (uint16_t)(bytes[0] | bytes[1] << 8);
}

static inline uint32_t le32(const uint8_t *bytes)
{
    return le16(bytes) | (uint32_t)le16(bytes + 2) << 16;
}

static inline size_t reader_left(const struct reader *reader)
{
    return reader->size - reader->offset;
}

static inline const uint8_t *reader_take(struct reader *reader, size_t count)
{
    if (reader->overrun || count > reader_left(reader)) {
        reader->overrun = true;
        return NULL;
    }
    reader->offset += count;
    return reader->bytes + reader->offset - count;
}

static inline uint32_t reader_u32(struct reader *reader)
{
    const uint8_t *bytes = reader_take(reader, 4);
    return bytes != NULL ? le32(bytes) : 0;
}
