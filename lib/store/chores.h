/* The tables that are neither journal nor derived from it. */
#pragma once

#include "game/records.h"

struct store;

/* How often a link has been made or revoked. */
#define LINK_CHANGES_MEMO "link_changes"
/* The turn in which a restored backup was found to have brought old links back. */
#define LINKS_RESTORED_MEMO "links_restored"

struct filing_due {
    struct replay_file file;
    int64_t revision;
    /* Where it and its receipt were last put, in the filer's own terms; empty at first. */
    char replay_path[PATH_BYTES];
    char receipt_path[PATH_BYTES];
};

/* Makes a file's filing due if its outcome is not the one last seen, and says whether. */
bool filings_review(struct store *store, int64_t file);
/* A file that waits only for those that came with it is not due yet. */
GArray *filings_due(struct store *store, int32_t count);
void filings_done(struct store *store, const struct filing_due *filing);

/* Whether the file or its receipt was last put there. */
bool filings_has_path(struct store *store, int64_t file, const char *path);
/* Makes them all due. */
void filings_redo(struct store *store);

char *memo_read(struct store *store, const char *name);
void memo_write(struct store *store, const char *name, const char *text);
/* An absent one reads as 0. Setting the same number again writes nothing. */
int64_t memo_number(struct store *store, const char *name);
void memo_set_number(struct store *store, const char *name, int64_t number);

/* `holder` is a faction's id, or "" for the GM. A NULL hash revokes. */
void link_set(struct store *store, const char *holder, const char *hash);
/* NULL if nobody holds it. */
char *link_holder(struct store *store, const char *hash);

/* Whether the token was used; `file` gets the one that it brought, or 0. */
bool token_used(struct store *store, const char *token, int64_t *file);
void token_use(struct store *store, const char *token, int64_t file);

/* What the share holds that a restored ledger lacks. A NULL hash forgets the path. */
void lost_files_set(struct store *store, const char *path, const char *sha256);
/* The paths of those that have not been handed in again. */
GPtrArray *lost_files_list(struct store *store);
