/* The ledger file and its transactions. A failure inside a transaction sticks: later statements do
 * nothing, and store_end() rolls back and reports it. */
#pragma once

#include "game/records.h"

enum {
    LEDGER_FORMAT = 2
};

/* The domain of the error for a file that SQLite itself finds damaged: a system failure. */
#define STORE_DAMAGED (g_quark_from_static_string("bwledger-damaged"))

struct store;
typedef struct store Store;

/* Refuses, untouched, a file that is no ledger or is of a newer format. */
struct store *store_open(const char *path, GError **error);
/* Opens an empty file, or ":memory:". Call store_lay_out() in its first transaction. */
struct store *store_open_empty(const char *path, GError **error);
void store_close(struct store *store);
G_DEFINE_AUTOPTR_CLEANUP_FUNC(Store, store_close)

enum access {
    ACCESS_READ,
    ACCESS_WRITE
};

void store_begin(struct store *store, enum access access);
/* Within a transaction: what follows the first is undone by the second, unless it is to be kept. */
void store_mark(struct store *store);
void store_end_mark(struct store *store, bool keep);
bool store_failed(const struct store *store);
/* Makes `cause`, which it takes, the transaction's failure. */
void store_fail(struct store *store, GError *cause);
/* A stuck failure replaces any error that is already set, which may be a mere effect of it. */
bool store_end(struct store *store, bool commit, GError **error);

/* The file's own, which is lower than LEDGER_FORMAT until it has been migrated. */
int32_t store_format(struct store *store);
/* In a write transaction: brings the permanent tables to LEDGER_FORMAT. */
void store_migrate(struct store *store);
/* Makes the derived tables again from the journal. */
void store_refold(struct store *store);
/* Whether the present transaction may write. */
bool store_is_writing(const struct store *store);

/* Makes the tables. False if there are some already. */
bool store_lay_out(struct store *store);
/* Outside a transaction, into a file that is empty or absent. */
bool store_copy_to(struct store *store, const char *path, GError **error);

void sha256_hex(const void *bytes, size_t size, char hex[SHA256_HEX_BYTES]);
