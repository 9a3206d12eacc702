/* What somebody asks for. The journal keeps each command, so that `amend` can run it again. */
#pragma once

#include "game/setup.h"
#include "message/message.h"

enum command_kind {
#define ROW(kind, ...) kind,
#include "game/command_table.h"
};

/* Why credits moved, a unit came, moved or went, land changed hands, or a battle ended. */
#define CAUSES(ROW)                                                                                \
    ROW(CAUSE_NONE, "none")                                                                        \
    ROW(CAUSE_START, "start")                                                                      \
    ROW(CAUSE_MARCH, "march")                                                                      \
    ROW(CAUSE_ARMY, "army")                                                                        \
    ROW(CAUSE_GARRISON, "garrison")                                                                \
    ROW(CAUSE_SPACEPORT, "spaceport")                                                              \
    ROW(CAUSE_XELNAGA, "xelnaga")                                                                  \
    ROW(CAUSE_SHIELD, "shield")                                                                    \
    ROW(CAUSE_REBUILD, "rebuild")                                                                  \
    ROW(CAUSE_INCOME, "income")                                                                    \
    ROW(CAUSE_STAKE, "stake")                                                                      \
    ROW(CAUSE_REFUND, "refund")                                                                    \
    ROW(CAUSE_PRIZE, "prize")                                                                      \
    /* A replay that counted by itself; and the losses and land of any result. */                  \
    ROW(CAUSE_BATTLE, "battle")                                                                    \
    ROW(CAUSE_ACCEPTED, "accepted") /* a replay that the GM accepted */                            \
    ROW(CAUSE_FORFEIT, "forfeit")                                                                  \
    ROW(CAUSE_AMENDED, "amended")                                                                  \
    ROW(CAUSE_ELIMINATION, "elimination")                                                          \
    ROW(CAUSE_GM, "gm")                                                                            \
    ROW(CAUSE_LAST_TURN, "last_turn")                                                              \
    ROW(CAUSE_CANCELLED, "cancelled")                                                              \
    ROW(CAUSE_RESIGNED, "resigned")                                                                \
    ROW(CAUSE_RETIRED, "retired")                                                                  \
    ROW(CAUSE_JOINED, "joined")                                                                    \
    ROW(CAUSE_STRUCK, "struck")                                                                    \
    ROW(CAUSE_VOIDED, "voided")                                                                    \
    ROW(CAUSE_REWOUND, "rewound")                                                                  \
    ROW(CAUSE_UNDONE, "undone")

#define CAUSE_NAME(name, code) name,
enum cause {
    CAUSES(CAUSE_NAME)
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
    /* A `cancel` may name an order, whose operands are then in the other members. */
    bool names_order;
    enum command_kind order;
    int32_t credits;
    int64_t until;
    int64_t post;   /* the forum post that gave the order, or 0 */
    bool dated;     /* it counts from when that post was written, and so can be late */
    int64_t replay; /* a replay file's number, or 0 */
    char battle[BATTLE_ID_BYTES];
    char name[NAME_BYTES];
    char text[TEXT_BYTES];
    struct message message;
    char typed[2 * NAME_BYTES]; /* an order as it was written */
    int32_t seats[FACTIONS_MAX];
    int32_t player_count;
    struct player players[SLOTS_MAX];
};

/* A command with its other fields empty. */
#define COMMAND(...)                                                                               \
    ((struct command){.faction = NONE, .from = NONE, .territory = NONE, .kind = __VA_ARGS__})

enum command_trait {
    TRAIT_ORDER = 1 << 0,         /* a faction gives it, in words */
    TRAIT_LISTED = 1 << 1,        /* rules_legal_orders() finds every way to give it */
    TRAIT_PURCHASE = 1 << 2,      /* it has a price, and waits if it comes during the moves */
    TRAIT_RISING_PRICE = 1 << 3,  /* by `xelnaga_step` with each use */
    TRAIT_ANY_DISTANCE = 1 << 4,  /* its route needs no border */
    TRAIT_ARENA = 1 << 5,         /* of no use in a campaign that has no arena */
    TRAIT_FACTION = 1 << 6,       /* a ruling that must name a faction, as every order does */
    TRAIT_NO_REASON = 1 << 7,     /* a ruling that the GM need not explain */
    TRAIT_AFTER_THE_WAR = 1 << 8, /* allowed once the campaign is over, or the faction out */
    TRAIT_BOOKKEEPING = 1 << 9,   /* the ledger writes its events, and no rule decides it */
};

/* What follows an order's word, and the members of struct command that hold it. */
enum operands {
    TAKES_NOTHING,
    TAKES_ROUTE,             /* from, territory */
    TAKES_TERRITORY,         /* territory */
    TAKES_PLAYER,            /* name */
    TAKES_MAP,               /* name */
    TAKES_CREDITS,           /* credits */
    TAKES_BATTLE,            /* battle */
    TAKES_BATTLE_AND_REASON, /* battle, text */
    TAKES_ORDER,             /* or nothing: names_order, order, and that order's operands */
};

/* A row of command_table.h. */
struct command_type {
    unsigned traits;
    enum operands operands;
    /* Of an order. Its words go by language, then other spellings: both languages are read in every
     * campaign. The other two are for _(). */
    const char *words[4];
    const char *label; /* moves and purchases have one */
    const char *effect;
    /* Of a purchase. */
    size_t price; /* where its setting lies in struct rules */
    enum cause cause;
    enum bonus bonus;
    const char *citation; /* its row in docs/rules.md */
};

extern const struct command_type COMMAND_TYPES[];
extern const size_t COMMAND_KINDS;

bool command_has(enum command_kind kind, enum command_trait trait);
/* An order's word in the present language. */
const char *command_word(enum command_kind kind);
/* How to write an order, as in "garrison TERRITORY". The caller's to free. */
char *command_usage(enum command_kind kind);
/* 0 for what is no purchase. */
int32_t command_price(const struct rules *rules, enum command_kind kind, int32_t earlier_uses);
/* The territory on which an order takes effect, or NONE. An army appears on the capital. */
int32_t command_place(const struct setup *setup, const struct command *command);
/* A `cancel` that names `order`; and the order that such a command names. */
struct command command_cancelling(const struct command *order);
struct command command_named_by(const struct command *cancel);
/* Whether it names a territory or a player. */
bool command_has_target(const struct command *command);
