/* Remedies as commands to paste into a shell. The results are the caller's to free. */
#pragma once

#include "message/refusal.h"

/* "" when there is none. */
char *remedy_command(const struct remedy *remedy);
/* An error's sentence, then the command of each remedy on a line of its own. */
char *error_with_commands(const GError *error);
