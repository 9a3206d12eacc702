/* The loop: a round for each source, each at its own pace. */
#pragma once

#include <glib.h>
#include <stdbool.h>

/* Until it is asked to stop or, with `once`, for one round. */
/* It fails with no error for a forum that could not be read, since that has been told once. */
bool service_run(const char *folder, bool once, GError **error);
