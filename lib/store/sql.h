/* Statements, for this folder only. Each is prepared once and known by its text's address, so the
 * text must be a literal. */
#pragma once

#include <sqlite3.h>

#include "store/store.h"

struct store {
    sqlite3 *db;
    char *path;
    GHashTable *statements;
    GError *failure;
    /* What journal_load() last read, and the head that it belongs to. */
    struct state *state;
    int64_t head;
    char head_hash[SHA256_HEX_BYTES];
    /* The newest setup. It knows every territory that any entry names. */
    const struct setup *setup;
    char setup_hash[SHA256_HEX_BYTES];
};

struct value {
    int type; /* SQLITE_INTEGER, SQLITE_TEXT or SQLITE_BLOB; 0 ends a list */
    int64_t number;
    const void *data;
};

struct value value_number(int64_t number);
struct value value_text(const char *text);
struct value value_bytes(GBytes *bytes);
#define V(x)                                                                                       \
    _Generic((x), char *: value_text, const char *: value_text, GBytes *: value_bytes, default: value_number)(x)
#define VALUES(...) ((const struct value[]){__VA_ARGS__, {0}})

typedef struct cursor {
    struct store *store;
    sqlite3_stmt *statement;
    int column;
} Cursor;

/* `values` may be NULL. Text and bytes must outlive the cursor. */
struct cursor sql_query(struct store *store, const char *sql, const struct value *values);
void cursor_close(struct cursor *cursor);
G_DEFINE_AUTO_CLEANUP_CLEAR_FUNC(Cursor, cursor_close)
bool cursor_next(struct cursor *cursor);
/* Each takes the row's next column. Text is never NULL, and lasts until the next row. */
int64_t cursor_int64(struct cursor *cursor);
int32_t cursor_int32(struct cursor *cursor);
const char *cursor_text(struct cursor *cursor);
int32_t cursor_code(struct cursor *cursor, const char *const *codes);
/* A faction or a territory below `count`, or NONE. */
int32_t cursor_index(struct cursor *cursor, int32_t count);

void sql_run(struct store *store, const char *sql, const struct value *values);
/* The first column of the first row; 0 or NULL if there is none. */
int64_t sql_number(struct store *store, const char *sql, const struct value *values);
char *sql_text(struct store *store, const char *sql, const struct value *values);
/* Of int64_t: the first column of every row. */
GArray *sql_numbers(struct store *store, const char *sql, const struct value *values);
/* Every row, each read into a record that starts as zeros. */
typedef void read_row(struct cursor *row, void *record);
GArray *sql_records(struct store *store, size_t record_bytes, read_row *read, const char *sql,
                    const struct value *values);
/* A large value, without the second copy that a query would make. NULL on failure. */
GBytes *sql_blob(struct store *store, const char *table, const char *column, int64_t row);
/* Fills a zeroblob() of the same size. */
void sql_blob_write(struct store *store, const char *table, const char *column, int64_t row,
                    GBytes *bytes);
/* Any number of statements, not kept. */
void sql_script(struct store *store, const char *sql);

/* Fails the transaction because `what` cannot be read. */
void sql_damaged(struct store *store, const char *what);
