/* Files handed in, and their bytes. Lists are of struct arrival, oldest first. */
#pragma once

#include "store/store.h"

/* Rejections that hold for every copy of a game, later ones too. */
#define REASON_BY_GM "rejected_by_gm"
#define REASON_VOIDED "voided"

#define REASON_UNDONE "undone"

/* Takes its time, file, size, hashes and uploader, and sets its id. */
void replay_files_add(struct store *store, struct replay_file *file);
/* False if they were there already. */
bool replay_files_keep_bytes(struct store *store, const char *sha256, GBytes *bytes);

/* Numbers run from 1 to this. */
int64_t replay_files_count(struct store *store);
GArray *replay_files_of_game(struct store *store, const char *game_key);
/* The last hundred. */
GArray *replay_files_for_battle(struct store *store, const char *battle);
GArray *replay_files_held(struct store *store);
GArray *replay_files_rejected(struct store *store);
