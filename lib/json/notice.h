/* What the `notify:` command is told. */
#pragma once

#include "ledger/announcements.h"

/* One line of JSON, the caller's to free. */
char *notice_json(const struct state *state, const struct announcement *announcement);
