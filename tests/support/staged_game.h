/* A game between named sides, as a generated replay; and a campaign in a temporary folder to hand
 * it to. */
#pragma once

#include "ledger/campaign.h"

struct staged_player {
    char name[NAME_BYTES];
    enum race race;
    int32_t side; /* side 0 wins; NONE watches */
    bool computer;
    bool drops; /* halfway through */
};

struct staged_game {
    struct map map;
    int64_t start_time;
    int32_t length_s;
    bool unfinished; /* nobody speaks or leaves */
    int32_t player_count;
    struct staged_player players[SLOTS_MAX];
};

/* Starts now and has no players yet. */
struct staged_game staged_game_on(const struct campaign *campaign, const struct map *map);
/* The battle's present line-up: each commander, and guests in the other seats. */
struct staged_game staged_game_of(const struct campaign *campaign, const struct battle *battle,
                                  int32_t winner);
/* Moves the campaign's clock on by the game's length, and hands in the winner's copy. */
struct effects *staged_game_hand_in(struct campaign *campaign, const struct staged_game *game,
                                    GError **error);

/* `yaml`, the text of `setup`, with one more faction. A capital that is not on the board is added,
 * next to the first territory that is no capital. */
char *staged_yaml_with_newcomer(const struct setup *setup, const char *yaml, const char *id,
                                const char *commander, const char *capital);
/* Does that to campaign.yaml, and reconfigures. A refusal leaves the file as it was. */
struct effects *staged_newcomer(struct campaign *campaign, const char *id, const char *commander,
                                const char *capital, GError **error);

/* A temporary folder holding this campaign.yaml. */
char *staged_folder_new(const char *yaml);
/* Removes it with all that it holds, and frees its name. */
void staged_folder_free(char *folder);
/* Fails with the first fault that `verify` finds. */
bool staged_folder_verify(const char *folder, GError **error);
