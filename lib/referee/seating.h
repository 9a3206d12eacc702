/* The players of a game, seen as the factions of a battle. */
#pragma once

#include "game/board.h"
#include "referee/verdict.h"

/* The game itself, before any battle is thought of. Sets are of slots. */
struct cast {
    const GPtrArray *copies;
    const struct replay *replay; /* the main copy */
    struct verdict *verdict;
    uint8_t humans;                  /* watchers aside */
    uint8_t leaders[FACTIONS_MAX];   /* each faction's commander and deputies among them */
    uint8_t watching[FACTIONS_MAX];  /* those who only watched */
    uint8_t commanders;              /* of all factions, playing */
    uint8_t namesakes;               /* leaders whose name another person in the game has too */
    const char *names[REPLAY_SLOTS]; /* in the roster's spelling, where it has one */
};

void cast_init(struct cast *cast, const struct state *state, const GPtrArray *copies);
void cast_clear(struct cast *cast);

struct seating {
    struct lineup lineup;
    struct verdict *verdict;         /* judged with what the line-up says */
    uint8_t sides[FACTIONS_MAX];     /* the humans who fought for each faction */
    uint8_t computers[FACTIONS_MAX]; /* that fill its seats (S42) */
    uint8_t strays;                  /* on a side that no faction of the line-up leads */
    uint8_t shared; /* on a side that several lead, or namesakes on opposing sides */
};

/* The caller frees the verdict. */
struct seating seating_of(const struct state *state, const struct cast *cast,
                          const struct lineup *lineup);
/* S24: takes the line-up in force when the game started or, near a change, the newest that the
 * game fits. The caller frees the verdict. */
struct seating seating_find(const struct state *state, const struct cast *cast,
                            const struct battle *battle);
struct lineup lineup_at(const struct state *state, const struct battle *battle, int64_t time);
/* The faction that all these slots fought for, or NONE. */
int32_t seating_faction(const struct seating *seating, uint8_t slots);
/* How many of the faction's seats were taken, by humans or computers. */
int32_t seating_taken(const struct seating *seating, int32_t faction);
