/* The course of every form: a preview if it has one, then the change, once, and a redirect. */
#pragma once

#include "actions.h"

void submit(struct exchange *exchange, const struct action *action);
/* On the page that the redirect leads to: what came of the form, as markup; or NULL. */
char *submit_notice(const struct exchange *exchange);
