/* The command line to a call. */
#pragma once

#include "call.h"

struct flag_row {
    const char *name;
    const char *value; /* its placeholder; NULL if it takes none */
    const char *summary;
};

extern const struct flag_row FLAG_TABLE[FLAGS];

/* Fills the verb, flags and operands as far as it can, even when it fails. The verb stays NULL for
 * --version and the general help. The caller frees `call->operands`. */
bool arguments_read(struct call *call, int count, char **words, GError **error);
