#include "store/audit.h"

#include "base/error.h"
#include "base/text.h"
#include "store/journal.h"
#include "store/rows.h"

enum {
    FAULTS_OF_A_KIND_MAX = 10
};

/* A query for what is wrong; `text` takes its first column. */
struct probe {
    const char *code;
    const char *text;
    const char *sql;
    bool rebuild_mends;
};

static const struct probe CHAIN = {
    "chain",
    N_("Journal entry %s was changed, or the one before it was removed. Restore a backup."),
    .sql = "SELECT id FROM entries e WHERE hash IS NOT sha256("
           " (SELECT hash FROM entries WHERE id = e.id - 1), id, parent, time, turn, phase, actor,"
           " reason, gm_is_party, command, events, setup)",
};

static const struct probe OF_THE_FILE[] = {
    {"database", N_("SQLite finds the file damaged: %s. Restore a backup."),
     .sql = "SELECT integrity_check FROM pragma_integrity_check WHERE integrity_check <> 'ok'"},
    {"journal_cut", N_("The journal has lost its end: it once reached entry %s. Restore a backup."),
     .sql =
         "SELECT entry FROM main.snapshot WHERE entry > (SELECT ifnull(max(id), 0) FROM entries)"},
    {"replay_hash", N_("The stored bytes of %s do not have their hash. Restore a backup."),
     .sql = "SELECT 'r' || id FROM replay_files WHERE sha256 IN"
            " (SELECT sha256 FROM contents WHERE sha256 <> sha256(bytes))"},
    {"accounts", N_("The statement of faction number %s does not add up to its balance."),
     .sql = "SELECT faction + 1 FROM main.postings GROUP BY faction HAVING sum(credits) IS NOT"
            " (SELECT json_extract(state, '$.credits[' || faction || ']') FROM main.snapshot"
            " WHERE json_valid(state)) AND sum(credits) <> 0",
     .rebuild_mends = true},
};

/* These see the tables that were just folded from the journal. */
static const struct probe OF_THE_FOLD[] = {
    {"replay_missing",
     N_("The file %s, which the journal judged, is missing or was replaced. Restore a backup."),
     .sql = "SELECT 'r' || file FROM outcomes o LEFT JOIN replay_files a ON id = file"
            " WHERE a.sha256 IS NOT o.sha256 OR (outcome IN ('counted', 'held')"
            " AND NOT EXISTS (SELECT 1 FROM contents WHERE sha256 = o.sha256))"},
    {"counted_for_nothing",
     N_("%s is marked as counted, but settles no battle. Rewind to before it came, and hand it in "
        "again."),
     .sql = "SELECT 'r' || file FROM outcomes WHERE outcome = 'counted'"
            " AND file NOT IN (SELECT replay FROM battles)"},
    {"counted_twice", N_("The game of %s counts more than once. Void one of its results."),
     .sql = "SELECT 'r' || max(a.id) FROM battles JOIN replay_files a ON a.id = replay"
            " GROUP BY a.game_key HAVING count(*) > 1"},
};

static void add_fault(struct audit *audit, const char *code, const char *text)
{
    struct fault fault = {.code = code};
    TEXT_SET(fault.text, text);
    g_array_append_val(audit->faults, fault);
}

/* A query that cannot run is a finding too, and must not hide the next one. */
static void note_failure(struct store *store, struct audit *audit, const char *code)
{
    g_autoptr(GError) failure = g_steal_pointer(&store->failure);
    if (failure != NULL)
        add_fault(audit, code, failure->message);
}

static void run_probe(struct store *store, const struct probe *probe, struct audit *audit)
{
    g_auto(Cursor) row = sql_query(store, probe->sql, NULL);
    for (int32_t found = 0; found < FAULTS_OF_A_KIND_MAX && cursor_next(&row); found++) {
        g_autofree char *text = g_strdup_printf(_(probe->text), cursor_text(&row));
        add_fault(audit, probe->code, text);
        audit->rebuild_mends |= probe->rebuild_mends;
    }
    note_failure(store, audit, "database");
}

static void compare_table(struct store *store, const char *table, struct audit *audit)
{
    g_autofree char *sql = g_strdup_printf(
        "SELECT 1 FROM (SELECT * FROM main.%1$s EXCEPT SELECT * FROM temp.%1$s) UNION ALL"
        " SELECT 1 FROM (SELECT * FROM temp.%1$s EXCEPT SELECT * FROM main.%1$s) LIMIT 1",
        table);
    sqlite3_stmt *statement = NULL;
    const bool same = sqlite3_prepare_v2(store->db, sql, -1, &statement, NULL) == SQLITE_OK &&
                      sqlite3_step(statement) == SQLITE_DONE;
    sqlite3_finalize(statement);
    if (same)
        return;
    g_autofree char *text = g_strdup_printf(
        _("The table \"%s\" is not what the journal gives. If the journal is whole, rebuild it."),
        table);
    audit->rebuild_mends = true;
    add_fault(audit, "derived", text);
}

static void refold(struct store *store, struct audit *audit)
{
    derived_reset(store, true);
    g_autoptr(State) state =
        derived_fold(store, sql_number(store, "SELECT max(id) FROM entries", NULL));
    if (state == NULL) {
        note_failure(store, audit, "journal");
        return;
    }
    journal_save(store, state, true);
    for (const char *const *table = DERIVED_TABLES; *table != NULL; table++)
        compare_table(store, *table, audit);
    for (size_t i = 0; i < G_N_ELEMENTS(OF_THE_FOLD); i++)
        run_probe(store, &OF_THE_FOLD[i], audit);
}

static void look_up(struct store *store, const char *hash, struct audit *audit)
{
    g_auto(Cursor) row = sql_query(store,
                                   "SELECT id, turn, id IN (SELECT entry FROM branch) FROM entries"
                                   " WHERE substr(hash, 1, length(?1)) = lower(?1)",
                                   VALUES(V(hash)));
    if (cursor_next(&row)) {
        audit->found_entry = cursor_int64(&row);
        audit->found_turn = cursor_int32(&row);
        audit->found_on_branch = cursor_int32(&row);
        return;
    }
    g_autofree char *text =
        g_strdup_printf(_("No entry has the hash %s. Check the spelling; if it is right, this is "
                          "not the history that was published."),
                        hash);
    add_fault(audit, "unknown_hash", text);
}

bool audit_ledger(struct store *store, const char *hash, struct audit *audit, GError **error)
{
    store_begin(store, ACCESS_READ);
    if (store_failed(store))
        return store_end(store, false, error);
    *audit = (struct audit){.faults = g_array_new(FALSE, FALSE, sizeof(struct fault))};
    refold(store, audit);
    run_probe(store, &CHAIN, audit);
    for (size_t i = 0; i < G_N_ELEMENTS(OF_THE_FILE); i++)
        run_probe(store, &OF_THE_FILE[i], audit);
    if (hash != NULL)
        look_up(store, hash, audit);
    audit->entries = sql_number(store, "SELECT count(*) FROM entries", NULL);
    audit->replays = sql_number(store, "SELECT count(*) FROM contents", NULL);
    g_autofree char *head =
        sql_text(store, "SELECT hash FROM entries ORDER BY id DESC LIMIT 1", NULL);
    TEXT_SET(audit->head, head != NULL ? head : "");
    note_failure(store, audit, "database");
    return store_end(store, false, error);
}

bool audit_rebuild(struct store *store, bool commit, GError **error)
{
    store_begin(store, ACCESS_WRITE);
    const bool whole = sql_number(store, CHAIN.sql, NULL) == 0 ||
                       refuse(error, _("The journal itself is damaged, so nothing can be rebuilt "
                                       "from it. Restore a backup."));
    if (whole)
        store_refold(store);
    return store_end(store, whole && commit, error) && whole;
}
