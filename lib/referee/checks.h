/* Recording the checks of a match. */
#pragma once

#include "referee/trial.h"

/* What a failed check leads to. */
struct failure {
    enum reason reason;
    struct message cause;
    struct message next_step; /* the players'; with none, the GM will decide */
    struct remedy remedy;     /* the GM's; with none, `accept` */
    bool rejects;             /* else the game is held */
};

/* Counted, until a check fails. */
struct match *match_new(int64_t replay);
void check_pass(struct match *match, const char *code, struct message message);
void check_fail(struct match *match, const char *code, const struct failure *failure);
#define CHECK_FAIL(match, code, ...)                                                               \
    check_fail(match, code, &(struct failure){.reason = __VA_ARGS__})

const char *trial_faction_name(const struct trial *trial, int32_t faction);

/* check_players.c. The first also places a missing commander's likely side in the seating. */
bool check_names(struct trial *trial);
void check_seats(const struct trial *trial);
void check_races(const struct trial *trial);
/* check_result.c. Returns the winner, or the likely one, or NONE. */
int32_t check_result(const struct trial *trial);
