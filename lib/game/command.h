/* What somebody asks for. The journal keeps each command, so that `amend` can run it again. */
#pragma once

#include "game/setup.h"

enum command_kind {
    /* A faction's orders; all have `faction`. */
    COMMAND_MOVE, /* from, territory */
    COMMAND_ARMY,
    COMMAND_GARRISON,  /* territory */
    COMMAND_SPACEPORT, /* from, territory */
    COMMAND_XELNAGA,   /* from, territory */
    COMMAND_SHIELD,    /* territory */
    COMMAND_SHIELD_AUTO,
    COMMAND_SHIELD_OFF,
    COMMAND_REBUILD,
    COMMAND_ALLY,  /* name */
    COMMAND_ARENA, /* name: the map as typed */
    COMMAND_STAKE, /* credits */
    COMMAND_FOLLOW,
    COMMAND_PASS,
    COMMAND_CONCEDE, /* battle */
    COMMAND_CONTEST, /* battle, text */
    COMMAND_DONE,

    /* The calendar. */
    COMMAND_ADVANCE, /* closes the phase; whether it is time is the caller's question */
    COMMAND_EXTEND,  /* until */
    COMMAND_PAUSE,
    COMMAND_RESUME,

    /* Results. `seats` is the line-up that played, or all zeros for the present one. */
    COMMAND_RESULT,  /* battle, faction: the winner; seats, cause; replay and players if any */
    COMMAND_FORFEIT, /* battle, faction: the loser */
    COMMAND_DISPUTE, /* battle, replay, text: a copy contradicts a counted result */
    COMMAND_UPHOLD,  /* battle */

    /* The GM's hand. */
    COMMAND_ADJUST,    /* faction, credits */
    COMMAND_PLACE,     /* faction, territory, unit_kind */
    COMMAND_REMOVE,    /* faction, territory, unit_kind */
    COMMAND_GIVE,      /* territory, faction or NONE */
    COMMAND_COMMANDER, /* faction, name */
    COMMAND_ALIAS,     /* name: one that is known; text: the other */
    COMMAND_PIN,       /* name: the map's; text: the SHA-256 */
    COMMAND_UNALIAS,   /* text: the other name */
    COMMAND_UNPIN,     /* text: the SHA-256 */
    COMMAND_CONFIGURE, /* text: a summary; its entry carries the new setup */

    /* Bookkeeping: the campaign writes their events itself, and no rule decides them. */
    COMMAND_BEGIN,
    COMMAND_UNREADABLE, /* faction, text: a posted line that is no order */
    COMMAND_NOTE,       /* posts read, replays judged */
    COMMAND_MEND,       /* an amend, void, rewind or undo */
};

/* Why credits moved, a unit came, moved or went, land changed hands, or a battle ended. */
enum cause {
    CAUSE_NONE,
    CAUSE_START,
    CAUSE_MARCH,
    CAUSE_ARMY,
    CAUSE_GARRISON,
    CAUSE_SPACEPORT,
    CAUSE_XELNAGA,
    CAUSE_SHIELD,
    CAUSE_REBUILD,
    CAUSE_INCOME,
    CAUSE_STAKE,
    CAUSE_REFUND,
    CAUSE_PRIZE,
    CAUSE_BATTLE,   /* a replay that counted by itself; and the losses and land of any result */
    CAUSE_ACCEPTED, /* a replay that the GM accepted */
    CAUSE_FORFEIT,
    CAUSE_AMENDED,
    CAUSE_ELIMINATION,
    CAUSE_GM,
    CAUSE_LAST_TURN,
    CAUSE_VOIDED,
    CAUSE_REWOUND,
    CAUSE_UNDONE,
};

enum unit_kind {
    UNIT_ARMY,
    UNIT_GARRISON
};

/* Somebody who fought in a counted game. */
struct player {
    char name[NAME_BYTES]; /* the roster's spelling for a commander or deputy */
    int32_t slot;
    int32_t faction; /* NONE if the replay does not tell */
    enum race race;
    bool guest;
};

struct command {
    enum command_kind kind;
    int32_t faction;
    int32_t from;
    int32_t territory;
    enum unit_kind unit_kind;
    enum cause cause;
    int32_t credits;
    int64_t until;
    int64_t post;   /* the forum post that gave the order, or 0 */
    int64_t replay; /* an arrival's number, or 0 */
    char battle[BATTLE_ID_BYTES];
    char name[NAME_BYTES];
    char text[TEXT_BYTES];
    char typed[2 * NAME_BYTES]; /* an order as it was written */
    int32_t seats[FACTIONS_MAX];
    int32_t player_count;
    struct player players[SLOTS_MAX];
};

/* A command with its other fields empty. */
#define COMMAND(...)                                                                               \
    ((struct command){.faction = NONE, .from = NONE, .territory = NONE, .kind = __VA_ARGS__})

bool command_is_order(enum command_kind kind);
/* An alias or a pin, given or taken back. It needs no reason. */
bool command_teaches(enum command_kind kind);
