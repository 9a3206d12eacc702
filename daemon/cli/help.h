/* --help, from the tables of commands and flags. */
#pragma once

#include "verbs.h"

void help_show_program(struct screen *screen);
void help_show_verb(struct screen *screen, const struct verb *verb);
/* "bwledger reject REPLAY --reason TEXT". */
char *help_synopsis(const struct verb *verb);
