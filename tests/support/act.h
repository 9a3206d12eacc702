/* Gives an action of the table, as the GM, with no share around it. */
#pragma once

#include "actions/run.h"

/* Names and values follow the action in pairs; one whose value is NULL is left out. The request
 * gives the actor and, where the action takes one, the reason. */
#define ACT(campaign, request, error, ...)                                                         \
    act(campaign, request, (const char *const[]){__VA_ARGS__, NULL}, error)
struct effects *act(struct campaign *campaign, const struct request *request,
                    const char *const *words, GError **error);
