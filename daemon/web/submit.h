/* A form that was sent: run its action, and show a preview, a refusal or what was done. */
#pragma once

#include "exchange.h"

void submit(struct exchange *exchange);
/* The markup of what was done, on the page that the form led to; or NULL. */
char *submit_notice(const struct exchange *exchange);
