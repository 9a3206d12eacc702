/* Named texts and numbers, kept beside the journal. */
#pragma once

#include <glib.h>
#include <stdint.h>

struct store;

/* How often a link has been made or revoked. */
#define LINK_CHANGES_MEMO "link_changes"
/* The turn in which a restored backup was found to have brought old links back. */
#define LINKS_RESTORED_MEMO "links_restored"
/* When the ledger was last found to be a restored backup. */
#define RESTORED_AT_MEMO "restored_at"

char *memo_read(struct store *store, const char *name);
void memo_write(struct store *store, const char *name, const char *text);
/* An absent one reads as 0. Setting the same number again writes nothing. */
int64_t memo_number(struct store *store, const char *name);
void memo_set_number(struct store *store, const char *name, int64_t number);
/* Of int64_t, in rising order: the numbers that follow `prefix` in the names of memos. */
GArray *memo_suffixes(struct store *store, const char *prefix);
void memos_remove(struct store *store, const char *prefix);
