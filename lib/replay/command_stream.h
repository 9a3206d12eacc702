/* The command section, one command at a time. */
#pragma once

#include "replay/section.h"

enum command_role {
    ROLE_UNDEFINED, /* its length is unknown, so it stands for the rest of its block */
    ROLE_AUTOMATIC, /* sent by the program, not by the player's hand */
    ROLE_ACTION,
    ROLE_PRODUCTION,
    ROLE_ALLIANCE,
    ROLE_CHEAT,
    ROLE_CHAT,
    ROLE_LEAVE,
};

struct command_layout {
    uint8_t role;
    uint8_t size;       /* of the payload's fixed part */
    uint8_t item_size;  /* if the payload opens with a count of items */
    bool ends_in_a_nul; /* if a file name follows */
};
extern const struct command_layout COMMAND_LAYOUTS[256];

enum {
    BLOCK_HEAD_BYTES = 5,  /* frame, length */
    COMMAND_HEAD_BYTES = 2 /* network id, command id */
};

struct command_stream {
    struct section *section;
    uint32_t next_block;
    const uint8_t *block_end;

    /* The present command. */
    uint32_t frame;
    enum command_role role;
    const uint8_t *bytes; /* its head, then its payload */
    size_t size;
};

static inline bool command_stream_next_block(struct command_stream *stream)
{
    struct section *section = stream->section;
    uint32_t size = 0;
    while (size == 0) {
        if (stream->next_block == section->size)
            return false;
        const uint8_t *head = section_view(section, stream->next_block, BLOCK_HEAD_BYTES);
        if (head == NULL || le32(head) < stream->frame) {
            source_fail(section->source, REPLAY_CORRUPT);
            return false;
        }
        stream->frame = le32(head);
        size = head[4];
        stream->next_block += BLOCK_HEAD_BYTES + size;
    }
    stream->bytes = section_view(section, stream->next_block - size, size);
    if (stream->bytes == NULL) {
        source_fail(section->source, REPLAY_CORRUPT);
        return false;
    }
    stream->block_end = stream->bytes + size;
    return true;
}

/* Inline, because a replay has up to a million commands and most take a few instructions. */
static inline bool command_stream_next(struct command_stream *stream)
{
    if (stream->bytes != NULL && stream->bytes + stream->size != stream->block_end)
        stream->bytes += stream->size;
    else if (!command_stream_next_block(stream))
        return false;
    const uint8_t *bytes = stream->bytes;
    const size_t left = (size_t)(stream->block_end - bytes);
    const struct command_layout layout = COMMAND_LAYOUTS[left > 1 ? bytes[1] : 0];
    size_t size = COMMAND_HEAD_BYTES + (size_t)layout.size;
    if (size <= left)
        size += (size_t)layout.item_size * bytes[MIN(COMMAND_HEAD_BYTES, left - 1)];
    while (layout.ends_in_a_nul && size <= left && bytes[size - 1] != '\0')
        size++;
    const bool readable = layout.role != ROLE_UNDEFINED && size <= left;
    stream->role = readable ? layout.role : ROLE_UNDEFINED;
    stream->size = readable ? size : left;
    return true;
}
