/* What an action was given. lib/actions has checked each argument against its parameter's type, and
 * has looked up what it names in the transaction of the step that gets it. */
#pragma once

#include "game/records.h"

struct argument {
    bool given;
    char *name; /* its parameter's */
    char *text; /* as typed; a battle's id; a file's name */
    /* A number, a faction, a territory, or the index of a word in its list; else NONE. */
    int32_t number;
    int64_t time; /* a date is one of these two, and the other is 0; a file's date, if known */
    int64_t span_s;
    GBytes *bytes; /* a file's, unless it is still to be read from `path`, or else from `text` */
    char *path;    /* set by a front end that has itself put the file on disk */
    struct replay_file *replay;
    struct battle_record *battle;
};

/* The first of that name in a list that ends with one that is not given. If there is none, its text
 * is "" and its number NONE. The next of a parameter that repeats is argument(found + 1, name). */
const struct argument *argument(const struct argument *arguments, const char *name);
/* NULL if it was not given. */
const char *argument_text(const struct argument *arguments, const char *name);

/* An array whose data is such a list. */
GArray *arguments_new(void);
/* Copies the texts. `bytes` may be NULL. */
void arguments_add(GArray *arguments, const char *name, const char *text, GBytes *bytes);
#define ARGUMENTS_OF(array) ((struct argument *)(void *)(array)->data)
