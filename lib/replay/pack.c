/* A replay's facts as they lie in memory, compressed. */
#include <string.h>
#include <zlib.h>

#include "replay/replay.h"

enum {
    /* Raise it when a fact changes its place or its meaning and no size changes. */
    PACK_REVISION = 1,
    ARRAYS = 3,
    UNPACKED_BYTES_MAX = 16 * 1024 * 1024,
};

struct layout {
    char release[32];
    uint32_t revision;
    uint32_t facts_size;
    uint32_t item_sizes[ARRAYS];
};

static const struct layout LAYOUT = {
    BWL_VERSION,
    PACK_REVISION,
    sizeof(struct replay),
    {sizeof(struct replay_chat), sizeof(struct replay_alliance), sizeof(struct replay_comparison)},
};

/* It stands uncompressed before the facts and the three arrays. */
struct head {
    struct layout layout;
    uint32_t lengths[ARRAYS];
};

GBytes *replay_pack(const struct replay *replay)
{
    const GArray *arrays[ARRAYS] = {replay->chat, replay->alliances, replay->comparisons};
    struct replay facts = *replay;
    facts.chat = facts.alliances = facts.comparisons = NULL;
    facts.bytes = NULL;
    struct head head = {.layout = LAYOUT};
    g_autoptr(GByteArray) plain = g_byte_array_new();
    g_byte_array_append(plain, (const uint8_t *)&facts, sizeof facts);
    for (size_t i = 0; i < ARRAYS; i++) {
        head.lengths[i] = arrays[i]->len;
        g_byte_array_append(plain, (const uint8_t *)arrays[i]->data,
                            arrays[i]->len * LAYOUT.item_sizes[i]);
    }
    uLongf size = compressBound(plain->len);
    uint8_t *packed = g_malloc(sizeof head + size);
    memcpy(packed, &head, sizeof head);
    if (compress2(packed + sizeof head, &size, plain->data, plain->len, Z_BEST_SPEED) != Z_OK)
        g_error("out of memory");
    return g_bytes_new_take(g_realloc(packed, sizeof head + size), sizeof head + size);
}

struct replay *replay_unpack(GBytes *packed)
{
    size_t size = 0;
    const uint8_t *bytes = g_bytes_get_data(packed, &size);
    struct head head;
    if (size < sizeof head || memcmp(bytes, &LAYOUT, sizeof LAYOUT) != 0)
        return NULL;
    memcpy(&head, bytes, sizeof head);
    uint64_t expected = sizeof(struct replay);
    for (size_t i = 0; i < ARRAYS; i++)
        expected += (uint64_t)head.lengths[i] * LAYOUT.item_sizes[i];
    uLongf found = (uLongf)MIN(expected, UNPACKED_BYTES_MAX);
    g_autofree uint8_t *plain = g_malloc(found);
    if (uncompress(plain, &found, bytes + sizeof head, size - sizeof head) != Z_OK ||
        found != expected)
        return NULL;
    struct replay *replay = g_memdup2(plain, sizeof *replay);
    GArray **arrays[ARRAYS] = {&replay->chat, &replay->alliances, &replay->comparisons};
    const uint8_t *next = plain + sizeof *replay;
    for (size_t i = 0; i < ARRAYS; i++) {
        *arrays[i] = g_array_new(FALSE, FALSE, LAYOUT.item_sizes[i]);
        g_array_append_vals(*arrays[i], next, head.lengths[i]);
        next += (size_t)head.lengths[i] * LAYOUT.item_sizes[i];
    }
    return replay;
}
