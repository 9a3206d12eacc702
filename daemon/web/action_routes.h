/* From a path and its fields to a call of the table's action. */
#pragma once

#include "exchange.h"

/* The action at /review/NAME, which can be read too, or at one of the addresses that only take a
 * form; else NULL. */
const struct action *action_at(const char *path);
bool action_has_page_at(const struct action *action, const char *path);

/* For the visitor, with what the form or else the query gives. */
struct call exchange_call(struct exchange *exchange, bool from_query);
