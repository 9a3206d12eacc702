/* One replay for scripts. Threads may call these at once. `file` may be any bytes. */
#pragma once

#include <jansson.h>

#include "referee/verdict.h"

json_t *inspect_json(const char *file, const struct replay *replay, const struct verdict *verdict);
json_t *inspect_error_json(const char *file, const GError *error);
json_t *inspect_chat_json(const struct replay *replay, unsigned last_lines);
