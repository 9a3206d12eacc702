/* What a command did or, in a dry run, would do. */
#pragma once

#include <jansson.h>

#include "ledger/views.h"
#include "text/screen.h"

void effects_show(struct screen *screen, const struct effects *effects);
json_t *effects_json(const struct effects *effects, bool dry_run);

/* What an amend or a rewind changed, a sentence each; empty for any other command. */
GPtrArray *effects_differences(const struct effects *effects);
const char *effects_answer_word(enum answer_kind kind);
