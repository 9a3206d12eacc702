/* One run of the program: what was asked, and what it has to print. */
#pragma once

#include <jansson.h>

#include "ledger/campaign.h"
#include "text/screen.h"

enum flag {
    FLAG_FOLDER,
    FLAG_JSON,
    FLAG_DRY_RUN,
    FLAG_HELP,
    FLAG_VERSION,
    /* Those above go with every command. */
    FLAG_EXAMPLE,
    FLAG_THREAD,
    FLAG_ENCODING,
    FLAG_FROM,
    FLAG_UNTIL,
    FLAG_DISMISS,
    FLAG_TURN,
    FLAG_PHASE,
    FLAG_IF_DUE,
    FLAG_FORCE,
    FLAG_BATTLE,
    FLAG_WINNER,
    FLAG_LOSER,
    FLAG_CREDITS,
    FLAG_NEUTRAL,
    FLAG_TO_TURN,
    FLAG_UNDO,
    FLAG_REASON,
    FLAG_FORMAT,
    FLAG_CSV,
    FLAG_ALL,
    FLAG_REVOKE,
    FLAGS,
    FLAGS_GLOBAL = FLAG_EXAMPLE
};

struct call {
    const struct verb *verb;
    const char *flags[FLAGS]; /* NULL if absent, "" for one that takes no value */
    const char **operands;    /* ends with NULL */
    int operand_count;
    const char *folder;
    struct request request;
    struct campaign *campaign;
    struct screen screen; /* on its way to standard output */
    bool wrote;           /* the share is behind the ledger */
    enum status status;   /* for a command that ends badly and has itself said why */
};

/* A flag's value as a number in this range, or as one of these codes. `value` is left alone if the
 * flag is absent. */
bool call_number(const struct call *call, enum flag flag, int32_t least, int32_t most,
                 int32_t *value, GError **error);
bool call_choice(const struct call *call, enum flag flag, const char *const *codes, int32_t *value,
                 GError **error);
/* The operands from this one on, as one text. */
char *call_words(const struct call *call, int first);

bool call_wants_json(const struct call *call);
/* Takes `value`. */
void call_print_json(struct call *call, json_t *value);
/* With --json prints `value`, else the sentence. Takes `value`. */
void call_answer(struct call *call, json_t *value, const char *format, ...) G_GNUC_PRINTF(3, 4);
/* Prints what a use case returned, and takes it. False if that was NULL. */
bool call_report(struct call *call, struct effects *effects);
void call_flush(struct call *call);

bool wants_colour(int descriptor);
/* On standard error. */
void complain(enum tone tone, const char *format, ...) G_GNUC_PRINTF(2, 3);
