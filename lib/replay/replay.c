#include "replay/replay.h"

#include <nettle/base16.h>
#include <string.h>

#include "replay/field_text.h"
#include "replay/header.h"
#include "replay/refusal.h"
#include "replay/scenario.h"

enum {
    OPENING_BYTES = 16,
    MAGIC_AT = 12,
    TAG_BYTES = 4,
    CLIENT_VERSION_AT = 6,
    CLIENT_VERSION_BYTES = 16,
    FIRST_CLIENT_TO_LEAVE = 11,
};

/* The section that holds the magic word, checksum included, never varies. */
static const char OLD_OPENING[] = "\xa7\x7e\x7e\x2b\x01\0\0\0\x04\0\0\0reRS";
static const char NEW_OPENING[] = "\xc2\x19\xc2\x93\x01\0\0\0\x04\0\0\0seRS";

static const struct tagged_section {
    char tag[TAG_BYTES + 1];
    uint32_t size; /* decoded; 0 for plain bytes with no checksum */
} TAGGED_SECTIONS[] = {{"SKIN", 5600}, {"LMTS", 28}, {"BFIX", 8},
                       {"CCLR", 192},  {"GCFG", 25}, {"Sbat", 0}};

static bool next_is(const struct reader *reader, const char *expected, size_t size)
{
    const size_t present = MIN(size, reader_left(reader));
    return present == 0 || memcmp(reader->bytes + reader->offset, expected, present) == 0;
}

static void read_opening(struct source *source, struct replay *replay)
{
    struct reader *reader = &source->reader;
    if (reader->size > REPLAY_BYTES_MAX)
        source_fail(source, REPLAY_TOO_LARGE);
    const bool is_new = next_is(reader, NEW_OPENING, OPENING_BYTES);
    const bool is_known = is_new || next_is(reader, OLD_OPENING, OPENING_BYTES);
    const uint8_t *opening = reader_take(reader, OPENING_BYTES);
    if (opening == NULL) {
        source_fail(source, is_known ? REPLAY_TRUNCATED : REPLAY_NOT_A_REPLAY);
    } else if (!is_known) {
        const bool has_magic = memcmp(opening + MAGIC_AT + 1, "eRS", 3) == 0;
        const enum replay_error fault =
            opening[MAGIC_AT] == 'q' ? REPLAY_UNSUPPORTED : REPLAY_CORRUPT;
        source_fail(source, has_magic ? fault : REPLAY_NOT_A_REPLAY);
    } else if (is_new) {
        replay->format = REPLAY_1_21;
        reader_u32(reader); /* where the tagged sections begin, which the walk finds anyway */
    }
}

static uint32_t read_size(struct source *source)
{
    uint8_t size[4] = {0};
    section_read(source, sizeof size, size);
    return le32(size);
}

static void finish_digest(struct sha256_ctx *digest, char hex[REPLAY_HEX_BYTES])
{
    uint8_t sum[SHA256_DIGEST_SIZE];
    sha256_digest(digest, sizeof sum, sum);
    base16_encode_update(hex, sizeof sum, sum);
}

/* Both large sections are measured before either is decoded, so that a file that is cut or
 * oversized costs next to nothing. */
static void read_commands_and_map(struct source *source, const struct senders *senders,
                                  struct replay *replay)
{
    struct section commands;
    struct section map;
    replay->commands_size = read_size(source);
    replay->commands_offset = source->reader.offset;
    section_open(&commands, source, replay->commands_size);
    section_open(&map, source, read_size(source));

    commands_read(&commands, senders, replay);
    section_close(&commands);

    struct sha256_ctx digest;
    sha256_init(&digest);
    map.digest = &digest;
    replay->map_slots = scenario_slots(&map);
    section_close(&map);
    finish_digest(&digest, replay->map_sha256);
}

static const struct tagged_section *next_tag(const struct reader *reader)
{
    for (size_t i = 0; i < G_N_ELEMENTS(TAGGED_SECTIONS); i++) {
        if (next_is(reader, TAGGED_SECTIONS[i].tag, TAG_BYTES))
            return &TAGGED_SECTIONS[i];
    }
    return NULL;
}

/* A version that cannot be read is taken for a recent one, whose files get less trust. */
static bool leaves_by_itself(const uint8_t *sbat, uint32_t size)
{
    char version[CLIENT_VERSION_BYTES + 1] = {0};
    if (size >= CLIENT_VERSION_AT + CLIENT_VERSION_BYTES)
        memcpy(version, sbat + CLIENT_VERSION_AT, CLIENT_VERSION_BYTES);
    return !g_ascii_isdigit(version[0]) ||
           g_ascii_strtoull(version, NULL, 10) >= FIRST_CLIENT_TO_LEAVE;
}

/* They show whether the file is whole. Bytes that are no known section and run past the end are
 * somebody's addition, such as a mail boundary. Returns whether leaves are automatic. */
static bool read_tagged_sections(struct source *source)
{
    struct reader *reader = &source->reader;
    bool automatic_leaves = false;
    while (!source->failed && !reader->overrun && reader_left(reader) > 0) {
        const struct tagged_section *known = next_tag(reader);
        reader_take(reader, TAG_BYTES);
        const uint32_t size = reader_u32(reader);
        const uint8_t *content = reader_take(reader, size);
        if (known != NULL && content == NULL) {
            source_fail(source, REPLAY_TRUNCATED);
        } else if (known != NULL && strcmp(known->tag, "Sbat") == 0) {
            automatic_leaves = leaves_by_itself(content, size);
        } else if (known != NULL) {
            const struct reader rest = *reader;
            *reader = (struct reader){.bytes = content, .size = size};
            section_read(source, known->size, NULL);
            *reader = rest;
            if (source->failed && source->fault == REPLAY_TRUNCATED)
                source->fault = REPLAY_CORRUPT;
        }
    }
    return automatic_leaves;
}

bool replay_is_tail(GBytes *bytes, bool *whole)
{
    struct source source = {0};
    source.reader.bytes = g_bytes_get_data(bytes, &source.reader.size);
    while (reader_left(&source.reader) > 0 && next_is(&source.reader, "", 1))
        reader_take(&source.reader, 1);
    if (reader_left(&source.reader) == 0 || next_tag(&source.reader) == NULL)
        return false;
    read_tagged_sections(&source);
    *whole = !source.failed && !source.reader.overrun;
    return *whole || source.fault == REPLAY_TRUNCATED;
}

static void read_file(struct source *source, const char *legacy_encoding, struct replay *replay)
{
    uint8_t header[HEADER_BYTES] = {0};
    uint8_t names[NAMES_BYTES] = {0};
    struct senders senders;
    read_opening(source, replay);
    section_read(source, sizeof header, header);
    header_read(header, replay, &senders);
    read_commands_and_map(source, &senders, replay);
    if (replay->format == REPLAY_LEGACY && source->met_zlib)
        replay->format = REPLAY_1_18;
    if (replay->format != REPLAY_LEGACY) {
        section_read(source, sizeof names, names);
        replay->automatic_leaves = read_tagged_sections(source);
    }
    if (source->failed)
        return;
    /* Those clients may write 0 on all chat, whoever saved the file. */
    if (replay->automatic_leaves && senders.player[0] != REPLAY_NOBODY &&
        replay->players[senders.player[0]].slot == replay->saver)
        replay->saver = REPLAY_NOBODY;

    const char *encoding = replay->format == REPLAY_LEGACY ? legacy_encoding : "UTF-8";
    header_read_text(header, names, encoding, replay);
    for (guint i = 0; i < replay->chat->len; i++) {
        struct replay_chat *line = &g_array_index(replay->chat, struct replay_chat, i);
        field_text(line->text, sizeof line->text, line->text, sizeof line->text, encoding);
    }
    struct sha256_ctx digest;
    sha256_init(&digest);
    header_digest(header, &digest);
    sha256_update(&digest, sizeof replay->map_sha256, (const uint8_t *)replay->map_sha256);
    finish_digest(&digest, replay->game_key);
}

struct replay *replay_parse_alone(GBytes *bytes, const char *legacy_encoding, GError **error)
{
    g_autoptr(Replay) replay = g_new0(struct replay, 1);
    replay->bytes = g_bytes_ref(bytes);
    replay->saver = REPLAY_NOBODY;
    replay->unreadable_at = REPLAY_NEVER;
    replay->chat = g_array_new(FALSE, FALSE, sizeof(struct replay_chat));
    replay->alliances = g_array_new(FALSE, FALSE, sizeof(struct replay_alliance));
    replay->comparisons = g_array_new(FALSE, FALSE, sizeof(struct replay_comparison));
    struct source source = {0};
    source.reader.bytes = g_bytes_get_data(bytes, &source.reader.size);
    read_file(&source, legacy_encoding, replay);
    source_clear(&source);
    if (source.failed) {
        refusal_set(error, source.fault, bytes);
        return NULL;
    }
    return g_steal_pointer(&replay);
}

struct replay *replay_parse(GBytes *bytes, const char *legacy_encoding, GError **error)
{
    struct replay *replay = replay_parse_alone(bytes, legacy_encoding, error);
    if (replay == NULL)
        return NULL;
    struct sha256_ctx digest;
    sha256_init(&digest);
    sha256_update(&digest, g_bytes_get_size(bytes), g_bytes_get_data(bytes, NULL));
    finish_digest(&digest, replay->sha256);
    return replay;
}

void replay_free(struct replay *replay)
{
    if (replay == NULL)
        return;
    g_array_unref(replay->chat);
    g_array_unref(replay->alliances);
    g_array_unref(replay->comparisons);
    g_bytes_unref(replay->bytes);
    g_free(replay);
}

const struct replay_player *replay_player(const struct replay *replay, int32_t slot)
{
    for (int32_t i = 0; i < replay->player_count; i++) {
        if (replay->players[i].slot == slot)
            return &replay->players[i];
    }
    return NULL;
}

int64_t replay_seconds(const struct replay *replay, int64_t frame)
{
    return frame * replay->frame_ms / 1000;
}

struct replay_clock replay_clock(const struct replay *replay, int64_t frame)
{
    const int seconds = (int)replay_seconds(replay, frame);
    struct replay_clock clock;
    if (seconds >= 3600)
        g_snprintf(clock.text, sizeof clock.text, "%d:%02d:%02d", seconds / 3600, seconds / 60 % 60,
                   seconds % 60);
    else
        g_snprintf(clock.text, sizeof clock.text, "%d:%02d", seconds / 60, seconds % 60);
    return clock;
}

const char *replay_format_code(enum replay_format format)
{
    static const char *const codes[] = {"legacy", "1.18", "1.21"};
    return codes[format];
}

const char *replay_race_code(uint8_t race)
{
    static const char *const codes[] = {"zerg", "terran", "protoss"};
    return race < G_N_ELEMENTS(codes) ? codes[race] : "unknown";
}
