/* One game: the files of it that were handed in, and their replays. */
#pragma once

#include "ledger/views.h"
#include "store/replay_files.h"

#define REPLAY_FILE_AT(files, index) (&g_array_index(files, struct replay_file, index))

struct game {
    struct store *store;
    GArray *files;      /* of struct arrival, oldest first */
    GPtrArray *replays; /* one for each distinct file, once game_read() has run */
    GPtrArray *hashes;  /* of those files */
    GPtrArray *owned;   /* the replays that were read here and not lent */
};
typedef struct game Game;

struct game *game_find(struct store *store, const char *game_key);
void game_free(struct game *game);
G_DEFINE_AUTOPTR_CLEANUP_FUNC(Game, game_free)

/* Reads the stored copies that are not read yet. Returns whether it has any. */
bool game_read(struct game *game, const struct setup *setup);
/* Adds a copy that the caller has read and goes on owning, unless it has that file. */
void game_lend(struct game *game, const char *sha256, struct replay *replay);
/* NULL if that file is not among the copies. */
struct replay *game_copy(const struct game *game, const char *sha256);

/* The oldest such file, or NULL. */
const struct replay_file *game_replay_file(const struct game *game, enum outcome outcome);
const struct replay_file *game_same_file(const struct game *game, const char *sha256);
/* A file by which the GM rejected or voided the game, unless it has counted since. */
const struct replay_file *game_ruled_out(const struct game *game);

/* Needs a copy. `about` is the file that remedies name; `battle` is as for match_game(). */
struct match *game_match(const struct game *game, const struct state *state,
                         const struct replay_file *about, const struct battle *battle);
/* The sides of the game that counted for a battle. */
struct side_hints hints_of_battle(struct store *store, const char *battle);

/* "r7" or "7". */
bool find_replay_file(struct store *store, const char *typed, struct replay_file *file,
                      GError **error);
bool find_battle(struct store *store, const struct state *state, const char *typed,
                 struct battle_record *battle, GError **error);
