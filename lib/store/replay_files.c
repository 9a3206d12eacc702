#include "store/replay_files.h"

#include "base/text.h"
#include "base/when.h"
#include "game/words.h"
#include "message/sentences/ledger.h"
#include "store/codec.h"
#include "store/history.h"
#include "store/rows.h"

void replay_file_from_row(struct cursor *row, void *record)
{
    struct replay_file *file = record;
    file->id = cursor_int64(row);
    file->time = cursor_int64(row);
    TEXT_SET(file->name, cursor_text(row));
    file->size = cursor_int64(row);
    TEXT_SET(file->sha256, cursor_text(row));
    TEXT_SET(file->game_key, cursor_text(row));
    file->uploader = cursor_index(row, FACTIONS_MAX);
    file->started_at = cursor_int64(row);
    file->bundle = cursor_int64(row);
    TEXT_SET(file->bundle_name, cursor_text(row));
    file->kept = cursor_int32(row);
    file->is_copy = cursor_int32(row);
    file->turn = cursor_int32(row);
    struct judgment *judgment = &file->judgment;
    *judgment = (struct judgment){.outcome = (enum outcome)cursor_code(row, OUTCOME_CODES)};
    judgment->reason = (enum reason)cursor_code(row, REASON_CODES);
    TEXT_SET(judgment->battle, cursor_text(row));
    judgment->holds_up = cursor_int32(row);
    judgment->unrelated = cursor_int32(row);
    const char *words = cursor_text(row);
    if (judgment->outcome == OUTCOME_NONE) {
        *judgment = judgment_make(OUTCOME_REJECTED, REASON_UNDONE, "", MESSAGE(MSG_FILE_UNDONE));
        judgment->unrelated = file->bundle != 0 && !file->is_copy;
    } else if (!judgment_words_decode(words, judgment)) {
        sql_damaged(row->store, "outcomes");
    }
}

static GArray *replay_files_from_rows(struct store *store, const char *sql,
                                      const struct value *values)
{
    return sql_records(store, sizeof(struct replay_file), replay_file_from_row, sql, values);
}

#define FILES_WHERE(condition)                                                                     \
    "SELECT " REPLAY_FILE_COLUMNS " FROM" REPLAY_FILE_TABLES "WHERE " condition

void replay_files_add(struct store *store, struct replay_file *file)
{
    file->id = replay_files_count(store) + 1;
    /* A folder that is copied over a slow line comes in many batches. */
    file->bundle = file->bundle_name[0] == '\0'
                       ? 0
                       : sql_number(store,
                                    "SELECT ifnull((SELECT bundle FROM replay_files"
                                    " WHERE id > ?1 - 1000 AND bundle_name = ?2 AND time > ?3"
                                    " ORDER BY id DESC), ?1)",
                                    VALUES(V(file->id), V(file->bundle_name),
                                           V(file->time - (int64_t)10 * MINUTE_S)));
    sql_run(store, "INSERT INTO replay_files VALUES (?, ?, ?, ?, ?, ?, ?, ?, ?, ?)",
            VALUES(V(file->id), V(file->time), V(file->name), V(file->size), V(file->sha256),
                   V(file->game_key), V(file->uploader), V(file->started_at), V(file->bundle),
                   V(file->bundle_name)));
    sql_run(store, "INSERT INTO filings (file) VALUES (?)", VALUES(V(file->id)));
}

void replay_files_keep_bytes(struct store *store, const char *sha256, GBytes *bytes)
{
    /* Bound as a value, they would be copied whole once more. */
    sql_run(store, "INSERT INTO contents VALUES (?, zeroblob(?))",
            VALUES(V(sha256), V((int64_t)g_bytes_get_size(bytes))));
    sql_blob_write(store, "contents", "bytes", sqlite3_last_insert_rowid(store->db), bytes);
}

void replay_files_set_start(struct store *store, int64_t id, int64_t started_at)
{
    sql_run(store,
            "UPDATE replay_files SET started_at = ?2 WHERE game_key = (SELECT game_key FROM copies "
            "WHERE file = ?1)",
            VALUES(V(id), V(started_at)));
}

int64_t replay_files_count(struct store *store)
{
    return sql_number(store, "SELECT max(id) FROM replay_files", NULL);
}

#define OF_GAME " WHERE game_key = ?1 "

GArray *replay_files_of_game(struct store *store, const char *game_key)
{
    return replay_files_from_rows(
        store,
        FILES_WHERE("?1 <> '' AND a.id IN (SELECT file FROM copies" OF_GAME "UNION "
                    "SELECT file FROM outcomes" OF_GAME "AND outcome IN ('counted', 'held') UNION "
                    "SELECT * FROM (SELECT file FROM outcomes" OF_GAME "AND outcome = 'rejected'"
                    " AND reason IN (?2, ?3) LIMIT 1)) ORDER BY a.id"),
        VALUES(V(game_key), V(REASON_CODES[REASON_BY_GM]), V(REASON_CODES[REASON_VOIDED])));
}

GArray *replay_files_numbers(struct store *store, const char *game_key)
{
    return sql_numbers(store, "SELECT file FROM outcomes" OF_GAME "AND ?1 <> '' ORDER BY file",
                       VALUES(V(game_key)));
}

GArray *replay_files_for_battle(struct store *store, const char *battle)
{
    return replay_files_from_rows(
        store,
        FILES_WHERE(
            "a.id IN (SELECT file FROM outcomes WHERE battle = ? AND battle <> '' AND NOT unrelated"
            " ORDER BY outcome = 'counted' DESC, holds_up DESC, outcome = 'held' DESC, file DESC "
            "LIMIT 40) ORDER BY a.id"),
        VALUES(V(battle)));
}

#define HELD "SELECT file FROM outcomes INDEXED BY outcomes_held WHERE outcome = 'held'"

GArray *replay_files_held(struct store *store)
{
    return replay_files_from_rows(
        store, FILES_WHERE("a.id IN (" HELD ") ORDER BY started_at, a.id"), NULL);
}

GArray *replay_files_without_battle(struct store *store, int64_t since)
{
    return replay_files_from_rows(store,
                                  FILES_WHERE("started_at >= ? AND reason IN ('no_battle', "
                                              "'no_battle_yet', 'superseded', 'battle_settled')"
                                              " ORDER BY started_at, a.id"),
                                  VALUES(V(since)));
}

GArray *replay_files_holds(struct store *store)
{
    GArray *holds = g_array_new(FALSE, FALSE, sizeof(struct hold));
    g_auto(Cursor) row =
        sql_query(store,
                  "SELECT id, a.game_key, reason, battle, holds_up FROM" REPLAY_FILE_TABLES
                  "WHERE id IN (" HELD ") ORDER BY started_at, id",
                  NULL);
    while (cursor_next(&row)) {
        struct hold hold = {.file = cursor_int64(&row)};
        TEXT_SET(hold.game_key, cursor_text(&row));
        hold.reason = (enum reason)cursor_code(&row, REASON_CODES);
        TEXT_SET(hold.battle, cursor_text(&row));
        hold.holds_up = cursor_int32(&row);
        g_array_append_val(holds, hold);
    }
    return holds;
}

int64_t replay_files_count_held(struct store *store, bool holding_up)
{
    return sql_number(store, "SELECT count(*) FROM (" HELD " AND holds_up = ? AND reason <> ?)",
                      VALUES(V(holding_up), V(REASON_CODES[REASON_MORE_TO_READ])));
}

bool replay_files_any_held_for(struct store *store, enum reason reason)
{
    return sql_number(store, HELD " AND reason = ?", VALUES(V(REASON_CODES[reason]))) != 0;
}

int64_t replay_files_held_before(struct store *store, const char *battle, int64_t started_at)
{
    g_auto(Cursor) row = sql_query(store,
                                   "SELECT id, reason FROM" REPLAY_FILE_TABLES "WHERE id IN (" HELD
                                   " AND holds_up = 1)"
                                   " AND battle = ? AND started_at < ? ORDER BY started_at, id",
                                   VALUES(V(battle), V(started_at)));
    while (cursor_next(&row)) {
        const int64_t id = cursor_int64(&row);
        if (reason_has((enum reason)cursor_code(&row, REASON_CODES), REASON_KEEPS_PLACE))
            return id;
    }
    return 0;
}

#define REJECTED "ifnull(outcome, 'rejected') = 'rejected'"
/* As replay_file_from_row() has it. */
#define UNRELATED "ifnull(unrelated, bundle <> 0 AND a.id NOT IN (SELECT file FROM copies))"

GArray *replay_files_rejected(struct store *store, int64_t *left_out)
{
    GArray *files = replay_files_from_rows(
        store,
        FILES_WHERE(REJECTED
                    " AND (NOT " UNRELATED " OR a.id IN (SELECT id FROM" REPLAY_FILE_TABLES
                    "WHERE unrelated AND bundle = 0 ORDER BY id DESC LIMIT 5)) ORDER BY a.id"),
        NULL);
    *left_out =
        sql_number(store, "SELECT count(*) FROM" REPLAY_FILE_TABLES "WHERE " REJECTED, NULL) -
        files->len;
    return files;
}

GArray *replay_files_of_bundle(struct store *store, int64_t bundle, int64_t *left_out)
{
    GArray *files = replay_files_from_rows(
        store, FILES_WHERE("bundle = ? AND bundle <> 0 AND NOT " UNRELATED " ORDER BY a.id"),
        VALUES(V(bundle)));
    *left_out =
        sql_number(store, "SELECT count(*) FROM replay_files WHERE bundle = ? AND bundle <> 0",
                   VALUES(V(bundle))) -
        files->len;
    return files;
}

void copies_put(struct store *store, const struct replay_file *file, const char *encoding,
                GBytes *facts)
{
    sql_run(store, "REPLACE INTO copies VALUES (?1, ?2, sha256(?1, ?3, ?4), ?4)",
            VALUES(V(file->id), V(file->game_key), V(encoding), V(facts)));
}

GBytes *copies_facts(struct store *store, int64_t id, const char *encoding)
{
    g_auto(Cursor) row = sql_query(
        store, "SELECT facts FROM copies WHERE file = ?1 AND checksum = sha256(?1, ?2, facts)",
        VALUES(V(id), V(encoding)));
    if (!cursor_next(&row))
        return NULL;
    const void *facts = sqlite3_column_blob(row.statement, 0);
    return g_bytes_new(facts, (gsize)sqlite3_column_bytes(row.statement, 0));
}

GArray *copies_all(struct store *store)
{
    return sql_numbers(store, "SELECT file FROM copies ORDER BY file", NULL);
}

GArray *history_replay_files(struct store *store, int64_t after, int32_t count)
{
    return replay_files_from_rows(store, FILES_WHERE("a.id > ? ORDER BY a.id LIMIT ?"),
                                  VALUES(V(after), V(count)));
}

bool history_replay_file(struct store *store, int64_t id, struct replay_file *file)
{
    g_auto(Cursor) row = sql_query(store, FILES_WHERE("a.id = ?"), VALUES(V(id)));
    if (!cursor_next(&row))
        return false;
    replay_file_from_row(&row, file);
    return true;
}

GBytes *history_replay_file_bytes(struct store *store, int64_t id)
{
    const int64_t row = sql_number(
        store, "SELECT contents.rowid FROM replay_files JOIN contents USING (sha256) WHERE id = ?",
        VALUES(V(id)));
    return row != 0 ? sql_blob(store, "contents", "bytes", row) : NULL;
}
