#include "store/chat_outbox.h"

#include "store/sql.h"

void chat_post_clear(struct chat_post *post)
{
    g_free(post->text);
    g_free(post->users);
    g_free(post->nonce);
}

void chat_outbox_add(struct store *store, const struct chat_post *post, int32_t characters_max)
{
    sql_run(store,
            "UPDATE chat_outbox SET text = text || char(10) || ?2, picture = max(picture, ?3)"
            " WHERE id = (SELECT max(id) FROM chat_outbox WHERE reply_to = ?1)"
            " AND reply_to <> 0 AND tried_after = 0 AND length(text) + length(?2) < ?4",
            VALUES(V(post->reply_to), V(post->text), V(post->picture), V(characters_max)));
    if (sqlite3_changes(store->db) == 0)
        sql_run(store,
                "INSERT INTO chat_outbox (reply_to, text, users, picture, nonce)"
                " VALUES (?, ?, ?, ?, hex(randomblob(12)))",
                VALUES(V(post->reply_to), V(post->text), V(post->users), V(post->picture)));
}

bool chat_outbox_oldest(struct store *store, struct chat_post *post)
{
    g_auto(Cursor) row = sql_query(store,
                                   "SELECT id, reply_to, text, users, picture, nonce, tried_after"
                                   " FROM chat_outbox ORDER BY id LIMIT 1",
                                   NULL);
    if (!cursor_next(&row))
        return false;
    post->id = cursor_int64(&row);
    post->reply_to = cursor_int64(&row);
    post->text = g_strdup(cursor_text(&row));
    post->users = g_strdup(cursor_text(&row));
    post->picture = cursor_int32(&row);
    post->nonce = g_strdup(cursor_text(&row));
    post->tried_after = cursor_int64(&row);
    return true;
}

void chat_outbox_try(struct store *store, int64_t id, int64_t after)
{
    sql_run(store, "UPDATE chat_outbox SET tried_after = ? WHERE id = ? AND tried_after = 0",
            VALUES(V(after), V(id)));
}

void chat_outbox_remove(struct store *store, int64_t id)
{
    sql_run(store, "DELETE FROM chat_outbox WHERE id = ?", VALUES(V(id)));
}
