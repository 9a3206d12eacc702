/* Who is asking. A cookie holds the link's secret, which is looked up for every request, so that
 * revoking a link ends its sessions too. Those that return false have replied. */
#pragma once

#include "exchange.h"

/* Finds the holders of the browser's links, and lets in the one that the path asks for. */
bool access_check(struct exchange *exchange);
/* Whether the posted form came from a page shown to that link. */
bool access_check_form(struct exchange *exchange);

void access_sign_in(struct exchange *exchange, const char *secret);
void access_sign_out(struct exchange *exchange);
