/* What players open in Notepad: UTF-8 with a byte order mark, CRLF, and short lines. */
#pragma once

#include "report/views.h"

/* `verdict` may be NULL. */
char *receipt_text(const struct setup *setup, const struct arrival *arrival,
                   const struct verdict *verdict);
/* The share's README.txt: how to earn a good receipt. */
char *receipt_guide(const struct setup *setup);
