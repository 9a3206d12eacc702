/* Files handed in, and their bytes. Lists are of struct replay_file, oldest first unless said. */
#pragma once

#include "store/store.h"

/* Sets its id. With a `bundle_name`, it joins the last such bundle if that is minutes old. */
void replay_files_add(struct store *store, struct replay_file *file);
void replay_files_keep_bytes(struct store *store, const char *sha256, GBytes *bytes);
/* Format 1 did not record it. Sets it for every file of this copy's game. */
void replay_files_set_start(struct store *store, int64_t id, int64_t started_at);

/* Numbers run from 1 to this. */
int64_t replay_files_count(struct store *store);
/* Its copies, and any other file of it that is counted, held or ruled on. */
GArray *replay_files_of_game(struct store *store, const char *game_key);
/* Of int64_t: every file of it that has an outcome. */
GArray *replay_files_numbers(struct store *store, const char *game_key);
/* At most forty, less the unrelated ones: the counted and the held first, then the newest. */
GArray *replay_files_for_battle(struct store *store, const char *battle);
/* In the order in which their games began. */
GArray *replay_files_held(struct store *store);
/* The same for those that were held or rejected for want of an open battle, and began at `since` or
 * later.
 */
GArray *replay_files_without_battle(struct store *store, int64_t since);
/* What it takes to tell whether a held file needs judging again. */
struct hold {
    int64_t file;
    char game_key[SHA256_HEX_BYTES];
    enum reason reason;
    char battle[BATTLE_ID_BYTES];
    bool holds_up;
};
/* Of struct hold, in the same order, and far cheaper to read. */
GArray *replay_files_holds(struct store *store);
/* Less those that wait for more files: those that hold up the turn, or those that do not. */
int64_t replay_files_count_held(struct store *store, bool holding_up);
bool replay_files_any_held_for(struct store *store, enum reason reason);
/* A file that is held for this battle, keeps its place and began earlier; or 0. */
int64_t replay_files_held_before(struct store *store, const char *battle, int64_t started_at);
/* Of the unrelated ones, only the last few that came alone. `left_out` gets the others' count. */
GArray *replay_files_rejected(struct store *store, int64_t *left_out);
/* Less the unrelated ones, whose count `left_out` gets. */
GArray *replay_files_of_bundle(struct store *store, int64_t bundle, int64_t *left_out);

/* A game's copies are the files that brought new bytes or a new uploader. Their facts are a cache,
 * so that judging decodes nothing; it holds only for the encoding that it was made with. */
void copies_put(struct store *store, const struct replay_file *file, const char *encoding,
                GBytes *facts);
/* NULL if they are missing, stale or damaged. */
GBytes *copies_facts(struct store *store, int64_t id, const char *encoding);
/* Of int64_t. */
GArray *copies_all(struct store *store);
