/* The command line to a call. */
#pragma once

#include "actions/run.h"

/* The options that go with every command. Ends with a NULL name. */
extern const struct parameter GLOBAL_OPTIONS[];

/* Fills the call's action and what it is given, the global options included, as far as it can, even
 * when it fails. The action stays NULL for --version and the general help. */
bool arguments_read(struct call *call, int count, char **words, GError **error);
/* Gives the call the bytes and dates of the files that it names, or else standard input. */
bool arguments_read_threads(struct call *call, GError **error);
