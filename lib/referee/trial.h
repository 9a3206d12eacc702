/* One game against one battle, check by check. The first check that fails gives the outcome. */
#pragma once

#include "referee/match.h"
#include "referee/seating.h"

#define GM_DECIDES _("The GM will decide whether the game counts.")

struct trial {
    const struct state *state;
    const struct filing *filing;
    const struct cast *cast;
    const struct battle *battle;
    struct seating seating;
    struct match *match;
};

/* What a failed check leads to. Both texts are taken over. */
struct failure {
    enum outcome outcome;
    const char *reason;
    char *cause;
    const char *next_step; /* the players' */
    char *remedy;          /* the GM's; NULL for `accept` */
};

void trial_run(const struct state *state, const struct filing *filing, const struct cast *cast,
               const struct battle *battle, struct match *match);

const char *trial_faction_name(const struct trial *trial, int32_t faction);

/* trial_players.c. The first also places a missing commander's likely side in the seating. */
bool trial_check_names(struct trial *trial);
void trial_check_seats(const struct trial *trial);
void trial_check_races(const struct trial *trial);

/* Record a check, taking over its text. The first failure also sets the outcome. */
void match_pass(struct match *match, const char *code, char *text);
void match_fail(struct match *match, const char *code, struct failure failure);
