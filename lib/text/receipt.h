/* What players open in Notepad: UTF-8 with a byte order mark, CRLF, and short lines. */
#pragma once

#include "ledger/views.h"

/* `verdict` may be NULL. */
char *receipt_text(const struct setup *setup, const struct replay_file *file,
                   const struct verdict *verdict);
/* The share's README.txt: how to earn a good receipt. */
char *receipt_guide(const struct setup *setup);
