/* A topic page or a thread that is named by its path on this machine. */
#pragma once

#include "orders/thread.h"

/* Reads the file that `file.name` names. A `saved_at` of 0 becomes the file's own date. */
struct thread *thread_read_path(struct thread_file file, GError **error);
