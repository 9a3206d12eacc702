/* Gathers what each screen shows, and replies with it. */
#pragma once

#include "exchange.h"

/* A file of the shared site, or the console's stylesheet. */
void screen_public(struct exchange *exchange);
/* The faction's orders or the GM's desk, under `notice` (markup, or NULL). */
void screen_home(struct exchange *exchange, unsigned status, const char *notice);
