/* The tables that are neither journal nor derived from it. */
#pragma once

#include "game/records.h"

struct store;

struct filing_due {
    struct replay_file file;
    int64_t revision;
    /* Where it and its receipt were last put, in the filer's own terms; empty at first. */
    char replay_path[PATH_BYTES];
    char receipt_path[PATH_BYTES];
};

struct notice {
    int64_t id;
    int32_t attempts;
    char *json; /* one line */
};

/* Makes an arrival's filing due if its outcome is not the one last seen, and says whether. */
bool filings_review(struct store *store, int64_t file);
GArray *filings_due(struct store *store, int32_t count);
void filings_done(struct store *store, const struct filing_due *filing);

void outbox_add(struct store *store, const char *json);
GArray *outbox_oldest(struct store *store, int32_t count);
void outbox_done(struct store *store, int64_t id, bool remove);

char *memo_read(struct store *store, const char *name);
void memo_write(struct store *store, const char *name, const char *text);

/* `holder` is a faction's id, or "" for the GM. A NULL hash revokes. */
void link_set(struct store *store, const char *holder, const char *hash);
/* NULL if nobody holds it. */
char *link_holder(struct store *store, const char *hash);

/* Whether the token was used; `arrival` gets the file that it brought, or 0. */
bool token_used(struct store *store, const char *token, int64_t *file);
void token_use(struct store *store, const char *token, int64_t file);
