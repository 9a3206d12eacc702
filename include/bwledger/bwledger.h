/* libbwledger: read a StarCraft: Brood War replay and learn who won.
 *
 * Every object is opaque and never changes once made, so threads may share it. Strings are valid
 * UTF-8 and last as long as the object they came from. A slot is 0 to 7, and a set of slots has bit
 * i set for slot i. Running out of memory aborts the process. */
#ifndef BWLEDGER_BWLEDGER_H
#define BWLEDGER_BWLEDGER_H

#include <stddef.h>
#include <stdint.h>

#ifdef __cplusplus
extern "C" {
#endif
#pragma GCC visibility push(default)

typedef struct bwl_error bwl_error;
typedef struct bwl_replay bwl_replay;
typedef struct bwl_verdict bwl_verdict;

enum bwl_grade {
    BWL_UNKNOWN = 0, /* there are no winners */
    BWL_LIKELY = 1,  /* a suggestion, for a person to check */
    BWL_CLEAR = 2
};

/* The library's, as "1.0.0". */
const char *bwl_version(void);

/* "not_a_replay", "unsupported", "truncated", "corrupt", "too_large" or "unreadable". */
const char *bwl_error_code(const bwl_error *error);
/* The cause and what to do about it, in English. */
const char *bwl_error_text(const bwl_error *error);
void bwl_error_free(bwl_error *error);

/* `encoding` is the code page of text in replays older than 1.18; NULL means "CP1252". On failure
 * these return NULL and, unless `error` is NULL, set it to an error for the caller to free. */
bwl_replay *bwl_replay_open(const char *path, const char *encoding, bwl_error **error);
/* Copies the bytes. */
bwl_replay *bwl_replay_parse(const void *bytes, size_t size, const char *encoding,
                             bwl_error **error);
void bwl_replay_free(bwl_replay *replay);

/* "legacy", "1.18" or "1.21". */
const char *bwl_replay_format(const bwl_replay *replay);
/* Unix seconds, by the host's clock. */
int64_t bwl_replay_start_time(const bwl_replay *replay);
/* A frame is 42 ms at the usual speed. */
uint32_t bwl_replay_frames(const bwl_replay *replay);
int bwl_replay_game_type(const bwl_replay *replay);
const char *bwl_replay_map_title(const bwl_replay *replay);
int bwl_replay_map_slots(const bwl_replay *replay);
const char *bwl_replay_map_sha256(const bwl_replay *replay);
/* The same string for all copies of one game. */
const char *bwl_replay_game_key(const bwl_replay *replay);
/* A slot, or -1 if it is unknown or an observer saved the file. */
int bwl_replay_saver(const bwl_replay *replay);
/* Sets of slots: all who are seated, the computers among them, and those who lost the connection.
 */
unsigned bwl_replay_players(const bwl_replay *replay);
unsigned bwl_replay_computers(const bwl_replay *replay);
unsigned bwl_replay_dropped(const bwl_replay *replay);

/* For a slot with no player, these give NULL or -1. */
const char *bwl_player_name(const bwl_replay *replay, int slot);
/* "zerg", "terran", "protoss" or "unknown". */
const char *bwl_player_race(const bwl_replay *replay, int slot);
/* The frame of the player's leave, or -1 if the file records none. */
int64_t bwl_player_left_at(const bwl_replay *replay, int slot);

/* Judges one or more copies of a game together; their order does not matter. Returns NULL if
 * `count` is 0 or their game keys differ. The verdict may outlive the replays. */
bwl_verdict *bwl_verdict_judge(bwl_replay *const *copies, size_t count);
void bwl_verdict_free(bwl_verdict *verdict);

enum bwl_grade bwl_verdict_grade(const bwl_verdict *verdict);
unsigned bwl_verdict_winners(const bwl_verdict *verdict);
unsigned bwl_verdict_watchers(const bwl_verdict *verdict);
/* The slots of each side in turn, then 0. */
unsigned bwl_verdict_side(const bwl_verdict *verdict, size_t index);
/* Each item of evidence in turn, then NULL. */
const char *bwl_verdict_evidence_code(const bwl_verdict *verdict, size_t index);
const char *bwl_verdict_evidence_text(const bwl_verdict *verdict, size_t index);

#pragma GCC visibility pop
#ifdef __cplusplus
}
#endif
#endif
