/* A .rep file's bytes to its facts. Knows no campaign. */
#pragma once

#include <glib.h>
#include <stdbool.h>
#include <stdint.h>

enum {
    REPLAY_BYTES_MAX = 16 * 1024 * 1024,
    REPLAY_DECODED_BYTES_MAX = 128 * 1024 * 1024,
    REPLAY_SLOTS = 8,
    REPLAY_NOBODY = -1,
    REPLAY_NAME_BYTES = 100,
    REPLAY_HEX_BYTES = 65,
};

#define REPLAY_ERROR (g_quark_from_static_string("bwledger-replay"))
enum replay_error {
    REPLAY_NOT_A_REPLAY,
    REPLAY_UNSUPPORTED,
    REPLAY_TRUNCATED, /* an empty file too: it may be still on its way */
    REPLAY_CORRUPT,
    REPLAY_TOO_LARGE,
    REPLAY_UNREADABLE,
};

enum replay_format {
    REPLAY_LEGACY,
    REPLAY_1_18,
    REPLAY_1_21
};

struct replay_player {
    int32_t slot;
    char name[REPLAY_NAME_BYTES];
    uint8_t race;
    uint8_t team;
    bool computer;
    int64_t left_at; /* a frame, or -1 */
    bool dropped;
};

struct replay_chat {
    uint32_t frame;
    int32_t sender; /* a slot, or REPLAY_NOBODY for an observer */
    char text[244];
};

struct replay {
    enum replay_format format;
    int64_t start_time;
    uint32_t frames;
    uint16_t game_type;
    uint32_t command_count;
    char map_title[REPLAY_NAME_BYTES];
    int32_t map_slots;
    char map_sha256[REPLAY_HEX_BYTES];
    char game_key[REPLAY_HEX_BYTES]; /* equal in all copies of one game */
    int32_t saver;
    int32_t player_count;
    struct replay_player players[REPLAY_SLOTS]; /* in slot order */
    GArray *chat;                               /* of struct replay_chat */
};
typedef struct replay Replay;

/* `legacy_encoding` is the code page of text in files older than 1.18. Errors are in the domain
 * REPLAY_ERROR; their message says what the file is and what to do. */
struct replay *replay_parse(GBytes *bytes, const char *legacy_encoding, GError **error);
void replay_free(struct replay *replay);
G_DEFINE_AUTOPTR_CLEANUP_FUNC(Replay, replay_free)

/* "not_a_replay", and so on. */
const char *replay_error_code(enum replay_error error);
/* The game's clock at a frame. */
int64_t replay_seconds(const struct replay *replay, int64_t frame);
