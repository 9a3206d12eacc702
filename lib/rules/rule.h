/* The rule of each command, as game/command_table.h names them. */
#pragma once

#include "rules/draft.h"

/* Refuses before it emits anything. Emits nothing for what already holds. */
typedef bool rule_fn(struct draft *draft, const struct command *command, GError **error);

#define ROW(kind, code, rule, ...) rule_fn rule;
#include "game/command_table.h"

extern rule_fn *const RULES[];
