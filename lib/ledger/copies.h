/* One game: the files of it that were handed in, and their facts. */
#pragma once

#include "ledger/views.h"
#include "store/replay_files.h"

enum {
    /* Different files of one game: eight players and four observers. Past it, a copy is kept only
     * if it changes the verdict; past twice as many, only if it is the first to disagree. */
    COPIES_MAX = 12
};

struct game {
    struct store *store;
    GArray *files;      /* of struct replay_file, oldest first */
    GPtrArray *replays; /* one for each different file, without its bytes, after game_read() */
};
typedef struct game Game;

struct game *game_find(struct store *store, const char *game_key);
void game_free(struct game *game);
G_DEFINE_AUTOPTR_CLEANUP_FUNC(Game, game_free)

/* Loads the facts of its copies. Returns whether it has any. */
bool game_read(struct game *game, const struct setup *setup);
/* Compares a new copy with the others, and adds its facts. */
void game_add(struct game *game, struct replay *replay);
/* When it takes effect: at its end or, if the host's clock ran ahead, when `file` or an earlier
 * copy was handed in. Needs a copy. */
int64_t game_time(const struct game *game, const struct replay_file *file);
bool game_is_before_void(const struct game *game, const struct replay_file *file,
                         const struct battle_record *battle);
/* NULL if that file is not among the copies. */
struct replay *game_copy(const struct game *game, const char *sha256);

/* The oldest such file, or NULL. */
const struct replay_file *game_file(const struct game *game, enum outcome outcome);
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
