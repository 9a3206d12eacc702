#include "replay/scenario.h"

#include <string.h>

enum {
    BLOCK_HEAD_BYTES = 8, /* tag, size */
    OWNERS_BYTES = 12,
    OWNER_COMPUTER = 5,
    OWNER_HUMAN = 6,
    UNIT_BYTES = 36,
    UNIT_TYPE = 8,
    UNIT_OWNER = 16,
    START_LOCATION = 214,
    /* Each jump backwards can make the whole map be decoded again. */
    REVISITED_BYTES_MAX = 32 * 1024 * 1024,
};

static unsigned open_slots(const uint8_t *owners)
{
    unsigned slots = 0;
    for (unsigned i = 0; owners != NULL && i < REPLAY_SLOTS; i++) {
        if (owners[i] == OWNER_COMPUTER || owners[i] == OWNER_HUMAN)
            slots |= 1U << i;
    }
    return slots;
}

static unsigned start_locations(struct section *section, uint32_t offset, uint32_t size)
{
    unsigned slots = 0;
    for (uint32_t i = 0; i < size / UNIT_BYTES; i++) {
        const uint8_t *unit = section_view(section, offset + i * UNIT_BYTES, UNIT_BYTES);
        if (unit == NULL)
            break;
        if (le16(unit + UNIT_TYPE) == START_LOCATION && unit[UNIT_OWNER] < REPLAY_SLOTS)
            slots |= 1U << unit[UNIT_OWNER];
    }
    return slots;
}

/* Map protectors add junk blocks, decoys, and sizes that are negative or run past the end. The
 * game accepts all of those, so none is an error. */
int32_t scenario_slots(struct section *section)
{
    unsigned open = 0;
    unsigned starts = 0;
    int64_t revisited = 0;
    int64_t offset = 0;
    while (offset >= 0 && offset < section->size && revisited <= REVISITED_BYTES_MAX) {
        const uint8_t *head = section_view(section, (uint32_t)offset, BLOCK_HEAD_BYTES);
        if (head == NULL)
            break;
        const uint32_t start = (uint32_t)offset + BLOCK_HEAD_BYTES;
        const int64_t size = MIN((int64_t)(int32_t)le32(head + 4), section->size - start);
        if (size < 0)
            revisited += CHUNK_BYTES - size;
        else if (memcmp(head, "OWNR", 4) == 0 && size >= OWNERS_BYTES)
            open = open_slots(section_view(section, start, OWNERS_BYTES));
        else if (memcmp(head, "UNIT", 4) == 0)
            starts |= start_locations(section, start, (uint32_t)size);
        offset = start + size;
    }
    return __builtin_popcount(open & starts);
}
