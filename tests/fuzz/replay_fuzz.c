/* The replay reader and the referee. Checksums are mended first, or no mutation would get past
 * them. */
#include <string.h>

#include "fuzz.h"
#include "referee/verdict.h"
#include "support/replay_parts.h"

enum {
    OPENING_BYTES = 16,
    MAGIC_AT = 12,
    /* Keeps a run short; the reader's own limit has a unit test. */
    MENDED_BYTES_MAX = 1024 * 1024
};

/* Returns the section's first four bytes, which for some is the size of the next. */
static uint32_t mend_section(struct source *source, uint8_t *file, uint32_t size)
{
    if (source->failed || size == 0 || size > MENDED_BYTES_MAX)
        return 0;
    uint8_t *checksum = file + source->reader.offset;
    struct section section;
    section_open(&section, source, size);
    const uint8_t *head = section_view(&section, 0, sizeof(uint32_t));
    const uint32_t value = head != NULL ? le32(head) : 0;
    if (section_view(&section, size - 1, 1) != NULL) {
        section.expected_checksum = ~section.crc;
        put_le32(checksum, section.expected_checksum);
    }
    section_close(&section);
    return value;
}

static GBytes *mended(const uint8_t *data, size_t size)
{
    uint8_t *file = g_memdup2(data, size);
    struct source source = {.reader = {.bytes = file, .size = size}};
    if (reader_take(&source.reader, OPENING_BYTES) != NULL) {
        if (file[MAGIC_AT] == 's')
            reader_u32(&source.reader);
        mend_section(&source, file, HEADER_BYTES);
        mend_section(&source, file, mend_section(&source, file, sizeof(uint32_t)));
        mend_section(&source, file, mend_section(&source, file, sizeof(uint32_t)));
        mend_section(&source, file, NAMES_BYTES);
    }
    source_clear(&source);
    return g_bytes_new_take(file, size);
}

static struct verdict *judge(const struct replay *one, const struct replay *other,
                             const struct side_hints *hints)
{
    g_autoptr(GPtrArray) copies = g_ptr_array_new();
    g_ptr_array_add(copies, (gpointer)one);
    if (other != NULL)
        g_ptr_array_add(copies, (gpointer)other);
    struct verdict *verdict = verdict_judge(copies, hints);
    g_assert((verdict->winners == 0) == (verdict->grade == GRADE_UNKNOWN));
    g_assert((verdict->winners & verdict->watchers) == 0);
    g_assert(verdict->awaited_copies == 0 || verdict->grade != GRADE_CLEAR);
    for (guint i = 0; i < verdict->evidence->len; i++) {
        g_autofree char *words =
            message_words(&g_array_index(verdict->evidence, struct evidence, i).message);
        assert_printable(words);
    }
    return verdict;
}

/* With the copy that a player who left would have saved, in either order of arrival. */
static void judge_with_copy(const struct replay *replay, int32_t slot)
{
    g_autoptr(GBytes) bytes = replay_cut_at_leave(replay, slot);
    g_autoptr(Replay) copy = replay_parse(bytes, REPLAY_DEFAULT_ENCODING, NULL);
    if (copy == NULL)
        return;
    g_autoptr(Verdict) one_way = judge(replay, copy, NULL);
    g_autoptr(Verdict) other_way = judge(copy, replay, NULL);
    g_assert(one_way->grade == other_way->grade && one_way->winners == other_way->winners);
}

int LLVMFuzzerTestOneInput(const uint8_t *data, size_t size)
{
    g_autoptr(GBytes) bytes = mended(data, size);
    g_autoptr(GError) error = NULL;
    g_autoptr(Replay) replay = replay_parse(bytes, size % 2 ? "CP949" : "CP1252", &error);
    if (replay == NULL) {
        assert_printable(error->message);
        return 0;
    }
    assert_printable(replay->map_title);
    for (guint i = 0; i < replay->chat->len; i++)
        assert_printable(g_array_index(replay->chat, struct replay_chat, i).text);
    struct side_hints hints = {.seats_computers = true};
    for (int32_t slot = 0; slot < REPLAY_SLOTS; slot++)
        hints.camp[slot] = (int32_t)(replay->start_time >> 2 * slot & 3) - 1;
    verdict_free(judge(replay, NULL, NULL));
    verdict_free(judge(replay, NULL, &hints));
    int32_t leaver = REPLAY_NOBODY;
    for (int32_t i = 0; i < replay->player_count; i++) {
        assert_printable(replay->players[i].name);
        if (replay->players[i].left_at != REPLAY_NEVER)
            leaver = replay->players[i].slot;
    }
    if (leaver != REPLAY_NOBODY)
        judge_with_copy(replay, leaver);
    return 0;
}
