/* An action's parameters. A type reads what was typed, words its refusal, and lists its choices. */
#pragma once

#include "ledger/arguments.h"
#include "store/store.h"

/* How a value is given. */
enum input {
    INPUT_TEXT,  /* its choices, if it has any, are only suggestions */
    INPUT_WORDS, /* a text that may come in pieces, which are joined with spaces */
    INPUT_NUMBER,
    INPUT_CHOICE,
    INPUT_SWITCH,
    INPUT_FILE,   /* its bytes, or a path on this machine */
    INPUT_PASTED, /* the bytes of a long text */
};

struct lookup {
    const struct parameter_type *type;
    const char *spelling; /* of the parameter, for refusals */
    struct store *store;
    const struct state *state;
    const struct argument *known; /* for `list`: what the form has been given so far */
};

struct parameter_type {
    enum input input;
    const char *placeholder; /* "FACTION" */
    const char *label;       /* to translate */
    int32_t least, most;
    const char *const *words; /* choices that need no campaign; ends with NULL */

    /* Each is optional. `parse` comes first, and gets no store or state. */
    bool (*parse)(const struct lookup *at, struct argument *argument, GError **error);
    bool (*resolve)(const struct lookup *at, struct argument *argument, GError **error);
    void (*list)(const struct lookup *at, GPtrArray *choices);
};

extern const struct parameter_type TYPE_SWITCH, TYPE_TEXT, TYPE_REASON, TYPE_ORDER, TYPE_THREAD,
    TYPE_THREAD_NAME, TYPE_ENCODING, TYPE_FILE, TYPE_NAME, TYPE_PLAYER, TYPE_FACTION, TYPE_SIDE,
    TYPE_LINK_HOLDER, TYPE_TERRITORY, TYPE_UNIT, TYPE_CREDITS, TYPE_TURN, TYPE_PHASE, TYPE_POST,
    TYPE_ENTRY, TYPE_DELAY, TYPE_MARKUP, TYPE_REPLAY, TYPE_OPEN_BATTLE, TYPE_WON_BATTLE,
    TYPE_REPLAY_OR_BATTLE;

enum parameter_trait {
    PARAMETER_NAMED = 1 << 0,    /* given by its name, as an option is; else by its place */
    PARAMETER_OPTIONAL = 1 << 1, /* it may be left out */
    PARAMETER_REPEATS = 1 << 2,
    PARAMETER_EITHER = 1 << 3, /* exactly one of an action's two such parameters is given */
};

struct parameter {
    const char *name;
    const struct parameter_type *type;
    unsigned traits;
    const char *label; /* these two stand in for the type's, if they are set */
    const char *placeholder;
};

bool parameter_has(const struct parameter *parameter, enum parameter_trait trait);
/* Translated. */
const char *parameter_label(const struct parameter *parameter);
/* A value, then its label, for each choice; within a read of the ledger. The caller's to free. */
GPtrArray *parameter_choices(const struct parameter *parameter, struct store *store,
                             const struct state *state, const struct argument *known);
