#include "store/sql.h"

#include "game/words.h"
#include "message/refusal.h"

static const char *advice(int code)
{
    switch (code) {
    case SQLITE_BUSY:
    case SQLITE_LOCKED:
        return _("Another program is holding it: try again.");
    case SQLITE_FULL:
    case SQLITE_IOERR:
        return _("Check the disk and its free space, then try again.");
    case SQLITE_READONLY:
    case SQLITE_PERM:
    case SQLITE_CANTOPEN:
        return _("Check that this user may write the file and its folder.");
    default:
        return _("Verify the ledger, and restore a backup if it is damaged.");
    }
}

static bool check(struct store *store, int result)
{
    if (result == SQLITE_OK || result == SQLITE_ROW || result == SQLITE_DONE)
        return true;
    if (store->failure != NULL)
        return false;
    const int code = sqlite3_errcode(store->db);
    if (code == SQLITE_CORRUPT || code == SQLITE_NOTADB)
        g_set_error(&store->failure, STORE_DAMAGED, code, _("%s is damaged: %s. Restore a backup."),
                    store->path, sqlite3_errmsg(store->db));
    else
        error_set(&store->failure, STATUS_SYSTEM, _("Cannot use %s: %s. Nothing was changed. %s"),
                  store->path, sqlite3_errmsg(store->db), advice(code));
    return false;
}

GBytes *sql_blob(struct store *store, const char *table, const char *column, int64_t row)
{
    sqlite3_blob *blob = NULL;
    if (store->failure != NULL ||
        !check(store, sqlite3_blob_open(store->db, "main", table, column, row, 0, &blob)))
        return NULL;
    const int size = sqlite3_blob_bytes(blob);
    void *data = g_malloc((gsize)size);
    g_autoptr(GBytes) bytes = g_bytes_new_take(data, (gsize)size);
    const bool read = check(store, sqlite3_blob_read(blob, data, size, 0));
    sqlite3_blob_close(blob);
    return read ? g_steal_pointer(&bytes) : NULL;
}

void sql_blob_write(struct store *store, const char *table, const char *column, int64_t row,
                    GBytes *bytes)
{
    sqlite3_blob *blob = NULL;
    gsize size = 0;
    const void *data = g_bytes_get_data(bytes, &size);
    if (size > 0 && store->failure == NULL &&
        check(store, sqlite3_blob_open(store->db, "main", table, column, row, 1, &blob)))
        check(store, sqlite3_blob_write(blob, data, (int)size, 0));
    sqlite3_blob_close(blob);
}

void sql_damaged(struct store *store, const char *what)
{
    if (store->failure != NULL)
        return;
    error_set(&store->failure, STATUS_SYSTEM,
              _("%s is damaged (%s). Verifying it says how to repair it."), store->path, what);
    SUGGEST(&store->failure, "verify");
}

struct value value_number(int64_t number)
{
    return (struct value){.type = SQLITE_INTEGER, .number = number};
}

struct value value_text(const char *text)
{
    return (struct value){.type = SQLITE_TEXT, .data = text};
}

struct value value_bytes(GBytes *bytes)
{
    gsize size = 0;
    const void *data = g_bytes_get_data(bytes, &size);
    /* SQLite takes a NULL pointer for the value NULL, not for no bytes. */
    return (struct value){
        .type = SQLITE_BLOB, .number = (int64_t)size, .data = size > 0 ? data : ""};
}

static int bind(sqlite3_stmt *statement, int index, const struct value *value)
{
    if (value->type == SQLITE_INTEGER)
        return sqlite3_bind_int64(statement, index, value->number);
    if (value->type == SQLITE_TEXT)
        return sqlite3_bind_text(statement, index, value->data, -1, SQLITE_STATIC);
    return sqlite3_bind_blob(statement, index, value->data, (int)value->number, SQLITE_STATIC);
}

struct cursor sql_query(struct store *store, const char *sql, const struct value *values)
{
    struct cursor cursor = {.store = store};
    if (store->failure != NULL)
        return cursor;
    cursor.statement = g_hash_table_lookup(store->statements, sql);
    if (cursor.statement == NULL) {
        if (!check(store, sqlite3_prepare_v2(store->db, sql, -1, &cursor.statement, NULL)))
            return cursor;
        g_hash_table_insert(store->statements, (char *)sql, cursor.statement);
    }
    for (int i = 0; values != NULL && values[i].type != 0; i++)
        check(store, bind(cursor.statement, i + 1, &values[i]));
    return cursor;
}

void cursor_close(struct cursor *cursor)
{
    sqlite3_reset(cursor->statement);
}

bool cursor_next(struct cursor *cursor)
{
    if (cursor->store->failure != NULL)
        return false;
    cursor->column = 0;
    const int result = sqlite3_step(cursor->statement);
    return check(cursor->store, result) && result == SQLITE_ROW;
}

int64_t cursor_int64(struct cursor *cursor)
{
    return sqlite3_column_int64(cursor->statement, cursor->column++);
}

int32_t cursor_int32(struct cursor *cursor)
{
    return sqlite3_column_int(cursor->statement, cursor->column++);
}

const char *cursor_text(struct cursor *cursor)
{
    const unsigned char *text = sqlite3_column_text(cursor->statement, cursor->column++);
    return text != NULL ? (const char *)text : "";
}

static int32_t damaged_column(struct cursor *cursor)
{
    sql_damaged(cursor->store, sqlite3_column_name(cursor->statement, cursor->column - 1));
    return 0;
}

int32_t cursor_code(struct cursor *cursor, const char *const *codes)
{
    const int32_t value = code_value(codes, cursor_text(cursor));
    return value != NONE ? value : damaged_column(cursor);
}

int32_t cursor_index(struct cursor *cursor, int32_t count)
{
    const int32_t index = cursor_int32(cursor);
    return index >= NONE && index < count ? index : damaged_column(cursor);
}

void sql_run(struct store *store, const char *sql, const struct value *values)
{
    g_auto(Cursor) cursor = sql_query(store, sql, values);
    cursor_next(&cursor);
}

int64_t sql_number(struct store *store, const char *sql, const struct value *values)
{
    g_auto(Cursor) cursor = sql_query(store, sql, values);
    return cursor_next(&cursor) ? cursor_int64(&cursor) : 0;
}

GArray *sql_numbers(struct store *store, const char *sql, const struct value *values)
{
    GArray *numbers = g_array_new(FALSE, FALSE, sizeof(int64_t));
    g_auto(Cursor) row = sql_query(store, sql, values);
    while (cursor_next(&row))
        g_array_append_vals(numbers, &(int64_t){cursor_int64(&row)}, 1);
    return numbers;
}

GArray *sql_records(struct store *store, size_t record_bytes, read_row *read, const char *sql,
                    const struct value *values)
{
    GArray *found = g_array_new(FALSE, TRUE, (guint)record_bytes);
    g_auto(Cursor) row = sql_query(store, sql, values);
    while (cursor_next(&row)) {
        g_array_set_size(found, found->len + 1);
        read(&row, found->data + (found->len - 1) * record_bytes);
    }
    return found;
}

char *sql_text(struct store *store, const char *sql, const struct value *values)
{
    g_auto(Cursor) cursor = sql_query(store, sql, values);
    return cursor_next(&cursor) ? g_strdup(cursor_text(&cursor)) : NULL;
}

void sql_script(struct store *store, const char *sql)
{
    if (store->failure == NULL)
        check(store, sqlite3_exec(store->db, sql, NULL, NULL, NULL));
}
