#include "store/outbox.h"

#include "base/text.h"
#include "store/codec.h"
#include "store/sql.h"

static const char *const READER_CODES[] = {[READER_NOTIFY] = "notify", [READER_CHAT] = "chat"};

const char *const ANNOUNCEMENT_CODES[] = {
    [ANNOUNCE_VERDICT] = "verdict",   [ANNOUNCE_HOLD] = "hold",
    [ANNOUNCE_TURN_END] = "turn_end", [ANNOUNCE_REWIND] = "rewind",
    [ANNOUNCE_TROUBLE] = "trouble",   [ANNOUNCE_PHASE] = "phase",
    [ANNOUNCE_BATTLE] = "battle",     [ANNOUNCE_ARENA] = "arena",
    [ANNOUNCE_REMINDER] = "reminder", [ANNOUNCE_DISPUTE] = "dispute",
    [ANNOUNCE_WAIT] = "wait",         NULL,
};

bool outbox_has(struct store *store, enum reader reader, const char *key)
{
    return sql_number(store, "SELECT 1 FROM outbox WHERE key = ? AND reader = ? AND key <> ''",
                      VALUES(V(key), V(READER_CODES[reader])));
}

void outbox_add(struct store *store, enum reader reader, const struct outbox_row *row, bool told)
{
    if (outbox_has(store, reader, row->key))
        return;
    g_autofree char *words = judgment_words_encode(&row->words);
    sql_run(
        store,
        "INSERT INTO outbox (json, reader, kind, turn, battle, key, entry, position, words, told)"
        " VALUES ('', ?, ?, ?, ?, ?, ?, ?, ?, ?)",
        VALUES(V(READER_CODES[reader]), V(ANNOUNCEMENT_CODES[row->kind]), V(row->turn),
               V(row->battle), V(row->key), V(row->entry), V(row->position), V(words), V(told)));
}

bool outbox_next(struct store *store, enum reader reader, int64_t after, struct outbox_row *row)
{
    g_auto(Cursor) found = sql_query(
        store,
        "SELECT id, attempts, kind, turn, battle, entry, position, words, json FROM outbox"
        " WHERE reader = ? AND id > ? AND told = 0 ORDER BY id LIMIT 1",
        VALUES(V(READER_CODES[reader]), V(after)));
    if (!cursor_next(&found))
        return false;
    *row = (struct outbox_row){.id = cursor_int64(&found)};
    row->attempts = cursor_int32(&found);
    row->kind = (enum announcement_kind)cursor_code(&found, ANNOUNCEMENT_CODES);
    row->turn = cursor_int32(&found);
    TEXT_SET(row->battle, cursor_text(&found));
    row->entry = cursor_int64(&found);
    row->position = (guint)cursor_int32(&found);
    const char *words = cursor_text(&found);
    const char *json = cursor_text(&found);
    if (json[0] != '\0')
        row->json = g_strdup(json);
    else if (!judgment_words_decode(words, &row->words))
        sql_damaged(store, "outbox");
    return true;
}

void outbox_done(struct store *store, int64_t id, bool over)
{
    sql_run(store, "UPDATE outbox SET attempts = attempts + 1, told = ? WHERE id = ?",
            VALUES(V(over), V(id)));
    sql_run(store, "DELETE FROM outbox WHERE id = ? AND told AND key = ''", VALUES(V(id)));
}

void outbox_keep_standing(struct store *store, const char *keys)
{
    sql_run(store,
            "DELETE FROM outbox WHERE key GLOB '" STANDING_KEY "*' AND key <> ''"
            " AND NOT instr(?, char(10) || key || char(10))",
            VALUES(V(keys)));
}

void outbox_forget(struct store *store, const char *battle)
{
    sql_run(store, "DELETE FROM outbox WHERE told AND ? IN ('', battle)", VALUES(V(battle)));
    sql_run(store, "UPDATE outbox SET key = '' WHERE entry <> 0 AND ? IN ('', battle)",
            VALUES(V(battle)));
}
