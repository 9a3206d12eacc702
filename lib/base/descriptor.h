/* File descriptors. A call that fails leaves its cause in errno. */
#pragma once

#include <glib.h>

#define AUTO_FD __attribute__((cleanup(fd_release)))
/* Closes it unless it is negative, and keeps errno. */
void fd_release(const int *fd);

/* Reads to the end or to `limit` bytes, whichever comes first. NULL on failure, which includes the
 * -1 of an open() that has just failed. */
GBytes *fd_read(int fd, size_t limit);
