/* Seeded boards and commands, for playing whole campaigns at random. */
#pragma once

#include "game/state.h"

/* The text of a campaign.yaml with random factions, land and settings. It has a last turn. */
char *war_game_yaml(GRand *dice);

/* Any order at all, most often an illegal one. */
struct command war_game_wild_order(GRand *dice, const struct state *state, int32_t faction);
/* One of `legal`, with a taste for attack so that capitals fall. */
struct command war_game_sound_order(GRand *dice, const struct state *state, const GArray *legal);
/* An adjustment, a unit placed or removed, land given or a faction retired; often illegal. */
struct command war_game_ruling(GRand *dice, const struct state *state);
/* A legal end to the battle: a win for one of its line-ups, or a forfeit. */
struct command war_game_result(GRand *dice, const struct state *state, const struct battle *battle);

struct newcomer {
    char id[ID_BYTES];
    char commander[NAME_BYTES];
    char capital[ID_BYTES];
};
/* One more faction, on new land or on any territory at all. */
struct newcomer war_game_newcomer(GRand *dice, const struct state *state);
