#include "store/replay_files.h"

#include "base/text.h"
#include "game/words.h"
#include "store/history.h"
#include "store/rows.h"

void replay_file_from_row(struct cursor *row, struct replay_file *file)
{
    file->id = cursor_int64(row);
    file->time = cursor_int64(row);
    TEXT_SET(file->name, cursor_text(row));
    file->size = cursor_int64(row);
    TEXT_SET(file->sha256, cursor_text(row));
    TEXT_SET(file->game_key, cursor_text(row));
    file->uploader = cursor_index(row, FACTIONS_MAX);
    file->kept = cursor_int32(row);
    file->outcome = (enum outcome)cursor_code(row, OUTCOME_CODES);
    TEXT_SET(file->reason, cursor_text(row));
    TEXT_SET(file->battle, cursor_text(row));
    TEXT_SET(file->text, cursor_text(row));
    TEXT_SET(file->remedy, cursor_text(row));
    file->holds_up = cursor_int32(row);
    file->turn = cursor_int32(row);
    if (file->outcome == OUTCOME_NONE) {
        file->outcome = OUTCOME_REJECTED;
        TEXT_SET(file->reason, REASON_UNDONE);
        TEXT_SET(file->text, _("The GM has undone the turn in which this file came. If its "
                               "battle comes up again, hand it in again."));
    }
}

static GArray *replay_files_from_rows(struct store *store, const char *sql,
                                      const struct value *values)
{
    GArray *files = g_array_new(FALSE, FALSE, sizeof(struct replay_file));
    g_auto(Cursor) row = sql_query(store, sql, values);
    while (cursor_next(&row)) {
        struct replay_file file;
        replay_file_from_row(&row, &file);
        g_array_append_val(files, file);
    }
    return files;
}

#define ARRIVALS_WHERE(condition)                                                                  \
    "SELECT " REPLAY_FILE_COLUMNS " FROM" REPLAY_FILE_TABLES "WHERE " condition

void replay_files_add(struct store *store, struct replay_file *file)
{
    sql_run(store, "INSERT INTO arrivals VALUES (NULL, ?, ?, ?, ?, ?, ?)",
            VALUES(V(file->time), V(file->name), V(file->size), V(file->sha256), V(file->game_key),
                   V(file->uploader)));
    file->id = sqlite3_last_insert_rowid(store->db);
    sql_run(store, "INSERT INTO filings (arrival) VALUES (?)", VALUES(V(file->id)));
}

bool replay_files_keep_bytes(struct store *store, const char *sha256, GBytes *bytes)
{
    sql_run(store, "INSERT OR IGNORE INTO files VALUES (?, ?)", VALUES(V(sha256), V(bytes)));
    return sqlite3_changes(store->db) > 0;
}

int64_t replay_files_count(struct store *store)
{
    return sql_number(store, "SELECT max(id) FROM arrivals", NULL);
}

#define OF_GAME " WHERE game_key = ?1 "

GArray *replay_files_of_game(struct store *store, const char *game_key)
{
    /* Its first and last files and those that decide anything, however often it was dropped. */
    return replay_files_from_rows(
        store,
        ARRIVALS_WHERE(
            "?1 <> '' AND a.id IN ("
            "SELECT * FROM (SELECT id FROM arrivals" OF_GAME "ORDER BY id LIMIT 12) UNION "
            "SELECT * FROM (SELECT id FROM arrivals" OF_GAME "ORDER BY id DESC LIMIT 4) UNION "
            "SELECT arrival FROM outcomes" OF_GAME "AND outcome IN ('counted', 'held') UNION "
            "SELECT * FROM (SELECT arrival FROM outcomes" OF_GAME "AND outcome = 'rejected'"
            " AND reason IN ('" REASON_BY_GM "', '" REASON_VOIDED "') LIMIT 1)) ORDER BY a.id"),
        VALUES(V(game_key)));
}

GArray *replay_files_for_battle(struct store *store, const char *battle)
{
    return replay_files_from_rows(
        store,
        ARRIVALS_WHERE("a.id IN (SELECT arrival FROM outcomes WHERE battle = ? AND battle <> ''"
                       " ORDER BY arrival DESC LIMIT 100) ORDER BY a.id"),
        VALUES(V(battle)));
}

GArray *replay_files_held(struct store *store)
{
    return replay_files_from_rows(store, ARRIVALS_WHERE("outcome = 'held' ORDER BY o.arrival"),
                                  NULL);
}

GArray *replay_files_rejected(struct store *store)
{
    return replay_files_from_rows(
        store, ARRIVALS_WHERE("ifnull(outcome, 'rejected') = 'rejected' ORDER BY a.id"), NULL);
}

GArray *history_replay_files(struct store *store, int64_t after, int32_t count)
{
    return replay_files_from_rows(store, ARRIVALS_WHERE("a.id > ? ORDER BY a.id LIMIT ?"),
                                  VALUES(V(after), V(count)));
}

bool history_replay_file(struct store *store, int64_t id, struct replay_file *file)
{
    g_auto(Cursor) row = sql_query(store, ARRIVALS_WHERE("a.id = ?"), VALUES(V(id)));
    if (!cursor_next(&row))
        return false;
    replay_file_from_row(&row, file);
    return true;
}

GBytes *history_replay_file_bytes(struct store *store, int64_t id)
{
    g_auto(Cursor) row = sql_query(
        store, "SELECT bytes FROM arrivals JOIN files USING (sha256) WHERE id = ?", VALUES(V(id)));
    if (!cursor_next(&row))
        return NULL;
    const void *bytes = sqlite3_column_blob(row.statement, 0);
    return g_bytes_new(bytes, (gsize)sqlite3_column_bytes(row.statement, 0));
}
