/* Names in the share, which must be legal on Windows whatever a player typed. */
#pragma once

#include "game/records.h"

/* Any bytes as one part of a path, of at most 100 bytes. */
char *name_safe(const char *bytes);

/* Where a file that was handed in is kept, and its receipt, for its present outcome. */
char *name_of_replay(const struct replay_file *file);
char *name_of_receipt(const struct replay_file *file);
/* The one for all the unrelated files of its folder or zip. */
char *name_of_shared_receipt(const struct replay_file *file);

/* Whether it is a temporary name, or something that systems and sync tools leave about. */
bool name_is_ignored(const char *name);
