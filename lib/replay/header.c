#include "replay/header.h"

#include <string.h>

#include "replay/field_text.h"

enum {
    FRAMES_AT = 0x001,
    SEED_AT = 0x008,
    SPEED_AT = 0x03A,
    GAME_TYPE_AT = 0x03C,
    MAP_TITLE_AT = 0x061,
    MAP_TITLE_BYTES = 32,
    SLOTS_AT = 0x0A1,

    SLOT_BYTES = 36,
    SLOT_NETWORK_ID_AT = 4,
    SLOT_TYPE_AT = 8,
    SLOT_RACE_AT = 9,
    SLOT_TEAM_AT = 10,
    SLOT_NAME_AT = 11,
    SLOT_NAME_BYTES = 25,
    LONG_NAME_BYTES = 96,

    TYPE_COMPUTER = 1,
    TYPE_HUMAN = 2,
};

static const uint8_t *slot_record(const uint8_t *header, int32_t slot)
{
    return header + SLOTS_AT + (size_t)slot * SLOT_BYTES;
}

static bool is_taken(const uint8_t *record)
{
    return record[SLOT_TYPE_AT] == TYPE_COMPUTER || record[SLOT_TYPE_AT] == TYPE_HUMAN;
}

void header_read(const uint8_t header[HEADER_BYTES], struct replay *replay, struct senders *senders)
{
    static const uint8_t frame_ms[] = {167, 111, 83, 67, 56, 48, 42};
    replay->frames = le32(header + FRAMES_AT);
    replay->start_time = le32(header + SEED_AT);
    replay->frame_ms = frame_ms[MIN(header[SPEED_AT], sizeof frame_ms - 1)];
    replay->game_type = le16(header + GAME_TYPE_AT);
    for (size_t id = 0; id < G_N_ELEMENTS(senders->player); id++)
        senders->player[id] = REPLAY_NOBODY;
    for (int32_t slot = 0; slot < REPLAY_SLOTS; slot++) {
        const uint8_t *record = slot_record(header, slot);
        if (!is_taken(record))
            continue;
        const bool computer = record[SLOT_TYPE_AT] == TYPE_COMPUTER;
        if (!computer)
            senders->player[record[SLOT_NETWORK_ID_AT]] = (int16_t)replay->player_count;
        replay->players[replay->player_count++] = (struct replay_player){
            .slot = slot,
            .race = record[SLOT_RACE_AT],
            .team = record[SLOT_TEAM_AT],
            .computer = computer,
            .left_at = REPLAY_NEVER,
            .cheated_at = REPLAY_NEVER,
        };
    }
}

void header_read_text(const uint8_t header[HEADER_BYTES], const uint8_t names[NAMES_BYTES],
                      const char *encoding, struct replay *replay)
{
    field_text(replay->map_title, sizeof replay->map_title, header + MAP_TITLE_AT, MAP_TITLE_BYTES,
               encoding);
    g_strstrip(replay->map_title);
    for (int32_t i = 0; i < replay->player_count; i++) {
        struct replay_player *player = &replay->players[i];
        const uint8_t *long_name = names + (size_t)player->slot * LONG_NAME_BYTES;
        const uint8_t *short_name = slot_record(header, player->slot) + SLOT_NAME_AT;
        if (long_name[0] != '\0')
            field_text(player->name, sizeof player->name, long_name, LONG_NAME_BYTES, encoding);
        else
            field_text(player->name, sizeof player->name, short_name, SLOT_NAME_BYTES, encoding);
    }
}

/* Left out, because they differ between copies: unused records, what follows a name's NUL, and
 * the names of computers, which each client translates. */
void header_digest(const uint8_t header[HEADER_BYTES], struct sha256_ctx *digest)
{
    sha256_update(digest, 4, header + SEED_AT);
    for (int32_t slot = 0; slot < REPLAY_SLOTS; slot++) {
        const uint8_t *record = slot_record(header, slot);
        uint8_t common[SLOT_BYTES] = {0};
        if (is_taken(record))
            memcpy(common + SLOT_TYPE_AT, record + SLOT_TYPE_AT, SLOT_NAME_AT - SLOT_TYPE_AT);
        if (record[SLOT_TYPE_AT] == TYPE_HUMAN) {
            const char *name = (const char *)record + SLOT_NAME_AT;
            common[SLOT_NETWORK_ID_AT] = record[SLOT_NETWORK_ID_AT];
            memcpy(common + SLOT_NAME_AT, name, strnlen(name, SLOT_NAME_BYTES));
        }
        sha256_update(digest, sizeof common, common);
    }
}
