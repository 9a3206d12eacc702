/* The help, from the table of actions. The manual page and the completion are read from it. */
#pragma once

#include "actions/run.h"

void help_describe_program(struct document *document);
void help_describe_action(struct document *document, const struct action *action);
/* "bwledger reject REPLAY... --reason TEXT", and "--reason TEXT". The caller's to free. */
char *help_synopsis(const struct action *action);
char *help_spelling(const struct parameter *parameter);
