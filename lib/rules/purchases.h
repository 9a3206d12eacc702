/* When a purchase is made: at once, or after it has waited for purchases to open. */
#pragma once

#include "rules/rule.h"

/* Stands in front of each purchase's own rule, and sees to the phase and the bonus. */
rule_fn rule_purchase;
/* Carries out a purchase that was ordered earlier, or tells the faction why it cannot be. */
void purchase_try(struct draft *draft, const struct command *command, const char *typed);
void purchases_run_queue(struct draft *draft);
