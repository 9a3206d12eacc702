/* Which request gets which answer. */
#pragma once

#include "exchange.h"

/* Before the body: replies if the request is refused, so that none of its body is kept. */
void routes_admit(struct exchange *exchange, const char *method, uint64_t announced_bytes);
/* Replies if a body of that size is more than the route takes. */
bool routes_check_size(struct exchange *exchange, uint64_t bytes);
/* After the body. */
void routes_answer(struct exchange *exchange, const char *method);
/* Gives up what admission reserved. May be called twice. */
void routes_release(struct exchange *exchange);
