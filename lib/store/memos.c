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
