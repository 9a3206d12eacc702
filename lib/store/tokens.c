#include "store/tokens.h"

#include "store/memos.h"
#include "store/sql.h"

void link_set(struct store *store, const char *holder, const char *hash)
{
    memo_set_number(store, LINK_CHANGES_MEMO, memo_number(store, LINK_CHANGES_MEMO) + 1);
    if (hash == NULL)
        sql_run(store, "DELETE FROM links WHERE holder = ?", VALUES(V(holder)));
    else
        sql_run(store, "REPLACE INTO links VALUES (?, ?)", VALUES(V(holder), V(hash)));
}

char *link_holder(struct store *store, const char *hash)
{
    return sql_text(store, "SELECT holder FROM links WHERE hash = ?", VALUES(V(hash)));
}

bool token_used(struct store *store, const char *token, int64_t *file)
{
    g_auto(Cursor) row =
        sql_query(store, "SELECT file FROM tokens WHERE token = ?", VALUES(V(token)));
    const bool used = cursor_next(&row);
    *file = used ? cursor_int64(&row) : 0;
    return used;
}

void token_use(struct store *store, const char *token, int64_t file)
{
    sql_run(store, "INSERT INTO tokens VALUES (?, ?)", VALUES(V(token), V(file)));
}
