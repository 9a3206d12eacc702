/* Work on open folders, which stay what they are whatever a player renames meanwhile. Calls that
 * fail return -1 or false and leave errno set. */
#pragma once

#include <glib.h>
#include <stdbool.h>

#include "base/descriptor.h"

/* Gives a file or folder that we made the owner, group and rights of `folder`, as far as we may, so
 * that neither root nor a strict umask locks the daemon out. */
void folder_adopt(int folder, int made);

/* Opens a subfolder, never through a link. With `make`, makes it if need be. */
int folder_enter(int folder, const char *name, bool make);
/* Opens a regular file for reading; anything else fails with ENOENT. */
int folder_open_file(int folder, const char *name);
/* Its first `limit` bytes, or fewer if it is shorter. */
GBytes *folder_read_file(int folder, const char *name, size_t limit);
/* How many bytes the file holds after these, or a negative number if it does not begin with them.
 * It is read in pieces, so that a large replay is not in memory twice. */
int64_t folder_compare_file(int folder, const char *name, const void *bytes, size_t size);
/* Replaces a file by a rename. Two calls for one name must not overlap. */
bool folder_write_file(int folder, const char *name, const void *bytes, size_t size);
/* The names in it, without "." and "..". */
GPtrArray *folder_names(int folder);
