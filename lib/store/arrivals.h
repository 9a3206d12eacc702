/* Files handed in, and their bytes. Lists are of struct arrival, oldest first. */
#pragma once

#include "store/store.h"

/* Takes its time, file, size, hashes and uploader, and sets its id. */
void arrivals_add(struct store *store, struct arrival *arrival);
/* Does nothing if they are there already. */
void arrivals_keep_bytes(struct store *store, const char *sha256, GBytes *bytes);

GArray *arrivals_of_game(struct store *store, const char *game_key);
GArray *arrivals_for_battle(struct store *store, const char *battle);
GArray *arrivals_held(struct store *store);
GArray *arrivals_rejected(struct store *store);
