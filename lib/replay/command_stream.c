#include "replay/command_stream.h"

#include <string.h>

/* clang-format off */
#define ACTION(bytes) {.role = ROLE_ACTION, .size = (bytes)}
#define PRODUCTION(bytes) {.role = ROLE_PRODUCTION, .size = (bytes)}
#define AUTOMATIC(bytes) {.role = ROLE_AUTOMATIC, .size = (bytes)}
#define SELECTION(bytes) {.role = ROLE_ACTION, .size = 1, .item_size = (bytes)}

const struct command_layout COMMAND_LAYOUTS[256] = {
    [0x0E] = {.role = ROLE_ALLIANCE, .size = 4},
    [0x12] = {.role = ROLE_CHEAT, .size = 4},
    [0x57] = {.role = ROLE_LEAVE, .size = 1},
    [0x5C] = {.role = ROLE_CHAT, .size = 81},
    /* Save and load. */
    [0x06] = {.role = ROLE_ACTION, .size = 5, .ends_in_a_nul = true},
    [0x07] = {.role = ROLE_ACTION, .size = 5, .ends_in_a_nul = true},
    /* Select, add and remove units, before and since 1.21. */
    [0x09] = SELECTION(2), [0x0A] = SELECTION(2), [0x0B] = SELECTION(2),
    [0x63] = SELECTION(4), [0x64] = SELECTION(4), [0x65] = SELECTION(4),
    /* Orders to units, hotkeys, vision, pings, pauses. */
    [0x08] = ACTION(0), [0x0D] = ACTION(2), [0x0F] = ACTION(1), [0x10] = ACTION(0),
    [0x11] = ACTION(0), [0x13] = ACTION(2), [0x14] = ACTION(9), [0x15] = ACTION(10),
    [0x18] = ACTION(0), [0x19] = ACTION(0), [0x1A] = ACTION(1), [0x1B] = ACTION(0),
    [0x1C] = ACTION(0), [0x1D] = ACTION(0), [0x1E] = ACTION(1), [0x20] = ACTION(2),
    [0x21] = ACTION(1), [0x22] = ACTION(1), [0x24] = ACTION(0), [0x25] = ACTION(1),
    [0x26] = ACTION(1), [0x27] = ACTION(0), [0x28] = ACTION(1), [0x29] = ACTION(2),
    [0x2A] = ACTION(0), [0x2B] = ACTION(1), [0x2C] = ACTION(1), [0x2D] = ACTION(1),
    [0x2E] = ACTION(0), [0x2F] = ACTION(4), [0x30] = ACTION(1), [0x31] = ACTION(0),
    [0x32] = ACTION(1), [0x33] = ACTION(0), [0x34] = ACTION(0), [0x36] = ACTION(0),
    [0x58] = ACTION(4), [0x5A] = ACTION(0), [0x60] = ACTION(11), [0x61] = ACTION(12),
    [0x62] = ACTION(4),
    /* Build, train, morph a unit, morph a building. */
    [0x0C] = PRODUCTION(7), [0x1F] = PRODUCTION(2), [0x23] = PRODUCTION(2), [0x35] = PRODUCTION(2),
    /* Network, voice, lobby and playback. */
    [0x05] = AUTOMATIC(0), [0x37] = AUTOMATIC(6), [0x38] = AUTOMATIC(0), [0x39] = AUTOMATIC(0),
    [0x3A] = AUTOMATIC(1), [0x3B] = AUTOMATIC(1), [0x3C] = AUTOMATIC(0), [0x3D] = AUTOMATIC(1),
    [0x3E] = AUTOMATIC(5), [0x3F] = AUTOMATIC(7), [0x40] = AUTOMATIC(17), [0x41] = AUTOMATIC(2),
    [0x42] = AUTOMATIC(1), [0x43] = AUTOMATIC(1), [0x44] = AUTOMATIC(2), [0x45] = AUTOMATIC(2),
    [0x48] = AUTOMATIC(12), [0x54] = AUTOMATIC(0), [0x55] = AUTOMATIC(1), [0x56] = AUTOMATIC(9),
    [0x5B] = AUTOMATIC(0), [0x5D] = AUTOMATIC(4), [0x5F] = AUTOMATIC(1), [0x66] = AUTOMATIC(3),
};
/* clang-format on */

/* Chat travels outside the stream that all players share. */
static bool next_shared(struct command_stream *stream)
{
    while (command_stream_next(stream)) {
        if (stream->role != ROLE_CHAT)
            return true;
    }
    return false;
}

static int64_t decode_divergence(const struct replay *one, const struct replay *other)
{
    const struct replay *copies[] = {one, other};
    struct source sources[2] = {0};
    struct section sections[2];
    struct command_stream streams[2] = {{.section = &sections[0]}, {.section = &sections[1]}};
    for (size_t i = 0; i < 2; i++) {
        struct reader *reader = &sources[i].reader;
        reader->bytes = g_bytes_get_data(copies[i]->bytes, &reader->size);
        reader->offset = copies[i]->commands_offset;
        section_open(&sections[i], &sources[i], copies[i]->commands_size);
    }
    int64_t frame = REPLAY_NEVER;
    while (frame == REPLAY_NEVER && next_shared(&streams[0]) && next_shared(&streams[1])) {
        if (streams[0].frame != streams[1].frame || streams[0].size != streams[1].size ||
            memcmp(streams[0].bytes, streams[1].bytes, streams[0].size) != 0)
            frame = MIN(streams[0].frame, streams[1].frame);
    }
    for (size_t i = 0; i < 2; i++) {
        section_close(&sections[i]);
        source_clear(&sources[i]);
    }
    return frame;
}

static const struct replay_comparison *on_record(const struct replay *one,
                                                 const struct replay *other)
{
    for (guint i = 0; i < one->comparisons->len; i++) {
        const struct replay_comparison *found =
            &g_array_index(one->comparisons, struct replay_comparison, i);
        if (strcmp(found->sha256, other->sha256) == 0)
            return found;
    }
    return NULL;
}

int64_t replay_divergence(const struct replay *one, const struct replay *other)
{
    g_assert(one->sha256[0] != '\0' && other->sha256[0] != '\0');
    if (strcmp(one->sha256, other->sha256) == 0)
        return REPLAY_NEVER;
    const struct replay_comparison *found = on_record(one, other);
    if (found == NULL)
        found = on_record(other, one);
    if (found != NULL)
        return found->diverges_at;
    return one->bytes != NULL && other->bytes != NULL ? decode_divergence(one, other) : 0;
}

void replay_compare(struct replay *one, const struct replay *other)
{
    if (on_record(one, other) != NULL)
        return;
    struct replay_comparison comparison = {.diverges_at = replay_divergence(one, other)};
    memcpy(comparison.sha256, other->sha256, sizeof comparison.sha256);
    g_array_append_val(one->comparisons, comparison);
}
