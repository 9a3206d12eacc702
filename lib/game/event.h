/* What happened. An event holds its outcome (the amount paid, the unit lost), so applying one
 * needs no rule, and a rule mended later never rewrites an old turn. */
#pragma once

#include "game/command.h"
#include "game/judgment.h"

/* A faction's account is its index. */
enum {
    ACCOUNT_BANK = FACTIONS_MAX,
    ACCOUNT_POT,
    ACCOUNTS
};

enum event_kind {
    EVENT_TURN_OPENED,  /* number */
    EVENT_PHASE_OPENED, /* phase */
    EVENT_PHASE_DONE,   /* faction */
    EVENT_DEADLINE_SET, /* until */
    EVENT_PAUSED,
    EVENT_RESUMED,
    EVENT_CAMPAIGN_ENDED, /* faction, or NONE for a draw; cause: elimination or last_turn */

    EVENT_CREDITS_MOVED,   /* payer, payee, credits (above 0), cause; territory or battle if any */
    EVENT_UNIT_RAISED,     /* unit, unit_kind, faction, territory, cause */
    EVENT_UNIT_MOVED,      /* unit, faction, from, territory, cause */
    EVENT_UNIT_LOST,       /* unit, unit_kind, faction, territory, cause; battle if any */
    EVENT_CONTROL_CHANGED, /* territory, faction or NONE, cause */
    EVENT_CAPITAL_FELL,    /* faction, territory, rival: the captor or NONE */
    EVENT_FACTION_ELIMINATED, /* faction */

    EVENT_ORDER_QUEUED, /* faction, order, from, territory, name: as typed */
    EVENT_QUEUE_EMPTIED,
    EVENT_ORDER_REFUSED,   /* faction, name: as typed; message: why */
    EVENT_BONUS_USED,      /* faction, cause; for the shield: territory, unit, rival */
    EVENT_SHIELD_AUTO_SET, /* faction, flag */
    EVENT_REBUILD_ASKED,   /* faction */
    EVENT_ALLY_NAMED,      /* faction, name */

    EVENT_BATTLE_OPENED,    /* battle, territory (NONE for the arena), name: the map */
    EVENT_BATTLE_WON,       /* battle, territory, faction, seats, cause; replay if any */
    EVENT_BATTLE_CANCELLED, /* battle, territory, cause */
    EVENT_BATTLE_CONCEDED,  /* battle, faction; cause: forfeit if the other sides play on */
    EVENT_SEAT_TAKEN,       /* battle, name, faction, number: the slot; race, flag: a guest */
    EVENT_DISPUTE_OPENED,   /* battle, text; faction if contested, else replay */
    EVENT_DISPUTE_CLOSED,   /* battle */

    EVENT_ARENA_OPENED,     /* battle, faction: who chooses; rival: who stakes */
    EVENT_ARENA_MAP_CHOSEN, /* faction, name, number: the slots */
    EVENT_ARENA_JOINED,     /* faction, credits: the stake */
    EVENT_ARENA_PASSED,     /* faction; cause: forfeit for one that had joined */
    EVENT_ARENA_CLOSED,     /* battle, cause: prize, refund, or none if nobody staked */

    EVENT_SETUP_CHANGED,   /* text: a summary */
    EVENT_COMMANDER_NAMED, /* faction, name; empty gives the post back to campaign.yaml */
    EVENT_ALIAS_TAUGHT,    /* name, text: the other name */
    EVENT_MAP_PINNED,      /* name, digest */
    EVENT_ALIAS_FORGOTTEN, /* name, text: the other name */
    EVENT_MAP_UNPINNED,    /* name, digest */
    EVENT_THREAD_IMPORTED, /* name */
    /* post, name: the thread; faction or NONE, text: the author; digest; flag: the GM skipped it */
    EVENT_POST_READ,
    /* replay, outcome, reason, name: the file; digest, message, remedy, unrelated; battle if any;
     * flag: it holds up that battle */
    EVENT_REPLAY_JUDGED,
    /* cause: amended (battle, faction), voided (battle), rewound (number: the turn) or undone;
     * text: what an amend or a void changes in the present; flag: the battle is open */
    EVENT_HISTORY_MENDED,
    EVENT_DIFFERENCE_TOLD, /* message: one thing that an amend or a void changes in the present */
};

/* Each kind uses the fields named beside it, and `post` when a forum post brought it about. */
struct event {
    enum event_kind kind;
    enum cause cause;
    int32_t faction;
    int32_t rival;
    int32_t from;
    int32_t territory;
    int32_t unit;
    enum unit_kind unit_kind;
    int32_t payer;
    int32_t payee;
    int64_t credits;
    int32_t number;
    enum phase phase;
    enum race race;
    enum command_kind order;
    enum outcome outcome;
    bool flag;
    int64_t until;
    int64_t post;
    int64_t replay;
    int32_t seats[FACTIONS_MAX];
    char battle[BATTLE_ID_BYTES];
    enum reason reason;
    bool unrelated;
    char digest[SHA256_HEX_BYTES];
    char name[2 * NAME_BYTES];
    char text[TEXT_BYTES];
    struct message message;
    struct remedy remedy;
};

/* An event with its other fields empty. */
#define EVENT(...)                                                                                 \
    ((struct event){.faction = NONE,                                                               \
                    .rival = NONE,                                                                 \
                    .from = NONE,                                                                  \
                    .territory = NONE,                                                             \
                    .payer = NONE,                                                                 \
                    .payee = NONE,                                                                 \
                    .kind = __VA_ARGS__})

/* An array of struct event. */
GArray *events_new(void);
#define EVENT_AT(events, index) (&g_array_index(events, struct event, index))
/* The first of that kind, or NULL. */
const struct event *events_find(const GArray *events, enum event_kind kind);
/* Its message in words or, if it has none, its text. The caller's to free. */
char *event_words(const struct event *event);
/* Takes out what the program said, and leaves what it decided. */
void event_forget_words(struct event *event);

/* Which held replays an event of that kind may change the outcome of. */
enum bearing {
    BEARS_ON_NOTHING,
    BEARS_ON_LATER_GAMES, /* those that wait behind an earlier game */
    BEARS_ON_NEW_BATTLE,
    BEARS_ON_ITS_BATTLE, /* the arena, if it names none */
    BEARS_ON_SEATS,      /* on its territory or, with none, wherever its faction has guests */
    BEARS_ON_EVERYTHING,
};
enum bearing event_bearing(enum event_kind kind);
