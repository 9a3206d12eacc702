/* A form that was sent: run its action, and show a preview, a refusal or what was done. */
#pragma once

#include "exchange.h"

void submit(struct exchange *exchange);
/* The markup of what was done, on the page that the form led to; or NULL. It is given once, so
 * that a page that is loaded again later does not pass it off as news. */
char *submit_take_notice(const struct exchange *exchange);
