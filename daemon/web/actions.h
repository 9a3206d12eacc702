/* The forms that change the campaign. Each hands its fields to one use case. */
#pragma once

#include "exchange.h"

struct action {
    const char *path;
    struct effects *(*run)(struct exchange *exchange, const struct request *request,
                           GError **error);
    /* The heading and button of its preview; NULL if it acts at once. */
    const char *title;
    const char *confirm;
};

/* Or NULL. */
const struct action *action_at(const char *path);
