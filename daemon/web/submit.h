/* A form that was sent: run its action, and show a preview, a refusal or what was done. */
#pragma once

#include "exchange.h"

void submit(struct exchange *exchange);
/* The role's own screen, or the import that the GM had left, under what the last form did. That is
 * told once, so that a page that is loaded again later does not pass it off as news. */
void submit_show_sequel(struct exchange *exchange);
