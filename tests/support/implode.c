#include "support/implode.h"

enum {
    WINDOW_BITS = 4, /* as the game writes */
    WINDOW_BYTES = 64 << WINDOW_BITS,
    MATCH_MIN = 3,
    MATCH_MAX = 518,
    HASH_SIZE = 4096,
};

struct output {
    GByteArray *bytes;
    uint32_t pending;
    unsigned count;
};

static void put_number(struct output *out, size_t value, unsigned bits)
{
    out->pending |= (uint32_t)value << out->count;
    for (out->count += bits; out->count >= 8; out->count -= 8, out->pending >>= 8)
        g_byte_array_append(out->bytes, &(uint8_t){(uint8_t)out->pending}, 1);
}

static void put_code(struct output *out, size_t code, unsigned bits)
{
    while (bits-- > 0)
        put_number(out, code >> bits & 1, 1);
}

static void put_length(struct output *out, size_t length)
{
    static const struct {
        uint16_t base;
        uint8_t code, bits, extra;
    } rows[] = {{264, 0, 7, 8}, {136, 1, 7, 7}, {72, 1, 6, 6}, {40, 2, 6, 5}, {24, 3, 6, 4},
                {16, 2, 5, 3},  {12, 3, 5, 2},  {10, 4, 5, 1}, {9, 5, 5, 0},  {8, 3, 4, 0},
                {7, 4, 4, 0},   {6, 5, 4, 0},   {5, 3, 3, 0},  {4, 4, 3, 0},  {3, 3, 2, 0}};
    size_t i = 0;
    while (rows[i].base > length)
        i++;
    put_number(out, 1, 1);
    put_code(out, rows[i].code, rows[i].bits);
    put_number(out, length - rows[i].base, rows[i].extra);
}

static void put_distance(struct output *out, size_t distance)
{
    static const struct {
        uint8_t first, code, bits;
    } rows[] = {{48, 15, 8}, {22, 33, 7}, {7, 31, 6}, {3, 19, 5}, {1, 11, 4}, {0, 3, 2}};
    const size_t high = (distance - 1) >> WINDOW_BITS;
    size_t i = 0;
    while (rows[i].first > high)
        i++;
    put_code(out, rows[i].code - (high - rows[i].first), rows[i].bits);
    put_number(out, (distance - 1) % (1 << WINDOW_BITS), WINDOW_BITS);
}

GByteArray *implode(const uint8_t *bytes, size_t size)
{
    struct output out = {.bytes = g_byte_array_new()};
    put_number(&out, WINDOW_BITS << 8, 16);
    size_t last_seen[HASH_SIZE] = {0};
    for (size_t at = 0; at < size;) {
        size_t distance = 0;
        size_t length = 0;
        if (at + MATCH_MIN <= size) {
            const size_t hash =
                (bytes[at] * 961U + bytes[at + 1] * 31U + bytes[at + 2]) % HASH_SIZE;
            distance = at - last_seen[hash];
            last_seen[hash] = at;
        }
        while (distance > 0 && distance <= WINDOW_BYTES && length < MIN(MATCH_MAX, size - at) &&
               bytes[at + length] == bytes[at + length - distance])
            length++;
        if (length >= MATCH_MIN) {
            put_length(&out, length);
            put_distance(&out, distance);
            at += length;
        } else {
            put_number(&out, (size_t)bytes[at++] << 1, 9);
        }
    }
    put_length(&out, MATCH_MAX + 1);
    put_number(&out, 0, 7);
    return out.bytes;
}
