/* The rule of each command, as game/command_table.h names them. */
#pragma once

#include "rules/draft.h"

/* A purchase's rule leaves the phase, the bonus and the price to purchases.c. */
struct rule {
    /* Only looks. NULL if the command's traits say all. */
    bool (*check)(const struct state *state, const struct command *command, GError **error);
    /* Emits, once the check has passed. */
    void (*run)(struct draft *draft, const struct command *command);
};

#define ROW(kind, code, name, ...) extern const struct rule name;
#include "game/command_table.h"

/* By kind of command. */
extern const struct rule *const RULES[];
