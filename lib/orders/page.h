/* A topic page of phpBB or Forumactif, as a browser saves it. */
#pragma once

#include "orders/reading.h"

bool page_read(struct reading *reading, const char *bytes, size_t size, GError **error);
