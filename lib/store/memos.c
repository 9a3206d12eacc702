#include "store/memos.h"

#include "store/sql.h"

char *memo_read(struct store *store, const char *name)
{
    char *text = sql_text(store, "SELECT text FROM memos WHERE name = ?", VALUES(V(name)));
    return text != NULL ? text : g_strdup("");
}

void memo_write(struct store *store, const char *name, const char *text)
{
    sql_run(store, "REPLACE INTO memos VALUES (?, ?)", VALUES(V(name), V(text)));
}

int64_t memo_number(struct store *store, const char *name)
{
    return sql_number(store, "SELECT text FROM memos WHERE name = ?", VALUES(V(name)));
}

void memo_set_number(struct store *store, const char *name, int64_t number)
{
    if (memo_number(store, name) != number)
        sql_run(store, "REPLACE INTO memos VALUES (?, ?)", VALUES(V(name), V(number)));
}

GArray *memo_suffixes(struct store *store, const char *prefix)
{
    return sql_numbers(store,
                       "SELECT CAST(substr(name, length(?1) + 1) AS INTEGER) FROM memos"
                       " WHERE name GLOB ?1 || '*' ORDER BY 1",
                       VALUES(V(prefix)));
}

void memos_remove(struct store *store, const char *prefix)
{
    sql_run(store, "DELETE FROM memos WHERE name GLOB ? || '*'", VALUES(V(prefix)));
}
