/* Queries on the current branch. Arrays are oldest first and the caller's to free. A failure
 * sticks to the store and is reported when its transaction ends. */
#pragma once

#include "game/records.h"

struct store;

int32_t history_first_turn(struct store *store);
int64_t history_began_at(struct store *store);
/* The time of the last entry that did more than judge a replay or note a post. */
int64_t history_changed_at(struct store *store);
/* The turn that was open at `time`, or the first one. */
int32_t history_turn_open_at(struct store *store, int64_t time);
/* NULL if that turn has not opened. */
struct state *history_turn_opening(struct store *store, int32_t turn);
/* Ranges of turns include both ends. Entries that only judge a replay or note a post are left
 * out, since a flood of files must not weigh on a turn's report. */
GPtrArray *history_entries(struct store *store, int32_t first_turn, int32_t last_turn);
/* Every entry, those that amends and rewinds left behind too, in the order written. */
GPtrArray *history_entries_of_all_branches(struct store *store);

bool history_battle(struct store *store, const char *id, struct battle_record *battle);
/* Of struct battle_record: those open at some time in these turns. */
GArray *history_battles(struct store *store, int32_t first_turn, int32_t last_turn);
/* The same, newest first: those that had begun by `began_by`, and were won in this turn or by a
 * game that started after `start`. */
GArray *history_battles_won(struct store *store, int32_t turn, int64_t start, int64_t began_by);
/* The entries that name a battle, less those left out above. */
GPtrArray *history_entries_of_battle(struct store *store, const char *id);
/* Of struct seat_record. */
GArray *history_seats(struct store *store, const char *battle);
/* The same, for the commanders who won or lost it by forfeit. */
GArray *history_forfeits(struct store *store, const char *battle);
/* Of struct posting. */
GArray *history_postings(struct store *store, int32_t faction, int32_t first_turn,
                         int32_t last_turn);
/* Of struct standing. */
GArray *history_standings(struct store *store, int32_t first_turn, int32_t last_turn);
/* Of struct player_record, most wins first. Aliases count for the name that they stand for. */
GArray *history_players(struct store *store);
/* Of struct seat_record: the last `count` games and forfeits of one of those. */
GArray *history_games_of(struct store *store, const char *name, int32_t count);

bool history_replay_file(struct store *store, int64_t id, struct replay_file *file);
/* Of struct replay_file: at most `count`, with numbers above `after`. */
GArray *history_replay_files(struct store *store, int64_t after, int32_t count);
/* NULL if its bytes were not kept. */
GBytes *history_replay_file_bytes(struct store *store, int64_t id);

/* A forum post that an import has read; false if none has. */
bool history_post(struct store *store, const char *thread, int64_t number, int32_t *faction,
                  char digest[SHA256_HEX_BYTES]);
/* Another thread in which that faction wrote a post with this number and these orders; or NULL. */
char *history_post_elsewhere(struct store *store, const char *thread, int64_t number,
                             int32_t faction, const char *digest);
/* The turn in which the campaign stood at `time`, as the journal had it before `as_of`. */
int32_t history_turn_at(struct store *store, int64_t time, int64_t as_of);
/* The highest number among those that a faction wrote, or 0. */
int64_t history_last_post(struct store *store, const char *thread);

/* The hash of an entry on any branch; empty if there is none. */
void history_hash(struct store *store, int64_t entry, char hash[SHA256_HEX_BYTES]);

/* What a publisher that had seen the journal up to some entry must draw again. */
struct changes {
    bool everything;    /* a new branch or setup, or nothing seen yet; the rest is then empty */
    bool position;      /* false if replays were judged or posts read, and nothing else */
    int32_t first_turn; /* the oldest turn touched */
    GPtrArray *battles; /* ids */
};

/* The caller frees `battles`. */
struct changes history_changes(struct store *store, int64_t seen_entry);
