#include <nettle/base16.h>
#include <nettle/sha2.h>

#include "message/refusal.h"
#include "store/journal.h"
#include "store/sql.h"

extern const char journal_sql[];
extern const char derived_sql[];
extern const char format_2_sql[];

enum {
    APPLICATION_ID = 0x42574C47, /* "BWLG" */
    BUSY_TIMEOUT_MS = 30 * 1000,
};

static void finish_hex(struct sha256_ctx *context, char hex[SHA256_HEX_BYTES])
{
    uint8_t digest[SHA256_DIGEST_SIZE];
    sha256_digest(context, sizeof digest, digest);
    base16_encode_update(hex, sizeof digest, digest);
    hex[SHA256_HEX_BYTES - 1] = '\0';
}

void sha256_hex(const void *bytes, size_t size, char hex[SHA256_HEX_BYTES])
{
    struct sha256_ctx context;
    sha256_init(&context);
    if (size > 0)
        sha256_update(&context, size, bytes);
    finish_hex(&context, hex);
}

/* SQL's sha256(a, b...): of the values as text, with a NUL between each two. */
static void sha256_in_sql(sqlite3_context *call, int count, sqlite3_value **values)
{
    struct sha256_ctx context;
    sha256_init(&context);
    for (int i = 0; i < count; i++) {
        const uint8_t *bytes = sqlite3_value_blob(values[i]);
        if (i > 0)
            sha256_update(&context, 1, (const uint8_t *)"");
        if (bytes != NULL)
            sha256_update(&context, (size_t)sqlite3_value_bytes(values[i]), bytes);
    }
    char *hex = g_malloc(SHA256_HEX_BYTES);
    finish_hex(&context, hex);
    sqlite3_result_text(call, hex, -1, g_free);
}

static void finalize(void *statement)
{
    sqlite3_finalize(statement);
}

struct store *store_open_empty(const char *path, GError **error)
{
    g_autoptr(Store) store = g_new0(struct store, 1);
    store->path = g_strdup(path);
    store->statements = g_hash_table_new_full(NULL, NULL, NULL, finalize);
    if (sqlite3_open_v2(path, &store->db, SQLITE_OPEN_READWRITE | SQLITE_OPEN_NOMUTEX, NULL) !=
        SQLITE_OK) {
        error_set(error, STATUS_SYSTEM, _("Cannot open %s: %s. Check that this user may read it."),
                  path, g_strerror(sqlite3_system_errno(store->db)));
        return NULL;
    }
    sqlite3_busy_timeout(store->db, BUSY_TIMEOUT_MS);
    sqlite3_create_function(store->db, "sha256", -1, SQLITE_UTF8 | SQLITE_DETERMINISTIC, NULL,
                            sha256_in_sql, NULL, NULL);
    /* The rollback journal leaves no file behind that could lock another user out. Deleting it is
     * the commit, and only EXTRA makes that deletion survive a power cut. With no spilling, readers
     * (the backup among them) are kept out only during the commit itself. */
    sql_script(store, "PRAGMA synchronous = EXTRA; PRAGMA cache_spill = OFF;"
                      "PRAGMA foreign_keys = ON; PRAGMA temp_store = MEMORY");
    return store_end(store, false, error) ? g_steal_pointer(&store) : NULL;
}

static bool check_format(struct store *store, GError **error)
{
    const int64_t application = sql_number(store, "PRAGMA application_id", NULL);
    const int32_t format = store_format(store);
    if (application != APPLICATION_ID || format < 1)
        return refuse(error,
                      _("%s is not a bwledger ledger. Restore a backup, or move it away and start "
                        "a campaign."),
                      store->path) ||
               SUGGEST(error, "init");
    if (format > LEDGER_FORMAT)
        return refuse(error,
                      _("%s was written by a newer bwledger (format %d; this version reads up to "
                        "%d). It was left untouched. Upgrade bwledger."),
                      store->path, (int)format, LEDGER_FORMAT);
    return true;
}

struct store *store_open(const char *path, GError **error)
{
    g_autoptr(Store) store = store_open_empty(path, error);
    if (store == NULL)
        return NULL;
    const bool readable = check_format(store, error);
    return store_end(store, false, error) && readable ? g_steal_pointer(&store) : NULL;
}

void store_close(struct store *store)
{
    if (store == NULL)
        return;
    g_hash_table_unref(store->statements);
    sqlite3_close(store->db);
    g_clear_error(&store->failure);
    state_free(store->state);
    setup_unref(store->setup);
    g_free(store->path);
    g_free(store);
}

void store_begin(struct store *store, enum access access)
{
    /* A reader that upgrades to a writer fails at once under contention, whatever the timeout. */
    sql_run(store, access == ACCESS_WRITE ? "BEGIN IMMEDIATE" : "BEGIN", NULL);
    /* A daemon may outlive an upgrade that migrates the ledger under it. */
    GError *fault = NULL;
    if (store_format(store) > LEDGER_FORMAT && !check_format(store, &fault))
        store_fail(store, fault);
}

void store_mark(struct store *store)
{
    sql_script(store, "SAVEPOINT mark");
}

void store_end_mark(struct store *store, bool keep)
{
    sql_script(store, keep ? "RELEASE mark" : "ROLLBACK TO mark; RELEASE mark");
}

bool store_failed(const struct store *store)
{
    return store->failure != NULL;
}

void store_fail(struct store *store, GError *cause)
{
    if (store->failure == NULL)
        store->failure = cause;
    else
        g_error_free(cause);
}

bool store_end(struct store *store, bool commit, GError **error)
{
    if (commit)
        sql_run(store, "COMMIT", NULL);
    if (!sqlite3_get_autocommit(store->db))
        sqlite3_exec(store->db, "ROLLBACK", NULL, NULL, NULL);
    if (store->failure == NULL)
        return true;
    g_clear_error(error);
    g_propagate_error(error, g_steal_pointer(&store->failure));
    return false;
}

int32_t store_format(struct store *store)
{
    return (int32_t)sql_number(store, "PRAGMA user_version", NULL);
}

bool store_is_writing(const struct store *store)
{
    return sqlite3_txn_state(store->db, "main") == SQLITE_TXN_WRITE;
}

static void stamp_format(struct store *store)
{
    g_autofree char *stamp = g_strdup_printf("PRAGMA application_id = %d; PRAGMA user_version = %d",
                                             APPLICATION_ID, LEDGER_FORMAT);
    sql_script(store, stamp);
}

void store_migrate(struct store *store)
{
    sql_script(store, format_2_sql);
    stamp_format(store);
}

void store_refold(struct store *store)
{
    g_autoptr(State) state =
        journal_branch_at(store, sql_number(store, "SELECT max(id) FROM entries", NULL));
    if (state != NULL)
        journal_save(store, state, true);
}

bool store_lay_out(struct store *store)
{
    if (sql_number(store, "SELECT count(*) FROM sqlite_schema", NULL) > 0)
        return false;
    stamp_format(store);
    sql_script(store, journal_sql);
    sql_script(store, derived_sql);
    return true;
}

bool store_copy_to(struct store *store, const char *path, GError **error)
{
    sql_run(store, "VACUUM INTO ?", VALUES(V(path)));
    return store_end(store, false, error);
}
