/* The secrets of sign-in links, and the tokens of the requests that have been served. */
#pragma once

#include <stdbool.h>
#include <stdint.h>

struct store;

/* `holder` is a faction's id, or "" for the GM. A NULL hash revokes. */
void link_set(struct store *store, const char *holder, const char *hash);
/* NULL if nobody holds it. */
char *link_holder(struct store *store, const char *hash);

/* Whether the token was used; `file` gets the one that it brought, or 0. */
bool token_used(struct store *store, const char *token, int64_t *file);
void token_use(struct store *store, const char *token, int64_t file);
