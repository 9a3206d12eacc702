#include "replay/commands.h"

#include <string.h>

#include "replay/command_stream.h"

enum {
    LEAVE_DROPPED = 6,
    FIRST_OBSERVER = 128,
    LAST_OBSERVER = 131,
    CHAT_TEXT_BYTES = 80,
    FIRST_BUCKET_SHIFT = 7,
    /* Eight days of play. Some genuine files hold junk far above it in their header. */
    FRAMES_PLAUSIBLE_MAX = 1 << 24,
};

/* Halves the activity chart's resolution until it reaches `frame`. */
static unsigned widen_buckets(struct replay *replay, unsigned shift, uint32_t frame)
{
    for (; frame >> shift >= REPLAY_ACTIVITY_BUCKETS; shift++) {
        for (int32_t p = 0; p < replay->player_count; p++) {
            uint32_t *activity = replay->players[p].activity;
            for (size_t i = 0; i < REPLAY_ACTIVITY_BUCKETS; i++) {
                const bool covered = i < REPLAY_ACTIVITY_BUCKETS / 2;
                activity[i] = covered ? activity[2 * i] + activity[2 * i + 1] : 0;
            }
        }
    }
    return shift;
}

static void keep_last_chat(GArray *chat)
{
    if (chat->len > REPLAY_CHAT_MAX)
        g_array_remove_range(chat, 0, chat->len - REPLAY_CHAT_MAX);
}

/* A chat command bears the network id of whoever saved the file, not the speaker's. */
static void note_chat(struct replay *replay, const struct replay_player *saver, uint32_t frame,
                      const uint8_t *command)
{
    replay->saver = saver != NULL ? saver->slot : REPLAY_NOBODY;
    replay->observer_saved = command[0] >= FIRST_OBSERVER && command[0] <= LAST_OBSERVER;
    const uint8_t *payload = command + COMMAND_HEAD_BYTES;
    const bool seated = replay_player(replay, payload[0]) != NULL;
    struct replay_chat line = {.frame = frame, .sender = seated ? payload[0] : REPLAY_NOBODY};
    memcpy(line.text, payload + 1, CHAT_TEXT_BYTES);
    g_array_append_val(replay->chat, line);
    if (replay->chat->len == 2 * REPLAY_CHAT_MAX)
        keep_last_chat(replay->chat);
}

static void note_alliance(struct replay *replay, int32_t slot, uint32_t frame, uint32_t stances)
{
    struct replay_alliance change = {.frame = frame, .slot = slot};
    for (int32_t other = 0; other < REPLAY_SLOTS; other++) {
        if (other != slot && (stances >> 2 * other & 3) != 0 && replay_player(replay, other))
            change.allies |= (uint8_t)(1 << other);
    }
    struct replay_moment *now = &replay->at_end;
    const bool repeated = (now->declared >> slot & 1) != 0 && now->allies[slot] == change.allies;
    if (!repeated && replay->alliances->len < REPLAY_ALLIANCES_MAX)
        g_array_append_val(replay->alliances, change);
    now->declared |= (uint8_t)(1 << slot);
    now->allies[slot] = change.allies;
}

static void note_rare(struct replay *replay, struct replay_player *player, enum command_role role,
                      uint32_t frame, const uint8_t *command)
{
    const uint8_t *payload = command + COMMAND_HEAD_BYTES;
    if (role == ROLE_CHAT)
        note_chat(replay, player, frame, command);
    else if (role == ROLE_UNDEFINED && replay->unreadable_at == REPLAY_NEVER)
        replay->unreadable_at = frame;
    if (player == NULL)
        return;
    if (role == ROLE_CHEAT && player->cheated_at == REPLAY_NEVER)
        player->cheated_at = frame;
    if (role == ROLE_ALLIANCE && player->left_at == REPLAY_NEVER)
        note_alliance(replay, player->slot, frame, le32(payload));
    if (role == ROLE_LEAVE && player->left_at == REPLAY_NEVER) {
        player->left_at = frame;
        player->on_leaving = replay->at_end;
    }
    /* OpenBW writes two leaves in one frame. */
    if (role == ROLE_LEAVE && player->left_at == frame && payload[0] == LEAVE_DROPPED)
        player->dropped = true;
}

void commands_read(struct section *section, const struct senders *senders, struct replay *replay)
{
    for (size_t slot = 0; slot < REPLAY_SLOTS; slot++)
        replay->at_end.last_action[slot] = REPLAY_NEVER;
    unsigned shift = FIRST_BUCKET_SHIFT;
    uint32_t count = 0;
    uint32_t chat_count = 0;
    struct command_stream stream = {.section = section};
    while (command_stream_next(&stream)) {
        const int16_t index = senders->player[stream.bytes[0]];
        struct replay_player *player = index != REPLAY_NOBODY ? &replay->players[index] : NULL;
        count += stream.role != ROLE_UNDEFINED;
        if (stream.role != ROLE_ACTION && stream.role != ROLE_PRODUCTION) {
            chat_count += stream.role == ROLE_CHAT;
            note_rare(replay, player, stream.role, stream.frame, stream.bytes);
        } else if (player != NULL && player->left_at == REPLAY_NEVER) {
            if (stream.frame >> shift >= REPLAY_ACTIVITY_BUCKETS)
                shift = widen_buckets(replay, shift, stream.frame);
            player->activity[stream.frame >> shift]++;
            player->actions++;
            player->production += stream.role == ROLE_PRODUCTION;
            replay->at_end.last_action[player->slot] = stream.frame;
        }
    }
    keep_last_chat(replay->chat);
    replay->command_count = count;
    replay->shared_command_count = count - chat_count;
    if (replay->frames < stream.frame || replay->frames > FRAMES_PLAUSIBLE_MAX)
        replay->frames = stream.frame;
    replay->bucket_frames = 1U << widen_buckets(replay, shift, replay->frames);
}
