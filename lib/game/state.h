/* The campaign at one moment: the fold of its events. Only state_apply() changes one. */
#pragma once

#include "game/event.h"

struct unit {
    int32_t id;
    enum unit_kind kind;
    int32_t faction;
    int32_t territory;
    bool fresh;        /* bought or rebuilt this turn */
    bool marched;      /* has made this turn's move */
    int32_t came_from; /* where its last move of this turn began; NONE after the shield */
    /* On contested land: 0 for those who were there when the battle was first ready to play,
     * then a higher number for each reinforcement. */
    int32_t wave;
    int64_t arrived_at;
};

struct land {
    int32_t owner;         /* while contested, whoever held it last */
    int32_t opening_owner; /* as the turn opened */
    int32_t battles_won;   /* of those that began here this turn; numbers the next one's id */
};

struct queued_order {
    enum command_kind kind;
    int32_t faction;
    int32_t from;
    int32_t territory;
    int64_t post;
    int64_t written_at; /* of a dated post; else 0 */
    char typed[2 * NAME_BYTES];
};

struct recent_order {
    enum command_kind kind;
    int32_t from;
    int32_t territory;
    char name[NAME_BYTES]; /* an ally's */
    bool followed;         /* by another faction's order */
    /* Of a move. */
    int32_t unit;
    int32_t earlier_owner;
    bool met_enemy;
};

enum arena_part {
    ARENA_UNDECIDED,
    ARENA_IN,
    ARENA_OUT,
    ARENA_FORFEITED /* out, with its stake still in the pot */
};

struct faction_state {
    bool alive;
    bool waiting;      /* not alive yet: it joins when a turn opens */
    bool left;         /* no longer alive, and not by conquest */
    bool resigning;    /* it leaves when the turn ends */
    bool capital_fell; /* it dies when the turn ends */
    int32_t captor;
    bool done;
    bool wants_rebuild;
    bool shield_auto;
    int32_t shielded; /* the territory of this turn's shield, or NONE */
    int32_t repelled; /* the unit that may not return there */
    int32_t xelnaga_uses;
    enum arena_part arena;
    int32_t arena_wave; /* as a unit's: 0 for the first two who staked */
    int64_t staked_at;
    char commander[NAME_BYTES]; /* the GM's replacement, or empty */
    int32_t ally_count;         /* forgotten when a turn opens with no battle for the faction */
    char allies[ALLIES_MAX][NAME_BYTES];
    int32_t recent_count;
    struct recent_order recent[RECENT_ORDERS_MAX]; /* of this turn, oldest first */
};

struct battle {
    char id[BATTLE_ID_BYTES];
    int32_t territory; /* NONE for the arena */
    int32_t turn;
    int64_t began_at;
    bool ready; /* a game can count: the battles have opened since it began, or it is the arena */
    int64_t conceded_at[FACTIONS_MAX]; /* or 0 */
};

/* A battle settled this turn, which its sides may still contest. */
struct result {
    char id[BATTLE_ID_BYTES];
    int32_t territory;
    struct map map;
    int32_t winner;
    int32_t seats[FACTIONS_MAX];
    bool contested[FACTIONS_MAX];
};

struct arena {
    bool open;
    char id[BATTLE_ID_BYTES];
    int32_t chooser;
    int32_t poorest;
    struct map map; /* no slots until it is chosen */
    int64_t stake;  /* 0 until it is set */
};

struct pin {
    char map[NAME_BYTES];
    char sha256[SHA256_HEX_BYTES];
};

struct state {
    const struct setup *setup;
    struct rules rules;
    int32_t turn;
    enum phase phase;
    int32_t winner;
    int64_t turn_opened_at;
    int64_t phase_opened_at;
    int64_t due_to_open;    /* if the phase opened late: when it should have; else 0 */
    int64_t extended_until; /* this phase's deadline, when the GM set one; else 0 */
    int64_t imported_at;    /* the last import, or 0 */
    bool paused;
    bool rewound; /* some of these turns may have been played before */
    int64_t rewound_at;
    int64_t credits[ACCOUNTS];
    struct faction_state factions[FACTIONS_MAX];
    struct arena arena;
    int32_t rotation; /* the faction whose turn it is to choose the next arena's map */
    int32_t last_unit_id;
    struct land lands[TERRITORIES_MAX];
    /* From here on, only lists: state_copy() takes each up to its count. */
    int32_t unit_count;
    struct unit units[UNITS_MAX]; /* in the order they came to where they stand */
    int32_t battle_count;
    struct battle battles[BATTLES_MAX];
    int32_t result_count;
    struct result results[BATTLES_MAX];
    int32_t dispute_count;
    char disputes[BATTLES_MAX][BATTLE_ID_BYTES];
    int32_t queued_count;
    struct queued_order queued[FACTIONS_MAX * QUEUED_MAX];
    int32_t alias_count;
    struct alias aliases[ALIASES_MAX];
    int32_t pin_count;
    struct pin pins[PINS_MAX];
};
typedef struct state State;

/* For a list and its count, as a state holds them. */
#define REMOVE_AT(items, count, index)                                                             \
    memmove(&(items)[index], &(items)[(index) + 1], (size_t)(--(count) - (index)) * sizeof *(items))

/* Before the first event: every faction alive, and nothing on the board. */
struct state *state_new(const struct setup *setup);
struct state *state_copy(const struct state *state);
void state_free(struct state *state);
G_DEFINE_AUTOPTR_CLEANUP_FUNC(State, state_free)
void state_set_setup(struct state *state, const struct setup *setup);

/* Fails on an event that this state cannot have produced, which means a damaged journal. */
bool state_apply(struct state *state, const struct event *event, int64_t time, GError **error);
/* What must hold between any two commands. */
bool state_check(const struct state *state, GError **error);
