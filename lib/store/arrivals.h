/* Files handed in, and their bytes. Lists are of struct arrival, oldest first. */
#pragma once

#include "store/store.h"

/* Rejections that hold for every copy of a game, later ones too. */
#define REASON_BY_GM "rejected_by_gm"
#define REASON_VOIDED "voided"

#define REASON_UNDONE "undone"

/* Takes its time, file, size, hashes and uploader, and sets its id. */
void arrivals_add(struct store *store, struct arrival *arrival);
/* False if they were there already. */
bool arrivals_keep_bytes(struct store *store, const char *sha256, GBytes *bytes);

/* Numbers run from 1 to this. */
int64_t arrivals_count(struct store *store);
GArray *arrivals_of_game(struct store *store, const char *game_key);
/* The last hundred. */
GArray *arrivals_for_battle(struct store *store, const char *battle);
GArray *arrivals_held(struct store *store);
GArray *arrivals_rejected(struct store *store);
