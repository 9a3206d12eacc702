#include "replay/explode.h"

#include <glib.h>
#include <string.h>

enum {
    LITERAL_BITS = 13, /* the longest code of each kind */
    LENGTH_BITS = 7,
    DISTANCE_BITS = 8,
    TOKEN_BITS_MAX = 30, /* flag, length, its extra bits, distance, its low bits */
    END_LENGTH = 519,
    STRIDE = 16,
};

/* Code lengths by symbol, a hex digit each. */
static const char LITERAL_LENGTHS[] =
    "bcccccccc87cc7ccccccccccccdccccc4a8caca87789767876777787788cb79b"
    "c676657886b967667b66679899b8b9c8c566656665b756556a55558788abbccc"
    "ddddddddddddddddddddddddddddddddddddddddddddddddcccccccccccccccc"
    "ccccccccccccccccccccccccccccccccdcdddcdddcddddcdddcccddddddddddd";
static const char LENGTH_LENGTHS[] = "2333444555566677";
static const char DISTANCE_LENGTHS[] =
    "2445555666666666666666777777777777777777777777778888888888888888";

static const uint16_t LENGTH_BASE[] = {3, 2, 4, 5, 6, 7, 8, 9, 10, 12, 16, 24, 40, 72, 136, 264};
static const uint8_t LENGTH_EXTRA[] = {0, 0, 0, 0, 0, 0, 0, 0, 1, 2, 3, 4, 5, 6, 7, 8};

struct code {
    uint8_t symbol;
    uint8_t bits;
};

/* Each is indexed by the next bits of the input, so a symbol costs one look-up. */
struct tables {
    struct code literals[1 << LITERAL_BITS];
    struct code lengths[1 << LENGTH_BITS];
    struct code distances[1 << DISTANCE_BITS];
};

/* The codes are Deflate's canonical ones with every bit inverted. */
static void fill_table(struct code *table, unsigned table_bits, const char *lengths)
{
    unsigned code = 0;
    for (unsigned bits = 1; bits <= table_bits; bits++, code <<= 1) {
        for (unsigned symbol = 0; lengths[symbol] != '\0'; symbol++) {
            if (g_ascii_xdigit_value(lengths[symbol]) != (int)bits)
                continue;
            unsigned arriving = 0;
            for (unsigned i = 0; i < bits; i++)
                arriving |= (~code >> (bits - 1 - i) & 1U) << i;
            for (unsigned i = arriving; i < 1U << table_bits; i += 1U << bits)
                table[i] = (struct code){(uint8_t)symbol, (uint8_t)bits};
            code++;
        }
    }
}

static void *fill_tables(void *empty)
{
    struct tables *tables = empty;
    fill_table(tables->literals, LITERAL_BITS, LITERAL_LENGTHS);
    fill_table(tables->lengths, LENGTH_BITS, LENGTH_LENGTHS);
    fill_table(tables->distances, DISTANCE_BITS, DISTANCE_LENGTHS);
    return tables;
}

struct bits {
    const uint8_t *next;
    const uint8_t *end;
    uint64_t window;
    int count; /* below zero once more was taken than the input holds */
};

static inline void refill(struct bits *bits)
{
    if (bits->end - bits->next >= (ptrdiff_t)sizeof(uint64_t)) {
        uint64_t word;
        memcpy(&word, bits->next, sizeof word);
        bits->window |= GUINT64_FROM_LE(word) << bits->count;
        bits->next += (63 - bits->count) >> 3;
        bits->count |= 56;
        return;
    }
    for (; bits->count < TOKEN_BITS_MAX && bits->next < bits->end; bits->count += 8)
        bits->window |= (uint64_t)*bits->next++ << bits->count;
}

static inline unsigned take(struct bits *bits, unsigned count)
{
    const unsigned value = (unsigned)bits->window & ((1U << count) - 1);
    bits->window >>= count;
    bits->count -= (int)count;
    return value;
}

static inline uint8_t decode(struct bits *bits, const struct code *table, unsigned table_bits)
{
    const struct code code = table[bits->window & ((1U << table_bits) - 1)];
    take(bits, code.bits);
    return code.symbol;
}

/* May write up to a stride past the match, where `room` allows: later output covers it. */
static inline void copy_match(uint8_t *to, size_t distance, size_t length, size_t room)
{
    const uint8_t *from = to - distance;
    if (distance >= STRIDE && length + STRIDE <= room) {
        for (size_t i = 0; i < length; i += STRIDE)
            memcpy(to + i, from + i, STRIDE);
    } else if (distance == 1) {
        memset(to, *from, length);
    } else {
        for (size_t i = 0; i < length; i++)
            to[i] = from[i];
    }
}

bool explode(const uint8_t *packed, size_t packed_size, uint8_t *out, size_t size)
{
    static struct tables storage;
    static GOnce once = G_ONCE_INIT;
    const struct tables *tables = g_once(&once, fill_tables, &storage);

    if (packed_size < 2 || packed[0] > 1 || packed[1] < 4 || packed[1] > 6)
        return false;
    const bool coded_literals = packed[0] == 1;
    const unsigned window_bits = packed[1];
    struct bits bits = {.next = packed + 2, .end = packed + packed_size};
    size_t done = 0;
    while (bits.count >= 0) {
        refill(&bits);
        if (take(&bits, 1) == 0) {
            if (done == size)
                return false;
            out[done++] = coded_literals ? decode(&bits, tables->literals, LITERAL_BITS)
                                         : (uint8_t)take(&bits, 8);
            continue;
        }
        const uint8_t symbol = decode(&bits, tables->lengths, LENGTH_BITS);
        const size_t length = LENGTH_BASE[symbol] + take(&bits, LENGTH_EXTRA[symbol]);
        if (length == END_LENGTH)
            return bits.count >= 0 && done == size;
        const unsigned low_bits = length == 2 ? 2 : window_bits;
        const size_t high = decode(&bits, tables->distances, DISTANCE_BITS);
        const size_t distance = (high << low_bits) + take(&bits, low_bits) + 1;
        if (distance > done || length > size - done)
            return false;
        copy_match(out + done, distance, length, size - done);
        done += length;
    }
    return false;
}
