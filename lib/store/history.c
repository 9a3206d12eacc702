#include "store/history.h"

#include <jansson.h>
#include <string.h>

#include "base/text.h"
#include "game/board.h"
#include "game/roster.h"
#include "game/words.h"
#include "store/rows.h"

static int32_t read_faction(struct cursor *row)
{
    return cursor_index(row, row->store->setup->faction_count);
}

static int32_t read_territory(struct cursor *row)
{
    return cursor_index(row, row->store->setup->territory_count);
}

int32_t history_first_turn(struct store *store)
{
    return (int32_t)sql_number(store, "SELECT min(turn) FROM turns", NULL);
}

int64_t history_began_at(struct store *store)
{
    return sql_number(store, "SELECT time FROM entries WHERE id = 1", NULL);
}

int64_t history_changed_at(struct store *store)
{
    return sql_number(store,
                      "SELECT time FROM entries WHERE id = (SELECT entry FROM branch"
                      " WHERE NOT quiet ORDER BY turn DESC, entry DESC LIMIT 1)",
                      NULL);
}

struct state *history_turn_opening(struct store *store, int32_t turn)
{
    return state_from_row(store,
                          "SELECT entry, state, sha256 = sha256(state) FROM turns WHERE turn = ?",
                          VALUES(V(turn)));
}

GPtrArray *history_entries(struct store *store, int32_t first_turn, int32_t last_turn)
{
    return entries_from_rows(store,
                             "SELECT " ENTRY_COLUMNS " FROM branch b JOIN entries e ON id = entry"
                             " WHERE b.turn BETWEEN ? AND ? AND NOT quiet ORDER BY b.turn, entry",
                             VALUES(V(first_turn), V(last_turn)));
}

GPtrArray *history_entries_of_all_branches(struct store *store)
{
    return entries_from_rows(store, "SELECT " ENTRY_COLUMNS " FROM entries e ORDER BY id", NULL);
}

GPtrArray *history_entries_of_battle(struct store *store, const char *id)
{
    return entries_from_rows(store,
                             "SELECT " ENTRY_COLUMNS " FROM mentions JOIN branch USING (entry)"
                             " JOIN entries e ON id = entry WHERE battle = ? AND NOT quiet"
                             " ORDER BY entry",
                             VALUES(V(id)));
}

#define BATTLE_COLUMNS                                                                             \
    "id, territory, map, turn, began_at, voided_at, files_when_voided, seats, winner, cause, "     \
    "replay, game_started_at, entry, closed_turn"

static void read_battle(struct cursor *row, void *record)
{
    struct battle_record *battle = record;
    *battle = (struct battle_record){.status = BATTLE_OPEN};
    TEXT_SET(battle->id, cursor_text(row));
    battle->territory = read_territory(row);
    TEXT_SET(battle->map, cursor_text(row));
    battle->turn = cursor_int32(row);
    battle->began_at = cursor_int64(row);
    battle->voided_at = cursor_int64(row);
    battle->files_when_voided = cursor_int64(row);
    const char *seats = cursor_text(row);
    for (size_t i = 0; i < FACTIONS_MAX && seats[i] != '\0'; i++)
        battle->seats[i] = g_ascii_digit_value(seats[i]);
    battle->winner = read_faction(row);
    battle->cause = (enum cause)cursor_code(row, CAUSE_CODES);
    battle->replay = cursor_int64(row);
    battle->game_started_at = cursor_int64(row);
    battle->entry = cursor_int64(row);
    battle->closed_turn = battle->entry != 0 ? cursor_int32(row) : NONE;

    const struct state *state = row->store->state;
    const struct battle *open = board_battle(state, battle->id);
    battle->disputed = board_is_disputed(state, battle->id);
    if (battle->entry != 0)
        battle->status = battle->winner != NONE ? BATTLE_WON : BATTLE_CANCELLED;
    else if (open != NULL)
        memcpy(battle->seats, battle_lineup(state, open).seats, sizeof battle->seats);
}

bool history_battle(struct store *store, const char *id, struct battle_record *battle)
{
    g_auto(Cursor) row =
        sql_query(store, "SELECT " BATTLE_COLUMNS " FROM battles WHERE id = ?", VALUES(V(id)));
    if (!cursor_next(&row))
        return false;
    read_battle(&row, battle);
    return true;
}

GArray *history_battles(struct store *store, int32_t first_turn, int32_t last_turn)
{
    return sql_records(store, sizeof(struct battle_record), read_battle,
                       "SELECT " BATTLE_COLUMNS " FROM battles INDEXED BY battles_by_closing"
                       " WHERE closed_turn >= ? AND turn <= ? ORDER BY opening_entry, territory",
                       VALUES(V(first_turn), V(last_turn)));
}

GArray *history_battles_won(struct store *store, int32_t turn, int64_t start, int64_t began_by)
{
    return sql_records(store, sizeof(struct battle_record), read_battle,
                       "SELECT " BATTLE_COLUMNS
                       " FROM battles WHERE winner >= 0 AND began_at <= ?3 AND id IN"
                       " (SELECT id FROM battles WHERE closed_turn = ?1 UNION ALL"
                       " SELECT id FROM battles WHERE game_started_at > ?2 AND began_at <= ?3)"
                       " ORDER BY entry DESC",
                       VALUES(V(turn), V(start), V(began_by)));
}

static void read_posting(struct cursor *row, void *record)
{
    struct posting *posting = record;
    posting->entry = cursor_int64(row);
    posting->time = cursor_int64(row);
    posting->turn = cursor_int32(row);
    posting->faction = read_faction(row);
    posting->credits = cursor_int64(row);
    posting->balance = cursor_int64(row);
    posting->cause = (enum cause)cursor_code(row, CAUSE_CODES);
    posting->territory = read_territory(row);
    TEXT_SET(posting->battle, cursor_text(row));
    posting->defended = cursor_int32(row) != 0;
    posting->replay = cursor_int64(row);
    posting->post = cursor_int64(row);
    TEXT_SET(posting->reason, cursor_text(row));
}

GArray *history_postings(struct store *store, int32_t faction, int32_t first_turn,
                         int32_t last_turn)
{
    return sql_records(
        store, sizeof(struct posting), read_posting,
        "SELECT p.entry, time, p.turn, faction, credits, balance, p.cause, p.territory,"
        " battle, defended, replay, post,"
        " ifnull(nullif(reason, ''), json_extract(command, '$.typed'))"
        " FROM postings p JOIN entries e ON e.id = p.entry"
        " LEFT JOIN battles b ON b.id = battle"
        " WHERE faction = ? AND p.turn BETWEEN ? AND ? ORDER BY p.turn, p.entry, position",
        VALUES(V(faction), V(first_turn), V(last_turn)));
}

static void read_standing(struct cursor *row, void *record)
{
    struct standing *standing = record;
    standing->turn = cursor_int32(row);
    standing->faction = read_faction(row);
    standing->credits = cursor_int64(row);
    standing->income = cursor_int64(row);
}

GArray *history_standings(struct store *store, int32_t first_turn, int32_t last_turn)
{
    return sql_records(store, sizeof(struct standing), read_standing,
                       "SELECT turn, faction, credits, income FROM standings"
                       " WHERE turn BETWEEN ? AND ? ORDER BY turn, faction",
                       VALUES(V(first_turn), V(last_turn)));
}

static void read_player(struct cursor *row, void *record)
{
    struct player_record *player = record;
    TEXT_SET(player->name, cursor_text(row));
    player->wins = cursor_int32(row);
    player->losses = cursor_int32(row);
    player->as_guest = cursor_int32(row);
}

static GArray *records_by_name(struct store *store)
{
    return sql_records(store, sizeof(struct player_record), read_player,
                       "SELECT name, wins, losses, as_guest FROM players ORDER BY player", NULL);
}

static gint compare_records(gconstpointer first, gconstpointer second)
{
    const struct player_record *one = first;
    const struct player_record *other = second;
    return one->wins != other->wins ? other->wins - one->wins : one->losses - other->losses;
}

GArray *history_players(struct store *store)
{
    g_autoptr(GArray) names = records_by_name(store);
    g_autoptr(GHashTable) places = g_hash_table_new_full(g_str_hash, g_str_equal, g_free, NULL);
    GArray *players = g_array_sized_new(FALSE, TRUE, sizeof(struct player_record), names->len);
    for (guint i = 0; i < names->len; i++) {
        const struct player_record *named = &g_array_index(names, struct player_record, i);
        const char *real_name = roster_real_name(store->state, named->name);
        g_autofree char *key = text_fold(real_name);
        struct player_record *player = g_hash_table_lookup(places, key);
        if (player == NULL) {
            /* The array has room for all, so its records stay where they are. */
            g_array_set_size(players, players->len + 1);
            player = &g_array_index(players, struct player_record, players->len - 1);
            TEXT_SET(player->name, real_name);
            g_hash_table_insert(places, g_steal_pointer(&key), player);
        }
        player->wins += named->wins;
        player->losses += named->losses;
        player->as_guest += named->as_guest;
    }
    g_array_sort(players, compare_records);
    return players;
}

#define SEAT_COLUMNS                                                                               \
    "battle, (SELECT territory FROM battles WHERE id = battle), turn, name, max(slot, -1), "       \
    "faction, race, guest, won"

static void read_seat(struct cursor *row, void *record)
{
    struct seat_record *seat = record;
    TEXT_SET(seat->battle, cursor_text(row));
    seat->territory = read_territory(row);
    seat->turn = cursor_int32(row);
    TEXT_SET(seat->player.name, cursor_text(row));
    seat->player.slot = cursor_index(row, SLOTS_MAX);
    seat->player.faction = read_faction(row);
    seat->player.race = (enum race)cursor_code(row, RACE_CODES);
    seat->player.guest = cursor_int32(row);
    seat->won = cursor_int32(row);
}

GArray *history_seats(struct store *store, const char *battle)
{
    return sql_records(store, sizeof(struct seat_record), read_seat,
                       "SELECT " SEAT_COLUMNS
                       " FROM seats WHERE battle = ? AND slot >= 0 ORDER BY slot",
                       VALUES(V(battle)));
}

GArray *history_forfeits(struct store *store, const char *battle)
{
    return sql_records(store, sizeof(struct seat_record), read_seat,
                       "SELECT " SEAT_COLUMNS " FROM seats WHERE battle = ? AND slot < 0",
                       VALUES(V(battle)));
}

GArray *history_games_of(struct store *store, const char *name, int32_t count)
{
    g_autoptr(GArray) names = records_by_name(store);
    json_auto_t *keys = json_array();
    for (guint i = 0; i < names->len; i++) {
        const char *other = g_array_index(names, struct player_record, i).name;
        g_autofree char *key = text_fold(other);
        if (text_same(roster_real_name(store->state, other), name))
            json_array_append_new(keys, json_string(key));
    }
    g_autofree char *list = json_dumps(keys, JSON_COMPACT);
    return sql_records(store, sizeof(struct seat_record), read_seat,
                       "SELECT " SEAT_COLUMNS " FROM (SELECT * FROM seats"
                       " WHERE player IN (SELECT value FROM json_each(?))"
                       " ORDER BY entry DESC LIMIT ?) ORDER BY entry",
                       VALUES(V(list), V(count)));
}

bool history_post(struct store *store, const char *thread, int64_t number, int32_t *faction,
                  char digest[SHA256_HEX_BYTES])
{
    g_auto(Cursor) row =
        sql_query(store, "SELECT faction, digest FROM posts WHERE thread = ? AND number = ?",
                  VALUES(V(thread), V(number)));
    if (!cursor_next(&row))
        return false;
    *faction = read_faction(&row);
    text_copy(digest, SHA256_HEX_BYTES, cursor_text(&row));
    return true;
}

char *history_post_elsewhere(struct store *store, const char *thread, int64_t number,
                             int32_t faction, const char *digest)
{
    return sql_text(
        store,
        "SELECT thread FROM posts WHERE thread <> ? AND number = ? AND faction = ? AND digest = ?",
        VALUES(V(thread), V(number), V(faction), V(digest)));
}

int32_t history_turn_open_at(struct store *store, int64_t time)
{
    return (int32_t)sql_number(
        store,
        "SELECT ifnull((SELECT t.turn FROM turns t JOIN entries ON id = entry"
        " WHERE time <= ? ORDER BY t.turn DESC LIMIT 1),"
        " (SELECT min(turn) FROM turns))",
        VALUES(V(time)));
}

int32_t history_turn_at(struct store *store, int64_t time, int64_t as_of)
{
    return (int32_t)sql_number(
        store,
        "SELECT ifnull((SELECT max(turn) + 1 FROM entries WHERE time <= ?1 AND time < ?2"
        " AND phase = 'battles' AND json_extract(command, '$.kind') = 'advance'), (SELECT "
        "min(turn) FROM turns))",
        VALUES(V(time), V(as_of)));
}

int64_t history_last_post(struct store *store, const char *thread)
{
    return sql_number(
        store,
        "SELECT number FROM posts WHERE thread = ? AND faction >= 0 ORDER BY number DESC LIMIT 1",
        VALUES(V(thread)));
}

void history_hash(struct store *store, int64_t entry, char hash[SHA256_HEX_BYTES])
{
    g_auto(Cursor) row =
        sql_query(store, "SELECT hash FROM entries WHERE id = ?", VALUES(V(entry)));
    text_copy(hash, SHA256_HEX_BYTES, cursor_next(&row) ? cursor_text(&row) : "");
}

struct changes history_changes(struct store *store, int64_t seen_entry)
{
    struct changes changes = {.first_turn = store->state->turn,
                              .battles = g_ptr_array_new_with_free_func(g_free)};
    changes.everything =
        sql_number(store,
                   "SELECT NOT EXISTS (SELECT 1 FROM branch WHERE entry = ?1)"
                   " OR EXISTS (SELECT 1 FROM setups WHERE entry > ?1)"
                   " OR EXISTS (SELECT 1 FROM entries WHERE id > ?1 AND parent <> id - 1)",
                   VALUES(V(seen_entry)));
    if (changes.everything)
        return changes;
    g_auto(Cursor) first = sql_query(
        store,
        "SELECT turn FROM branch NOT INDEXED WHERE entry > ? AND NOT quiet ORDER BY entry LIMIT 1",
        VALUES(V(seen_entry)));
    changes.position = cursor_next(&first);
    if (changes.position)
        changes.first_turn = cursor_int32(&first);
    g_auto(Cursor) row =
        sql_query(store,
                  "SELECT id, closed_turn, min(quiet) FROM branch b NOT INDEXED"
                  " CROSS JOIN mentions m ON m.entry = b.entry CROSS JOIN battles ON id = battle"
                  " WHERE b.entry > ? GROUP BY id",
                  VALUES(V(seen_entry)));
    while (cursor_next(&row)) {
        g_ptr_array_add(changes.battles, g_strdup(cursor_text(&row)));
        /* A dispute may open or close after its battle's turn, whose page shows it. */
        const int32_t closed_turn = cursor_int32(&row);
        if (cursor_int32(&row) == 0)
            changes.first_turn = MIN(changes.first_turn, closed_turn);
    }
    return changes;
}
