/* A thread as the GM pastes it, with a line like "== #212 Raynor" above each post. */
#pragma once

#include "orders/reading.h"

/* `text` is plain UTF-8, and is overwritten. */
bool paste_read(struct reading *reading, char *text, GError **error);
