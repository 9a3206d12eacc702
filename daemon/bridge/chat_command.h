/* The "!" lines that are no orders: questions, and the GM's rulings. */
#pragma once

#include "reply.h"

/* Carries the line out and queues the reply, be it a refusal. It fails only if the ledger does. */
bool chat_command(struct campaign *campaign, const char *user, const char *line,
                  const struct reply *reply, GError **error);
