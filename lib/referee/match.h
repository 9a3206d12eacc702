/* Which battle a game settles, and for whom; or what stands in the way. */
#pragma once

#include "game/records.h"
#include "referee/verdict.h"

/* One game, as handed in. */
struct submission {
    const GPtrArray *copies;     /* of struct replay, one or more */
    int64_t replay;              /* the number of the file that remedies name */
    int64_t arrived_at;          /* of its first copy: "the future" is measured from here */
    bool uploaded[FACTIONS_MAX]; /* factions that sent a copy through their own link */
    /* It came in a folder or a zip, so nothing says that it was meant for a battle. */
    bool in_bulk;
    /* Of struct battle_record, newest first, or NULL: those won this turn, or by a later game. */
    const GArray *settled;
};

struct check {
    const char *code; /* "map", "names", "date", "seats", "race", "length", "winner"... */
    bool passed;
    struct message message;
    struct remedy remedy; /* what would let the game pass it, if anything */
};

struct match {
    struct judgment judgment; /* counted, held or rejected */
    /* The COMMAND_RESULT that would settle it. Its faction is the winner if counted, else the
     * likely one or NONE; its seats and players are as far as they are known. */
    struct command result;
    bool misfit; /* some check failed on the map, the names, the seats or a race */
    struct verdict *verdict;
    GArray *checks; /* of struct check */
};
typedef struct match Match;

/* Against every open battle, or only against `battle` when the GM names one. */
struct match *match_game(const struct state *state, const struct submission *submission,
                         const struct battle *battle);
void match_free(struct match *match);
G_DEFINE_AUTOPTR_CLEANUP_FUNC(Match, match_free)

/* Whether a game that is held for it stays so whoever has won or conceded. */
bool reason_precedes_result(enum reason reason);

/* Whether leaders of two factions played in it. */
bool match_has_rivals(const struct state *state, const struct replay *replay);
/* Whether orders could give it a battle, or an arena, in this turn or a later one. */
bool match_may_come(const struct state *state, const struct replay *replay);

/* Whether the GM could ever want this game, once it has been rejected. */
bool match_is_worth_keeping(const struct state *state, const struct replay *replay, bool in_bulk,
                            int64_t campaign_began_at);
