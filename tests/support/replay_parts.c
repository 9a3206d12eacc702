#include "support/replay_parts.h"

#include <string.h>

#include "replay/command_stream.h"
#include "support/implode.h"

void put_le32(uint8_t *to, uint32_t value)
{
    const uint32_t little = GUINT32_TO_LE(value);
    memcpy(to, &little, sizeof little);
}

void append_le32(GByteArray *to, uint32_t value)
{
    uint8_t bytes[4];
    put_le32(bytes, value);
    g_byte_array_append(to, bytes, sizeof bytes);
}

struct replay_parts *replay_parts_new(enum replay_format format)
{
    struct replay_parts *parts = g_new0(struct replay_parts, 1);
    parts->format = format;
    parts->commands = g_byte_array_new();
    parts->map = g_byte_array_new();
    return parts;
}

void replay_parts_free(struct replay_parts *parts)
{
    g_byte_array_unref(parts->commands);
    g_byte_array_unref(parts->map);
    g_free(parts);
}

void replay_parts_add_command(struct replay_parts *parts, uint32_t frame, const uint8_t *command,
                              size_t size)
{
    GByteArray *all = parts->commands;
    if (all->len == 0 || le32(all->data + parts->last_block) != frame ||
        all->data[parts->last_block + 4] + size > UINT8_MAX) {
        parts->last_block = all->len;
        append_le32(all, frame);
        g_byte_array_append(all, &(uint8_t){0}, 1);
    }
    all->data[parts->last_block + 4] += (uint8_t)size;
    g_byte_array_append(all, command, (guint)size);
}

static GByteArray *deflated(const uint8_t *bytes, size_t size)
{
    uLongf packed_size = compressBound(size);
    uint8_t *packed = g_malloc(packed_size);
    if (compress(packed, &packed_size, bytes, size) != Z_OK)
        g_error("out of memory");
    return g_byte_array_new_take(packed, packed_size);
}

static void append_section(GByteArray *file, const struct replay_parts *parts, const void *content,
                           uint32_t size)
{
    if (size == 0)
        return;
    append_le32(file, ~(uint32_t)crc32(0, content, size));
    append_le32(file, (size + CHUNK_BYTES - 1) / CHUNK_BYTES);
    for (uint32_t at = 0; at < size; at += CHUNK_BYTES) {
        const uint8_t *plain = (const uint8_t *)content + at;
        const uint32_t plain_size = MIN(CHUNK_BYTES, size - at);
        g_autoptr(GByteArray) packed = NULL;
        /* A file with no zlib chunk at all would read as legacy. */
        if (!parts->stored || (parts->format == REPLAY_1_18 && size == HEADER_BYTES))
            packed = parts->format == REPLAY_LEGACY ? implode(plain, plain_size)
                                                    : deflated(plain, plain_size);
        const bool shorter = packed != NULL && packed->len < plain_size;
        append_le32(file, shorter ? packed->len : plain_size);
        g_byte_array_append(file, shorter ? packed->data : plain,
                            shorter ? packed->len : plain_size);
    }
}

static void append_sized_section(GByteArray *file, const struct replay_parts *parts,
                                 const GByteArray *content)
{
    uint8_t size[4];
    put_le32(size, content->len);
    append_section(file, parts, size, sizeof size);
    append_section(file, parts, content->data, content->len);
}

GBytes *replay_parts_pack(const struct replay_parts *parts)
{
    GByteArray *file = g_byte_array_new();
    append_section(file, parts, parts->format == REPLAY_1_21 ? "seRS" : "reRS", 4);
    const guint pointer_at = file->len;
    if (parts->format == REPLAY_1_21)
        append_le32(file, 0);
    append_section(file, parts, parts->header, sizeof parts->header);
    append_sized_section(file, parts, parts->commands);
    append_sized_section(file, parts, parts->map);
    if (parts->format != REPLAY_LEGACY)
        append_section(file, parts, parts->names, sizeof parts->names);
    if (parts->format == REPLAY_1_21) {
        put_le32(file->data + pointer_at, file->len);
        g_autoptr(GByteArray) fixes = g_byte_array_new();
        append_section(fixes, parts, (const uint8_t[8]){4}, 8);
        g_byte_array_append(file, (const uint8_t *)"BFIX", 4);
        append_le32(file, fixes->len);
        g_byte_array_append(file, fixes->data, fixes->len);
    }
    if (parts->shieldbattery[0] != '\0') {
        uint8_t section[8 + 88] = {'S', 'b', 'a', 't', 88, [8] = 1};
        memcpy(section + 8 + 6, parts->shieldbattery, sizeof parts->shieldbattery);
        g_byte_array_append(file, section, sizeof section);
    }
    return g_byte_array_free_to_bytes(file);
}

static void read_sized_section(struct source *source, GByteArray *content)
{
    uint8_t size[4] = {0};
    section_read(source, sizeof size, size);
    struct section section;
    section_open(&section, source, le32(size));
    for (uint32_t at = 0; at < section.size; at += CHUNK_BYTES)
        g_byte_array_append(content, section_view(&section, at, 1),
                            MIN(CHUNK_BYTES, section.size - at));
    section_close(&section);
}

struct replay_parts *replay_parts_of(const struct replay *replay)
{
    struct replay_parts *parts = replay_parts_new(replay->format);
    struct source source = {.reader.offset = replay->format == REPLAY_1_21 ? 20 : 16};
    source.reader.bytes = g_bytes_get_data(replay->bytes, &source.reader.size);
    section_read(&source, sizeof parts->header, parts->header);
    read_sized_section(&source, parts->commands);
    read_sized_section(&source, parts->map);
    if (replay->format != REPLAY_LEGACY)
        section_read(&source, sizeof parts->names, parts->names);
    source_clear(&source);
    return parts;
}

GBytes *replay_cut_at_leave(const struct replay *replay, int32_t slot)
{
    g_autoptr(ReplayParts) parts = replay_parts_of(replay);
    const uint8_t network_id = parts->header[0xA1 + 36 * slot + 4];
    put_le32(parts->header + 1, (uint32_t)replay_player(replay, slot)->left_at);
    g_byte_array_set_size(parts->commands, 0);
    parts->stored = parts->map->len < REPLAY_BYTES_MAX / 2; /* compressing is slow */

    struct source source = {.reader.offset = replay->commands_offset};
    source.reader.bytes = g_bytes_get_data(replay->bytes, &source.reader.size);
    struct section section;
    section_open(&section, &source, replay->commands_size);
    struct command_stream stream = {.section = &section};
    while (command_stream_next(&stream) &&
           (stream.role != ROLE_LEAVE || stream.bytes[0] != network_id)) {
        uint8_t command[UINT8_MAX];
        memcpy(command, stream.bytes, stream.size);
        if (stream.role == ROLE_CHAT)
            command[0] = network_id;
        replay_parts_add_command(parts, stream.frame, command, stream.size);
    }
    section_close(&section);
    source_clear(&source);
    return replay_parts_pack(parts);
}
