/* Which open battle a game settles, and for whom; or what stands in the way. */
#pragma once

#include "game/state.h"
#include "referee/verdict.h"

/* One game, as handed in. */
struct filing {
    const GPtrArray *copies;     /* of struct replay, one or more */
    int64_t replay;              /* its arrival's number, for the commands that would mend it */
    int64_t arrived_at;          /* of its first copy: "the future" is measured from here */
    bool uploaded[FACTIONS_MAX]; /* factions that sent a copy through their own link */
};

struct check {
    const char *code; /* "map", "names", "date", "seats", "race", "length", "winner"... */
    bool passed;
    char *text;
};

struct match {
    enum outcome outcome; /* counted, held or rejected */
    const char *reason;   /* a code; empty when counted */
    char *text;           /* for the players: the cause, then their next step */
    char *remedy;         /* for the GM: the exact command that would mend it; may be empty */
    char battle[BATTLE_ID_BYTES]; /* the one it fits or nearly fits; may be empty */
    bool holds_up;                /* held "for" that open battle: map, one commander and date fit */
    /* The COMMAND_RESULT that would settle it. Its faction is the winner if counted, else the
     * likely one or NONE; its seats and players are as far as they are known. */
    struct command result;
    /* For one-click remedies; empty when there is nothing to teach. */
    char missing_name[NAME_BYTES];  /* a commander who is not in the game... */
    char stranger_name[NAME_BYTES]; /* ...and the one player who could be that commander */
    char map_to_pin[NAME_BYTES];
    struct verdict *verdict;
    GArray *checks; /* of struct check */
};
typedef struct match Match;

/* Against every open battle, or only against `battle` when the GM names one. */
struct match *match_game(const struct state *state, const struct filing *filing,
                         const struct battle *battle);
void match_free(struct match *match);
G_DEFINE_AUTOPTR_CLEANUP_FUNC(Match, match_free)
