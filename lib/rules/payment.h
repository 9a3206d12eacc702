/* What a purchase takes: its bonus and its price. */
#pragma once

#include "rules/rule.h"

bool purchase_check_bonus(const struct state *state, int32_t faction, enum command_kind kind,
                          GError **error);
/* A purchase's rule calls this after its own checks, and before it emits. */
bool purchase_pay(struct draft *draft, const struct command *command, GError **error);
