/* A post, as `posts` prints it. */
#pragma once

#include <jansson.h>

#include "orders/thread.h"

json_t *post_json(const struct post *post);
