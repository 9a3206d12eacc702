#include "rules/rule.h"

const struct rule RULE_NONE = {NULL, NULL};

const struct rule *const RULES[] = {
#define ROW(kind, code, name, ...) [kind] = &(name),
#include "game/command_table.h"
};
