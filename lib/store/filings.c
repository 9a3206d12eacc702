#include "store/filings.h"

#include "base/text.h"
#include "store/rows.h"

bool filings_review(struct store *store, int64_t file)
{
    sql_run(
        store,
        "UPDATE filings SET revision = revision + 1, signature = present FROM (SELECT ifnull("
        " (SELECT sha256(outcome, reason, battle, unrelated, words) FROM outcomes WHERE file = ?1),"
        " 'undone') AS present) WHERE file = ?1 AND signature <> present",
        VALUES(V(file)));
    return sqlite3_changes(store->db) > 0;
}

GArray *filings_due(struct store *store, int32_t count)
{
    GArray *filings = g_array_new(FALSE, FALSE, sizeof(struct filing_due));
    g_auto(Cursor) row =
        sql_query(store,
                  "SELECT " REPLAY_FILE_COLUMNS ", revision, replay_path, receipt_path"
                  " FROM filings f CROSS JOIN" REPLAY_FILE_TABLES "WHERE a.id = f.file"
                  " AND revision > filed_revision AND reason IS NOT ?2 ORDER BY f.file LIMIT ?1",
                  VALUES(V(count), V(REASON_CODES[REASON_MORE_TO_READ])));
    while (cursor_next(&row)) {
        struct filing_due filing;
        replay_file_from_row(&row, &filing.file);
        filing.revision = cursor_int64(&row);
        TEXT_SET(filing.replay_path, cursor_text(&row));
        TEXT_SET(filing.receipt_path, cursor_text(&row));
        g_array_append_val(filings, filing);
    }
    return filings;
}

void filings_done(struct store *store, const struct filing_due *filing)
{
    sql_run(store,
            "UPDATE filings SET filed_revision = ?, replay_path = ?, receipt_path = ? WHERE "
            "file = ?",
            VALUES(V(filing->revision), V(filing->replay_path), V(filing->receipt_path),
                   V(filing->file.id)));
}

bool filings_has_path(struct store *store, int64_t file, const char *path)
{
    return sql_number(store,
                      "SELECT ?2 IN (replay_path, receipt_path) FROM filings WHERE file = ?1",
                      VALUES(V(file), V(path)));
}

void filings_redo(struct store *store)
{
    sql_run(store, "UPDATE filings SET revision = revision + 1", NULL);
}

void lost_files_set(struct store *store, const char *path, const char *sha256)
{
    if (sha256 == NULL)
        sql_run(store, "DELETE FROM lost_files WHERE path = ?", VALUES(V(path)));
    else
        sql_run(store, "REPLACE INTO lost_files VALUES (?, ?)", VALUES(V(path), V(sha256)));
}

GPtrArray *lost_files_list(struct store *store)
{
    GPtrArray *paths = g_ptr_array_new_with_free_func(g_free);
    g_auto(Cursor) row = sql_query(
        store, "SELECT path FROM lost_files WHERE sha256 NOT IN (SELECT sha256 FROM replay_files)",
        NULL);
    while (cursor_next(&row))
        g_ptr_array_add(paths, g_strdup(cursor_text(&row)));
    return paths;
}
