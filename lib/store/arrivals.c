#include "store/arrivals.h"

#include "base/text.h"
#include "game/words.h"
#include "store/history.h"
#include "store/rows.h"

void arrival_from_row(struct cursor *row, struct arrival *arrival)
{
    arrival->id = cursor_int64(row);
    arrival->time = cursor_int64(row);
    TEXT_SET(arrival->file, cursor_text(row));
    arrival->size = cursor_int64(row);
    TEXT_SET(arrival->sha256, cursor_text(row));
    TEXT_SET(arrival->game_key, cursor_text(row));
    arrival->uploader = cursor_index(row, FACTIONS_MAX);
    arrival->kept = cursor_int32(row);
    arrival->outcome = (enum outcome)cursor_code(row, OUTCOME_CODES);
    TEXT_SET(arrival->reason, cursor_text(row));
    TEXT_SET(arrival->battle, cursor_text(row));
    TEXT_SET(arrival->text, cursor_text(row));
    TEXT_SET(arrival->remedy, cursor_text(row));
    arrival->holds_up = cursor_int32(row);
    arrival->turn = cursor_int32(row);
    if (arrival->outcome == OUTCOME_NONE) {
        arrival->outcome = OUTCOME_REJECTED;
        TEXT_SET(arrival->reason, REASON_UNDONE);
        TEXT_SET(arrival->text, _("The GM has undone the turn in which this file came. If its "
                                  "battle comes up again, hand it in again."));
    }
}

static GArray *arrivals_from_rows(struct store *store, const char *sql, const struct value *values)
{
    GArray *arrivals = g_array_new(FALSE, FALSE, sizeof(struct arrival));
    g_auto(Cursor) row = sql_query(store, sql, values);
    while (cursor_next(&row)) {
        struct arrival arrival;
        arrival_from_row(&row, &arrival);
        g_array_append_val(arrivals, arrival);
    }
    return arrivals;
}

#define ARRIVALS_WHERE(condition)                                                                  \
    "SELECT " ARRIVAL_COLUMNS " FROM" ARRIVAL_TABLES "WHERE " condition

void arrivals_add(struct store *store, struct arrival *arrival)
{
    sql_run(store, "INSERT INTO arrivals VALUES (NULL, ?, ?, ?, ?, ?, ?)",
            VALUES(V(arrival->time), V(arrival->file), V(arrival->size), V(arrival->sha256),
                   V(arrival->game_key), V(arrival->uploader)));
    arrival->id = sqlite3_last_insert_rowid(store->db);
    sql_run(store, "INSERT INTO filings (arrival) VALUES (?)", VALUES(V(arrival->id)));
}

bool arrivals_keep_bytes(struct store *store, const char *sha256, GBytes *bytes)
{
    sql_run(store, "INSERT OR IGNORE INTO files VALUES (?, ?)", VALUES(V(sha256), V(bytes)));
    return sqlite3_changes(store->db) > 0;
}

int64_t arrivals_count(struct store *store)
{
    return sql_number(store, "SELECT max(id) FROM arrivals", NULL);
}

#define OF_GAME " WHERE game_key = ?1 "

GArray *arrivals_of_game(struct store *store, const char *game_key)
{
    /* Its first and last files and those that decide anything, however often it was dropped. */
    return arrivals_from_rows(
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

GArray *arrivals_for_battle(struct store *store, const char *battle)
{
    return arrivals_from_rows(
        store,
        ARRIVALS_WHERE("a.id IN (SELECT arrival FROM outcomes WHERE battle = ? AND battle <> ''"
                       " ORDER BY arrival DESC LIMIT 100) ORDER BY a.id"),
        VALUES(V(battle)));
}

GArray *arrivals_held(struct store *store)
{
    return arrivals_from_rows(store, ARRIVALS_WHERE("outcome = 'held' ORDER BY o.arrival"), NULL);
}

GArray *arrivals_rejected(struct store *store)
{
    return arrivals_from_rows(
        store, ARRIVALS_WHERE("ifnull(outcome, 'rejected') = 'rejected' ORDER BY a.id"), NULL);
}

GArray *history_arrivals(struct store *store, int64_t after, int32_t count)
{
    return arrivals_from_rows(store, ARRIVALS_WHERE("a.id > ? ORDER BY a.id LIMIT ?"),
                              VALUES(V(after), V(count)));
}

bool history_arrival(struct store *store, int64_t id, struct arrival *arrival)
{
    g_auto(Cursor) row = sql_query(store, ARRIVALS_WHERE("a.id = ?"), VALUES(V(id)));
    if (!cursor_next(&row))
        return false;
    arrival_from_row(&row, arrival);
    return true;
}

GBytes *history_arrival_bytes(struct store *store, int64_t id)
{
    g_auto(Cursor) row = sql_query(
        store, "SELECT bytes FROM arrivals JOIN files USING (sha256) WHERE id = ?", VALUES(V(id)));
    if (!cursor_next(&row))
        return NULL;
    const void *bytes = sqlite3_column_blob(row.statement, 0);
    return g_bytes_new(bytes, (gsize)sqlite3_column_bytes(row.statement, 0));
}
