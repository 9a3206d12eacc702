/* What all purchases share: the phase, the bonus, the price, and the wait for purchases to open. */
#pragma once

#include "rules/rule.h"

/* Stands in front of a purchase's own rule, in whichever phase it is ordered. */
extern const struct rule RULE_PURCHASE;

/* That the faction has the bonus and the credits. */
bool purchase_check_means(const struct state *state, int32_t faction, enum command_kind kind,
                          GError **error);
/* Carries out a purchase that was ordered earlier, or tells the faction why it cannot be. */
void purchase_try(struct draft *draft, const struct command *command, const char *typed);
void purchases_run_queue(struct draft *draft);
