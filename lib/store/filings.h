/* What the share is owed for each replay file, and what it holds that the ledger lacks. */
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

/* Makes a file's filing due if its outcome is not the one last seen, and says whether. */
bool filings_review(struct store *store, int64_t file);
/* A file that waits only for those that came with it is not due yet. */
GArray *filings_due(struct store *store, int32_t count);
void filings_done(struct store *store, const struct filing_due *filing);

/* Whether the file or its receipt was last put there. */
bool filings_has_path(struct store *store, int64_t file, const char *path);
/* Makes them all due. */
void filings_redo(struct store *store);

/* What the share holds that a restored ledger lacks. A NULL hash forgets the path. */
void lost_files_set(struct store *store, const char *path, const char *sha256);
/* The paths of those that have not been handed in again. */
GPtrArray *lost_files_list(struct store *store);
