/* A .rep file's bytes to its facts. Knows no campaign. Threads may call anything here at once. */
#pragma once

#include <glib.h>
#include <stdbool.h>
#include <stdint.h>

enum {
    REPLAY_BYTES_MAX = 16 * 1024 * 1024,
    REPLAY_DECODED_BYTES_MAX = 128 * 1024 * 1024,
    REPLAY_SLOTS = 8,
    REPLAY_NOBODY = -1,
    REPLAY_NEVER = -1, /* in place of a frame */
    REPLAY_NAME_BYTES = 100,
    REPLAY_HEX_BYTES = 65,
    REPLAY_CHAT_MAX = 1024,     /* the last lines are kept */
    REPLAY_ALLIANCES_MAX = 256, /* the first changes are kept */
    REPLAY_ACTIVITY_BUCKETS = 128,
};

#define REPLAY_DEFAULT_ENCODING "CP1252"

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

/* Those that the referee tells apart; leagues and mods have others. */
enum replay_game_type {
    GAME_MELEE = 2,
    GAME_FREE_FOR_ALL = 3,
    GAME_ONE_ON_ONE = 4,
    GAME_CAPTURE_THE_FLAG = 5,
    GAME_GREED = 6,
    GAME_SLAUGHTER = 7,
    GAME_USE_MAP_SETTINGS = 10,
    GAME_TEAM_MELEE = 11,
    GAME_TEAM_FREE_FOR_ALL = 12,
    GAME_TEAM_CAPTURE_THE_FLAG = 13,
    GAME_TOP_VS_BOTTOM = 15,
};

/* How things stood at one point of the game. Arrays are by slot; sets have bit i for slot i. */
struct replay_moment {
    int64_t last_action[REPLAY_SLOTS]; /* a frame, or REPLAY_NEVER */
    uint8_t declared;                  /* who has sent an alliance command */
    uint8_t allies[REPLAY_SLOTS];      /* whom each of those treats as an ally */
};

struct replay_player {
    int32_t slot;
    char name[REPLAY_NAME_BYTES];
    uint8_t race; /* 0 Zerg, 1 Terran, 2 Protoss */
    uint8_t team;
    bool computer;
    int64_t left_at; /* a frame, or REPLAY_NEVER */
    bool dropped;
    struct replay_moment on_leaving;
    int64_t cheated_at;  /* the first time, or REPLAY_NEVER */
    uint32_t actions;    /* commands given by hand; chat and leaving are not among them */
    uint32_t production; /* of those, the orders to build, train or morph */
    uint32_t activity[REPLAY_ACTIVITY_BUCKETS]; /* actions in each span of `bucket_frames` */
};

struct replay_chat {
    uint32_t frame;
    int32_t sender; /* a slot, or REPLAY_NOBODY for an observer */
    char text[244];
};

/* One-sided: from this frame on, `slot` treats exactly `allies` as allies. */
struct replay_alliance {
    uint32_t frame;
    int32_t slot;
    uint8_t allies;
};

/* What `replay_compare` found. */
struct replay_comparison {
    char sha256[REPLAY_HEX_BYTES]; /* of the other copy */
    int64_t diverges_at;
};

/* All text is valid UTF-8 without control characters. */
struct replay {
    char sha256[REPLAY_HEX_BYTES]; /* of the file */
    enum replay_format format;
    /* ShieldBattery 11 or later saved it. A winner's client then leaves by itself, and writes into
     * its own copy a leave for everybody else. */
    bool automatic_leaves;
    int64_t start_time;
    uint32_t frames;
    uint32_t frame_ms;
    uint16_t game_type;
    uint32_t command_count;
    char map_title[REPLAY_NAME_BYTES];
    int32_t map_slots;
    char map_sha256[REPLAY_HEX_BYTES];
    char game_key[REPLAY_HEX_BYTES]; /* equal in all copies of one game */
    int32_t saver;                   /* a slot; only a game with chat tells */
    bool observer_saved;
    int32_t player_count;
    struct replay_player players[REPLAY_SLOTS]; /* in slot order */
    GArray *chat;                               /* of struct replay_chat */
    GArray *alliances;                          /* of struct replay_alliance */
    struct replay_moment at_end;
    uint32_t bucket_frames; /* the first frames / bucket_frames + 1 buckets cover the game */
    int64_t unreadable_at;  /* the first frame with a command of unknown layout, or REPLAY_NEVER */

    /* For comparing copies. */
    GArray *comparisons; /* of struct replay_comparison */
    GBytes *bytes;       /* NULL once unpacked; the owner may also release it */
    size_t commands_offset;
    uint32_t commands_size;
    uint32_t shared_command_count; /* chat aside, which differs from copy to copy */
};
typedef struct replay Replay;

/* `legacy_encoding` is the code page of text in files older than 1.18. Errors are in the domain
 * REPLAY_ERROR; their message says what the file is and what to do. Keeps a reference to `bytes`.
 * Of a longer file, the first REPLAY_BYTES_MAX + 1 bytes are enough to get the right error. */
struct replay *replay_parse(GBytes *bytes, const char *legacy_encoding, GError **error);
/* A little faster: it leaves `sha256` empty, so the replay must never meet another copy. */
struct replay *replay_parse_alone(GBytes *bytes, const char *legacy_encoding, GError **error);
void replay_free(struct replay *replay);
G_DEFINE_AUTOPTR_CLEANUP_FUNC(Replay, replay_free)

/* Whether these bytes are tagged sections alone, after any zeros: what a writer leaves if its file
 * is taken between two of them and it carries on. `whole` tells whether they verify. */
bool replay_is_tail(GBytes *bytes, bool *whole);

/* Whether this system can convert from that code page. */
bool replay_encoding_is_known(const char *encoding);

/* The first frame at which two copies of a game record different commands, chat aside, or
 * REPLAY_NEVER if one only goes on for longer. It decodes them unless either has the answer on
 * record. With neither record nor bytes, nothing shows that they agree, and the answer is 0. */
int64_t replay_divergence(const struct replay *one, const struct replay *other);
/* Puts that answer on record in `one`. Both need their bytes, unless it is on record already. */
void replay_compare(struct replay *one, const struct replay *other);

/* The facts and the comparisons, without the file: a few kB, for a cache. */
GBytes *replay_pack(const struct replay *replay);
/* NULL unless this very release packed it. The content is trusted. */
struct replay *replay_unpack(GBytes *packed);

/* NULL for an empty slot. */
const struct replay_player *replay_player(const struct replay *replay, int32_t slot);
/* The game's clock at a frame. */
int64_t replay_seconds(const struct replay *replay, int64_t frame);
/* The same as "12:05" or "1:02:05". */
struct replay_clock {
    char text[24];
};
struct replay_clock replay_clock(const struct replay *replay, int64_t frame);

/* "not_a_replay", "legacy", "zerg", and so on. */
const char *replay_error_code(enum replay_error error);
const char *replay_format_code(enum replay_format format);
const char *replay_race_code(uint8_t race);
