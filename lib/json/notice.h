/* What the `notify:` command is told. */
#pragma once

#include "ledger/pending.h"

/* One line of JSON, the caller's to free. */
char *notice_json(const struct setup *setup, const struct notice *notice);
