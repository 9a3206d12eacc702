/* A replay is a run of sections, each a checksum and chunks that are compressed one by one. Only
 * one chunk is held decoded, so memory does not grow with a section's size. */
#pragma once

#include <nettle/sha2.h>
#define ZLIB_CONST
#include <zlib.h>

#include "replay/reader.h"
#include "replay/replay.h"

enum {
    CHUNK_BYTES = 8192,
    SECTION_VIEW_MAX = 1152
};

/* The file being read. Its first fault sticks, and makes every later call do nothing. */
struct source {
    struct reader reader;
    bool failed;
    enum replay_error fault;
    size_t decoded_bytes;
    bool met_zlib;
    z_stream inflater;
};

void source_fail(struct source *source, enum replay_error fault);
void source_clear(struct source *source);

struct section {
    struct source *source;
    uint32_t size;
    struct sha256_ctx *digest; /* if set, it is fed every byte once */
    uint32_t expected_checksum;
    uint32_t crc;
    uint32_t chunk_count;
    uint32_t chunks_summed;
    size_t *chunks; /* where each one's length stands in the file */
    uint32_t held_offset;
    uint32_t held_size;
    uint8_t held[CHUNK_BYTES];
    uint8_t joined[SECTION_VIEW_MAX];
};

/* Steps over the source's next section, which decodes to `size` bytes. Always close it. */
void section_open(struct section *section, struct source *source, uint32_t size);
/* Decodes whatever was not looked at and verifies the checksum. */
void section_close(struct section *section);
/* Both, copying all of a section of at most SECTION_VIEW_MAX bytes to `out` if that is given. */
void section_read(struct source *source, uint32_t size, uint8_t *out);

const uint8_t *section_fetch(struct section *section, uint32_t offset, uint32_t count);

/* Up to SECTION_VIEW_MAX decoded bytes, valid until the next call; NULL past the end or on a
 * fault. They are not to be trusted before the section has closed without one. */
static inline const uint8_t *section_view(struct section *section, uint32_t offset, uint32_t count)
{
    if (offset >= section->held_offset &&
        offset - section->held_offset + count <= section->held_size)
        return section->held + (offset - section->held_offset);
    return section_fetch(section, offset, count);
}
