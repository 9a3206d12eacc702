/* A replay that is named by its path on this machine. */
#pragma once

#include <glib.h>
#include <stdint.h>

/* A regular file's bytes, cut one past REPLAY_BYTES_MAX; `size` gets its whole length. Anything
 * else is left unopened, with REPLAY_UNREADABLE. */
GBytes *read_replay_file(const char *path, int64_t *size, GError **error);
