#include "replay/section.h"

#include <string.h>

#include "replay/explode.h"

enum {
    ZLIB_FIRST_BYTE = 0x78
};

void source_fail(struct source *source, enum replay_error fault)
{
    if (!source->failed)
        source->fault = fault;
    source->failed = true;
}

void source_clear(struct source *source)
{
    if (source->met_zlib)
        inflateEnd(&source->inflater);
}

static uint32_t chunk_size(const struct section *section, uint32_t index)
{
    return MIN(CHUNK_BYTES, section->size - index * CHUNK_BYTES);
}

static void find_chunks(struct section *section)
{
    struct source *source = section->source;
    struct reader *reader = &source->reader;
    section->expected_checksum = reader_u32(reader);
    if (reader_u32(reader) != section->chunk_count && !reader->overrun) {
        source_fail(source, REPLAY_CORRUPT);
        return;
    }
    section->chunks = g_new0(size_t, section->chunk_count);
    for (uint32_t i = 0; i < section->chunk_count && !reader->overrun; i++) {
        section->chunks[i] = reader->offset;
        const uint32_t stored_size = reader_u32(reader);
        if (!reader->overrun && (stored_size == 0 || stored_size > chunk_size(section, i))) {
            source_fail(source, REPLAY_CORRUPT);
            return;
        }
        reader_take(reader, stored_size);
    }
    if (reader->overrun)
        source_fail(source, REPLAY_TRUNCATED);
}

void section_open(struct section *section, struct source *source, uint32_t size)
{
    memset(section, 0, offsetof(struct section, held));
    section->source = source;
    if (size > REPLAY_DECODED_BYTES_MAX - source->decoded_bytes)
        source_fail(source, REPLAY_TOO_LARGE);
    /* An empty section is left out of the file, checksum and all. */
    if (source->failed || size == 0)
        return;
    source->decoded_bytes += size;
    section->size = size;
    section->chunk_count = (size + CHUNK_BYTES - 1) / CHUNK_BYTES;
    find_chunks(section);
}

static bool inflate_chunk(struct source *source, const uint8_t *packed, uint32_t packed_size,
                          uint8_t *out, uint32_t size)
{
    z_stream *stream = &source->inflater;
    if ((source->met_zlib ? inflateReset(stream) : inflateInit(stream)) != Z_OK)
        g_error("out of memory");
    source->met_zlib = true;
    stream->next_in = packed;
    stream->avail_in = packed_size;
    stream->next_out = out;
    stream->avail_out = size;
    return inflate(stream, Z_FINISH) == Z_STREAM_END && stream->avail_out == 0;
}

static void decode_chunk(struct section *section, uint32_t index)
{
    const uint8_t *stored = section->source->reader.bytes + section->chunks[index] + 4;
    const uint32_t stored_size = le32(stored - 4);
    const uint32_t size = chunk_size(section, index);
    bool sound = true;
    /* Length alone says whether a chunk is packed: plain data can look like a zlib stream. */
    if (stored_size == size)
        memcpy(section->held, stored, size);
    else if (stored[0] == ZLIB_FIRST_BYTE)
        sound = inflate_chunk(section->source, stored, stored_size, section->held, size);
    else
        sound = explode(stored, stored_size, section->held, size);
    section->held_offset = index * CHUNK_BYTES;
    section->held_size = sound ? size : 0;
    if (!sound)
        source_fail(section->source, REPLAY_CORRUPT);
}

/* Chunks that are skipped on the way still count towards the checksum. */
static bool hold_chunk(struct section *section, uint32_t index)
{
    while (section->chunks_summed <= index && !section->source->failed) {
        decode_chunk(section, section->chunks_summed++);
        section->crc = (uint32_t)crc32(section->crc, section->held, section->held_size);
        if (section->digest != NULL)
            sha256_update(section->digest, section->held_size, section->held);
    }
    if (!section->source->failed && section->held_offset != index * CHUNK_BYTES)
        decode_chunk(section, index);
    return !section->source->failed;
}

const uint8_t *section_fetch(struct section *section, uint32_t offset, uint32_t count)
{
    g_assert(count <= SECTION_VIEW_MAX);
    if (offset >= section->size || count > section->size - offset ||
        !hold_chunk(section, offset / CHUNK_BYTES))
        return NULL;
    const uint8_t *start = section->held + offset % CHUNK_BYTES;
    const uint32_t head = CHUNK_BYTES - offset % CHUNK_BYTES;
    if (count <= head)
        return start;
    memcpy(section->joined, start, head);
    if (!hold_chunk(section, offset / CHUNK_BYTES + 1))
        return NULL;
    memcpy(section->joined + head, section->held, count - head);
    return section->joined;
}

void section_close(struct section *section)
{
    /* The game leaves out the last step of the usual CRC-32, which inverts it. */
    if (section->chunk_count > 0 && hold_chunk(section, section->chunk_count - 1) &&
        ~section->crc != section->expected_checksum)
        source_fail(section->source, REPLAY_CORRUPT);
    g_free(section->chunks);
}

void section_read(struct source *source, uint32_t size, uint8_t *out)
{
    struct section section;
    section_open(&section, source, size);
    const uint8_t *bytes = out != NULL ? section_view(&section, 0, size) : NULL;
    if (bytes != NULL)
        memcpy(out, bytes, size);
    section_close(&section);
}
