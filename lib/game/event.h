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
#define ROW(kind, ...) kind,
#include "game/event_table.h"
#undef ROW
};

/* Each kind has the fields that its row lists; the comments say under which name. */
struct event {
    enum event_kind kind;
    enum cause cause;
    int64_t post; /* the forum post that brought it about, or 0 */
    int32_t faction;
    int32_t rival;
    int32_t from;
    int32_t territory;
    int32_t unit; /* HAS_UNIT */
    enum unit_kind unit_kind;
    int32_t payer; /* HAS_ACCOUNTS */
    int32_t payee;
    int64_t credits;
    int32_t turn;
    enum phase phase;
    int64_t until;
    enum command_kind order;
    bool enabled;
    int32_t slots; /* a map's */
    int32_t seats[FACTIONS_MAX];
    int64_t replay;
    char battle[BATTLE_ID_BYTES];
    char digest[SHA256_HEX_BYTES];
    /* HAS_SEAT */
    int32_t slot;
    enum race race;
    bool guest;
    /* HAS_VOID */
    bool reopened;
    int64_t files_so_far;
    /* HAS_AUTHOR */
    bool skipped; /* by the GM */
    /* HAS_JUDGMENT, with `file` */
    enum outcome outcome;
    enum reason reason;
    bool holds_up;
    bool unrelated;
    struct remedy remedy;
    struct message message;
    /* No kind has two of one union. */
    union {
        char name[NAME_BYTES]; /* a person's */
        char map[NAME_BYTES];
        char thread[NAME_BYTES];
        char typed[2 * NAME_BYTES]; /* an order */
        char file[2 * NAME_BYTES];
    };
    union {
        char alias[NAME_BYTES];
        char author[NAME_BYTES];
        char text[TEXT_BYTES]; /* a faction's own words */
    };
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

enum event_field {
    HAS_FACTION = 1 << 0,
    NEEDS_ITS_FACTION = 1 << 1,
    OF_FACTION = HAS_FACTION | NEEDS_ITS_FACTION,
    ONLY_TELLS = 1 << 2, /* no field: the event changes no state */
    HAS_RIVAL = 1 << 3,
    HAS_FROM = 1 << 4,
    HAS_TERRITORY = 1 << 5,
    HAS_UNIT = 1 << 6,
    HAS_ACCOUNTS = 1 << 7,
    HAS_CREDITS = 1 << 8,
    HAS_TURN = 1 << 9,
    HAS_PHASE = 1 << 10,
    HAS_UNTIL = 1 << 11,
    HAS_ORDER = 1 << 12,
    HAS_ENABLED = 1 << 13,
    HAS_SLOTS = 1 << 14,
    HAS_SEATS = 1 << 15,
    HAS_REPLAY = 1 << 16,
    HAS_BATTLE = 1 << 17,
    HAS_DIGEST = 1 << 18,
    HAS_SEAT = 1 << 19,
    HAS_VOID = 1 << 20,
    HAS_JUDGMENT = 1 << 21,
    HAS_MESSAGE = 1 << 22,
    HAS_NAME = 1 << 23,
    HAS_MAP = 1 << 24,
    HAS_THREAD = 1 << 25,
    HAS_TYPED = 1 << 26,
    HAS_ALIAS = 1 << 27,
    HAS_AUTHOR = 1 << 28,
    HAS_TEXT = 1 << 29,
};

/* Which held replays an event may change the outcome of. */
enum bearing {
    BEARS_ON_NOTHING,
    BEARS_ON_LATER_GAMES, /* those that wait behind an earlier game */
    BEARS_ON_NEW_BATTLE,
    BEARS_ON_ITS_BATTLE, /* the arena, if it names none */
    BEARS_ON_SEATS,      /* on its territory or, with none, wherever its faction has guests */
    BEARS_ON_EVERYTHING,
};

struct event_type {
    enum bearing bearing;
    uint32_t fields; /* of enum event_field */
};

/* Indexed by kind. */
extern const struct event_type EVENT_TYPES[];
/* Whether a kind of event can change a state at all. */
bool event_changes_state(enum event_kind kind);

/* An array of struct event. */
GArray *events_new(void);
#define EVENT_AT(events, index) (&g_array_index(events, struct event, index))
/* The first of that kind, or NULL. */
const struct event *events_find(const GArray *events, enum event_kind kind);
/* Its message in words or, if it has none, a faction's own text. The caller's to free. */
char *event_words(const struct event *event);
/* The `cancel` that names what an EVENT_ORDER_CANCELLED took back. */
struct command event_cancel(const struct event *cancelled);
