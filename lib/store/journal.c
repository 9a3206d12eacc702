#include "store/journal.h"

#include <string.h>

#include "base/text.h"
#include "game/words.h"
#include "store/codec.h"
#include "store/rows.h"

static void entry_damaged(struct store *store, int64_t id)
{
    g_autofree char *what = g_strdup_printf("entries/%" G_GINT64_FORMAT, id);
    sql_damaged(store, what);
}

/* The loaded setup if it is the one asked for, since decoding a large board is the costly part. */
static const struct setup *setup_of_entry(struct store *store, int64_t id,
                                          char hash[SHA256_HEX_BYTES])
{
    g_auto(Cursor) row = sql_query(store,
                                   "SELECT hash, setup FROM entries WHERE id = (SELECT max(entry) "
                                   "FROM setups WHERE entry <= ?)",
                                   VALUES(V(id)));
    const struct setup *setup = NULL;
    if (cursor_next(&row)) {
        text_copy(hash, SHA256_HEX_BYTES, cursor_text(&row));
        const bool loaded = store->setup != NULL && strcmp(hash, store->setup_hash) == 0;
        setup = loaded ? setup_ref(store->setup) : setup_decode(cursor_text(&row));
    }
    if (setup == NULL)
        sql_damaged(store, "setups");
    return setup;
}

struct state *state_from_row(struct store *store, const char *sql, const struct value *values)
{
    g_auto(Cursor) row = sql_query(store, sql, values);
    if (!cursor_next(&row))
        return NULL;
    char hash[SHA256_HEX_BYTES];
    AUTO_SETUP const struct setup *setup = setup_of_entry(store, cursor_int64(&row), hash);
    const char *json = cursor_text(&row);
    struct state *state = setup != NULL && cursor_int32(&row) ? state_decode(setup, json) : NULL;
    if (state == NULL)
        sql_damaged(store, "snapshot");
    return state;
}

static void adopt_setup(struct store *store, const struct setup *setup, const char *hash)
{
    setup_unref(store->setup);
    store->setup = setup;
    TEXT_SET(store->setup_hash, hash);
}

static void adopt_state(struct store *store, struct state *state, int64_t head, const char *hash)
{
    state_free(store->state);
    store->state = state;
    store->head = head;
    TEXT_SET(store->head_hash, hash);
}

void journal_load(struct store *store)
{
    g_auto(Cursor) row =
        sql_query(store, "SELECT id, hash FROM entries ORDER BY id DESC LIMIT 1", NULL);
    if (!cursor_next(&row)) {
        sql_damaged(store, "entries");
        return;
    }
    const int64_t head = cursor_int64(&row);
    const char *head_hash = cursor_text(&row);
    if (store->state != NULL && strcmp(head_hash, store->head_hash) == 0)
        return;
    char setup_hash[SHA256_HEX_BYTES];
    const struct setup *setup = setup_of_entry(store, head, setup_hash);
    if (setup == NULL)
        return;
    adopt_setup(store, setup, setup_hash);
    struct state *state = state_from_row(
        store, "SELECT entry, state, sha256 = sha256(state) FROM snapshot WHERE entry = ?",
        VALUES(V(head)));
    if (state == NULL)
        sql_damaged(store, "snapshot");
    else
        adopt_state(store, state, head, head_hash);
}

const struct state *journal_state(const struct store *store)
{
    return store->state;
}

int64_t journal_head(const struct store *store)
{
    return store->head;
}

static struct entry *decode_entry(struct cursor *row, const struct setup *names)
{
    g_autoptr(Entry) entry = entry_new();
    entry->id = cursor_int64(row);
    entry->parent = cursor_int64(row);
    entry->time = cursor_int64(row);
    entry->turn = cursor_int32(row);
    entry->phase = (enum phase)cursor_code(row, PHASE_CODES);
    TEXT_SET(entry->actor, cursor_text(row));
    TEXT_SET(entry->reason, cursor_text(row));
    entry->gm_is_party = cursor_int32(row);
    TEXT_SET(entry->hash, cursor_text(row));
    const int32_t format = cursor_int32(row);
    const char *setup = cursor_text(row);
    if (setup[0] != '\0')
        entry->setup = setup_decode(setup);
    if (names == NULL || setup[0] != '\0')
        names = entry->setup;
    if (names != NULL && command_decode(names, cursor_text(row), format, &entry->command) &&
        events_decode(names, cursor_text(row), format, entry->events))
        return g_steal_pointer(&entry);
    entry_damaged(row->store, entry->id);
    return NULL;
}

GPtrArray *entries_from_rows(struct store *store, const char *sql, const struct value *values)
{
    GPtrArray *entries = entries_new();
    g_auto(Cursor) row = sql_query(store, sql, values);
    while (cursor_next(&row)) {
        struct entry *entry = decode_entry(&row, store->setup);
        if (entry != NULL)
            g_ptr_array_add(entries, entry);
    }
    return entries;
}

static struct entry *read_entry(struct store *store, int64_t id, const struct setup *names)
{
    g_auto(Cursor) row =
        sql_query(store, "SELECT " ENTRY_COLUMNS " FROM entries e WHERE id = ?", VALUES(V(id)));
    return cursor_next(&row) ? decode_entry(&row, names) : NULL;
}

struct entry *journal_entry(struct store *store, int64_t id)
{
    return read_entry(store, id, store->setup);
}

void journal_append(struct store *store, struct entry *entry, struct state *state)
{
    const struct setup *names = entry->setup != NULL ? entry->setup : state->setup;
    g_autofree char *setup = entry->setup != NULL ? setup_encode(entry->setup) : NULL;
    g_autofree char *command = command_encode(names, &entry->command);
    g_autofree char *events = events_encode(names, entry->events);
    entry->id = sql_number(store, "SELECT max(id) FROM entries", NULL) + 1;
    sql_run(store,
            "INSERT INTO entries VALUES (?1, nullif(?2, 0), ?3, ?4, ?5, ?6, ?7, ?8,"
            " sha256((SELECT hash FROM entries WHERE id = ?1 - 1), ?1, nullif(?2, 0), ?3, ?4, ?5,"
            " ?6, ?7, ?8, ?9, ?10, ?11), ?9, ?10, ?11, ?12)",
            VALUES(V(entry->id), V(entry->parent), V(entry->time), V(entry->turn),
                   V(PHASE_CODES[entry->phase]), V(entry->actor), V(entry->reason),
                   V(entry->gm_is_party), V(command), V(events), V(setup), V(LEDGER_FORMAT)));
    /* The state follows what was stored, not what was meant, so the two cannot drift apart. */
    g_autoptr(Entry) stored = read_entry(store, entry->id, names);
    if (stored == NULL)
        return;
    TEXT_SET(entry->hash, stored->hash);
    derive(store, stored, state);
}

void journal_save(struct store *store, const struct state *state, bool changed)
{
    if (!changed) {
        sql_run(store, "UPDATE snapshot SET entry = (SELECT max(id) FROM entries)", NULL);
        return;
    }
    g_autofree char *json = state_encode(state);
    sql_run(store, "REPLACE INTO snapshot SELECT 1, max(id), ?1, sha256(?1) FROM entries",
            VALUES(V(json)));
}

void journal_keep(struct store *store, const struct state *state, const struct entry *head)
{
    /* Under a new setup, the next transaction must load that too. */
    adopt_state(store, state_copy(state), head->id, state->setup == store->setup ? head->hash : "");
}

struct state *derived_fold(struct store *store, int64_t id)
{
    g_autoptr(GArray) ids =
        sql_numbers(store,
                    "WITH RECURSIVE line (id) AS (SELECT ? UNION ALL"
                    " SELECT parent FROM entries JOIN line USING (id) WHERE parent < id)"
                    " SELECT id FROM line ORDER BY id",
                    VALUES(V(id)));
    g_autoptr(State) state = NULL;
    for (guint i = 0; i < ids->len && !store_failed(store); i++) {
        const int64_t next = g_array_index(ids, int64_t, i);
        g_autoptr(Entry) entry = read_entry(store, next, state != NULL ? state->setup : NULL);
        if (entry == NULL) {
            entry_damaged(store, next);
            break;
        }
        if (state == NULL)
            state = state_new(entry->setup);
        derive(store, entry, state);
    }
    return store_failed(store) ? NULL : g_steal_pointer(&state);
}

struct state *journal_branch_at(struct store *store, int64_t id)
{
    derived_reset(store, false);
    return derived_fold(store, id);
}

GArray *journal_ids_after(struct store *store, int64_t id)
{
    return sql_numbers(store, "SELECT entry FROM branch WHERE entry > ? ORDER BY entry",
                       VALUES(V(id)));
}

int64_t journal_turn_opener(struct store *store, int32_t turn)
{
    return sql_number(store, "SELECT entry FROM turns WHERE turn = ?", VALUES(V(turn)));
}

int64_t journal_undoable_rewind(struct store *store, int32_t turn)
{
    return sql_number(store,
                      "WITH rewinds AS (SELECT id, turn FROM entries"
                      " WHERE json_extract(command, '$.cause') = 'rewound')"
                      " SELECT max(id) FROM rewinds WHERE id IN (SELECT entry FROM branch)"
                      " AND (turn = ? OR id = (SELECT max(id) FROM rewinds))",
                      VALUES(V(turn)));
}

bool journal_has_newest_setup(struct store *store)
{
    return sql_number(store,
                      "SELECT (SELECT setup FROM entries WHERE setup NOT NULL ORDER BY id DESC)"
                      " = (SELECT setup FROM entries WHERE id = (SELECT max(entry) FROM setups))",
                      NULL);
}

int64_t journal_first_time(struct store *store, int32_t turn, const struct event *like,
                           int64_t otherwise)
{
    const struct setup *setup = store->setup;
    const char *faction = like->faction != NONE ? setup->factions[like->faction].id : "";
    const char *territory = like->territory != NONE ? setup->territories[like->territory].id : "";
    return sql_number(store,
                      "SELECT min(ifnull(min(time), ?1), ?1) FROM entries, json_each(events)"
                      " WHERE turn >= ?2 AND json_extract(value, '$.kind') = ?3"
                      " AND ifnull(json_extract(value, '$.battle'), '') = ?4"
                      " AND ifnull(json_extract(value, '$.unit'), 0) = ?5"
                      " AND ifnull(json_extract(value, '$.faction'), '') = ?6"
                      " AND ifnull(json_extract(value, '$.territory'), '') = ?7",
                      VALUES(V(otherwise), V(turn), V(EVENT_CODES[like->kind]), V(like->battle),
                             V(like->unit), V(faction), V(territory)));
}
