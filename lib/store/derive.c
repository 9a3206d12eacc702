/* The derived tables, filled event by event: when writing, branching and verifying alike. */
#include "base/text.h"
#include "game/board.h"
#include "game/roster.h"
#include "game/words.h"
#include "store/codec.h"
#include "store/rows.h"

extern const char derived_sql[];

const char *const DERIVED_TABLES[] = {"branch",   "setups",    "snapshot", "turns",     "battles",
                                      "mentions", "conquests", "postings", "standings", "seats",
                                      "players",  "posts",     "outcomes", NULL};

void derived_reset(struct store *store, bool scratch)
{
    g_autoptr(GString) script = g_string_new(NULL);
    for (const char *const *table = DERIVED_TABLES; !scratch && *table != NULL; table++)
        g_string_append_printf(script, "DROP TABLE IF EXISTS %s;", *table);
    g_string_append(script, derived_sql);
    if (scratch)
        g_string_replace(script, "CREATE TABLE", "CREATE TEMP TABLE", 0);
    sql_script(store, script->str);
}

static void add_posting(struct store *store, const struct entry *entry, guint position,
                        const struct state *state, int32_t account, int64_t credits)
{
    const struct event *event = EVENT_AT(entry->events, position);
    if (account >= ACCOUNT_BANK)
        return;
    sql_run(store,
            "INSERT INTO postings VALUES (?1, ?2, ?3, ?4, ?5, ?6, ?7, ?8, ifnull("
            " (SELECT battle FROM conquests WHERE ?7 = 'income' AND territory = ?8), ?9), ?10)",
            VALUES(V(account), V(state->turn), V(entry->id), V(position), V(credits),
                   V(state->credits[account]), V(CAUSE_CODES[event->cause]), V(event->territory),
                   V(event->battle), V(event->post)));
}

static void add_standings(struct store *store, const struct state *state)
{
    for (int32_t faction = 0; faction < state->setup->faction_count; faction++)
        sql_run(store,
                "REPLACE INTO standings SELECT ?1, ?2, ?3, ifnull(sum(credits), 0)"
                " FROM postings WHERE faction = ?2 AND turn = ?1 AND cause = 'income'",
                VALUES(V(state->turn), V(faction), V(state->credits[faction])));
}

static void set_sides(struct store *store, const char *battle, const int32_t seats[FACTIONS_MAX],
                      const struct setup *setup)
{
    char digits[FACTIONS_MAX + 1] = "";
    for (int32_t i = 0; i < setup->faction_count; i++)
        digits[i] = (char)('0' + seats[i]);
    sql_run(store, "UPDATE battles SET seats = ? WHERE id = ?", VALUES(V(digits), V(battle)));
}

/* As they arrive, since a battle is called off only once a side has gone. */
static void note_sides(struct store *store, const struct event *event, const struct state *state)
{
    const struct battle *battle = event->territory != NONE
                                      ? board_battle_at(state, event->territory)
                                      : board_battle(state, state->arena.id);
    if (battle != NULL)
        set_sides(store, battle->id, battle_lineup(state, battle).seats, state->setup);
}

static void add_seat(struct store *store, const struct entry *entry, const char *battle,
                     const struct player *player, const struct state *state)
{
    const struct result *result = board_result(state, battle);
    const bool won = result != NULL && result->winner == player->faction;
    g_autofree char *key = text_fold(player->name);
    sql_run(store, "REPLACE INTO seats VALUES (?, ?, ?, ?, ?, ?, ?, ?, ?, ?)",
            VALUES(V(battle), V(player->slot), V(entry->id), V(state->turn), V(key),
                   V(player->name), V(player->faction), V(RACE_CODES[player->race]),
                   V(player->guest), V(won)));
    sql_run(store,
            "INSERT INTO players VALUES (?1, ?2, ?3, ?4, ?5) ON CONFLICT DO UPDATE SET name = ?2,"
            " wins = wins + ?3, losses = losses + ?4, as_guest = as_guest + ?5",
            VALUES(V(key), V(player->name), V(won), V(!won && player->faction != NONE),
                   V(player->guest)));
}

static void add_player(struct store *store, const struct entry *entry, const struct event *event,
                       const struct state *state)
{
    struct player player = {
        .slot = event->slot, .faction = event->faction, .race = event->race, .guest = event->guest};
    TEXT_SET(player.name, event->name);
    add_seat(store, entry, event->battle, &player, state);
}

/* With no game, the result goes on the commander's record. */
static void add_forfeit(struct store *store, const struct entry *entry, const char *battle,
                        int32_t faction, const struct state *state)
{
    struct player player = {
        .slot = -1 - faction, .faction = faction, .race = state->setup->factions[faction].race};
    TEXT_SET(player.name, state_commander(state, faction));
    add_seat(store, entry, battle, &player, state);
}

static void close_battle(struct store *store, const struct entry *entry, const struct event *event,
                         const struct state *state)
{
    const bool won = event->kind == EVENT_BATTLE_WON;
    /* The land changes hands with a later event. */
    const bool defended =
        won && event->territory != NONE && state->lands[event->territory].owner == event->faction;
    if (won)
        set_sides(store, event->battle, event->seats, state->setup);
    sql_run(store,
            "UPDATE battles SET winner = ?, cause = ?, replay = ?3, entry = ?, closed_turn = ?,"
            " defended = ?,"
            " game_started_at = ifnull((SELECT started_at FROM replay_files WHERE id = ?3), 0)"
            " WHERE id = ?",
            VALUES(V(won ? event->faction : NONE), V(CAUSE_CODES[event->cause]), V(event->replay),
                   V(entry->id), V(state->turn), V(defended), V(event->battle)));
    for (int32_t i = 0; won && event->replay == 0 && i < state->setup->faction_count; i++) {
        if (event->seats[i] > 0)
            add_forfeit(store, entry, event->battle, i, state);
    }
    if (won && event->territory != NONE)
        sql_run(store, "REPLACE INTO conquests VALUES (?, ?)",
                VALUES(V(event->territory), V(event->battle)));
}

static void add_outcome(struct store *store, const struct entry *entry, const struct event *event,
                        const struct state *state)
{
    /* The battle that it was held for until now changes too. */
    sql_run(store,
            "INSERT OR IGNORE INTO mentions SELECT battle, ?2 FROM outcomes WHERE file = ?1 AND "
            "battle <> ''",
            VALUES(V(event->replay), V(entry->id)));
    const struct judgment judgment = judgment_of_event(event);
    g_autofree char *words = judgment_words_encode(&judgment);
    sql_run(store,
            "REPLACE INTO outcomes VALUES (?1, ?2, ?3, ?4, ?5, ?6, ?7, ?8, ?9,"
            " ifnull((SELECT game_key FROM replay_files WHERE id = ?1), ''))",
            VALUES(V(event->replay), V(event->digest), V(OUTCOME_CODES[judgment.outcome]),
                   V(REASON_CODES[judgment.reason]), V(judgment.battle), V(judgment.holds_up),
                   V(judgment.unrelated), V(words), V(state->turn)));
}

/* `state` already has the event applied. */
// NOLINTNEXTLINE(readability-function-size)
static void derive_event(struct store *store, const struct entry *entry, guint position,
                         const struct state *state)
{
    const struct event *event = EVENT_AT(entry->events, position);
    if (event->battle[0] != '\0')
        sql_run(store, "INSERT OR IGNORE INTO mentions VALUES (?, ?)",
                VALUES(V(event->battle), V(entry->id)));
    switch (event->kind) {
    case EVENT_CREDITS_MOVED:
        add_posting(store, entry, position, state, event->payer, -event->credits);
        add_posting(store, entry, position, state, event->payee, event->credits);
        break;
    case EVENT_CONTROL_CHANGED:
        if (event->cause != CAUSE_BATTLE)
            sql_run(store, "DELETE FROM conquests WHERE territory = ?",
                    VALUES(V(event->territory)));
        break;
    case EVENT_BATTLE_OPENED:
        sql_run(store,
                "REPLACE INTO battles (id, territory, map, turn, began_at, opening_entry)"
                " VALUES (?, ?, ?, ?, ?, ?)",
                VALUES(V(event->battle), V(event->territory), V(event->map), V(state->turn),
                       V(board_battle(state, event->battle)->began_at), V(entry->id)));
        note_sides(store, event, state);
        break;
    case EVENT_UNIT_RAISED:
    case EVENT_UNIT_MOVED:
    case EVENT_ARENA_JOINED:
        note_sides(store, event, state);
        break;
    case EVENT_BATTLE_CONCEDED:
        if (event->cause == CAUSE_FORFEIT)
            add_forfeit(store, entry, event->battle, event->faction, state);
        break;
    case EVENT_BATTLE_WON:
    case EVENT_BATTLE_CANCELLED:
        close_battle(store, entry, event, state);
        break;
    case EVENT_SEAT_TAKEN:
        add_player(store, entry, event, state);
        break;
    case EVENT_POST_READ:
        sql_run(store, "REPLACE INTO posts VALUES (?, ?, ?, ?)",
                VALUES(V(event->thread), V(event->post), V(event->faction), V(event->digest)));
        break;
    case EVENT_REPLAY_JUDGED:
        add_outcome(store, entry, event, state);
        break;
    case EVENT_HISTORY_MENDED:
        if (event->cause == CAUSE_VOIDED)
            sql_run(store, "UPDATE battles SET voided_at = ?, files_when_voided = ? WHERE id = ?",
                    VALUES(V(entry->time), V(event->files_so_far), V(event->battle)));
        break;
    /* These show only in the state. They are named so that a new kind cannot be forgotten. */
    case EVENT_TURN_OPENED:
    case EVENT_PHASE_OPENED:
    case EVENT_PHASE_DONE:
    case EVENT_DEADLINE_SET:
    case EVENT_PAUSED:
    case EVENT_RESUMED:
    case EVENT_CAMPAIGN_ENDED:
    case EVENT_UNIT_LOST:
    case EVENT_CAPITAL_FELL:
    case EVENT_FACTION_ELIMINATED:
    case EVENT_RESIGNATION_GIVEN:
    case EVENT_FACTION_ANNOUNCED:
    case EVENT_FACTION_JOINED:
    case EVENT_ORDER_QUEUED:
    case EVENT_QUEUE_EMPTIED:
    case EVENT_ORDER_REFUSED:
    case EVENT_BONUS_USED:
    case EVENT_REBUILD_ASKED:
    case EVENT_SHIELD_AUTO_SET:
    case EVENT_ALLY_NAMED:
    case EVENT_ORDER_CANCELLED:
    case EVENT_DISPUTE_OPENED:
    case EVENT_DISPUTE_CLOSED:
    case EVENT_ARENA_OPENED:
    case EVENT_ARENA_HANDED_ON:
    case EVENT_ARENA_MAP_CHOSEN:
    case EVENT_ARENA_PASSED:
    case EVENT_ARENA_CLOSED:
    case EVENT_SETUP_CHANGED:
    case EVENT_COMMANDER_NAMED:
    case EVENT_ALIAS_ADDED:
    case EVENT_ALIAS_REMOVED:
    case EVENT_MAP_PINNED:
    case EVENT_MAP_UNPINNED:
    case EVENT_THREAD_IMPORTED:
    case EVENT_DIFFERENCE_TOLD:
        break;
    }
}

void derive(struct store *store, const struct entry *entry, struct state *state)
{
    if (entry->setup != NULL) {
        state_set_setup(state, entry->setup);
        sql_run(store, "INSERT INTO setups VALUES (?)", VALUES(V(entry->id)));
    }
    GError *fault = NULL;
    bool changed = false;
    for (guint i = 0; i < entry->events->len; i++) {
        const struct event *event = EVENT_AT(entry->events, i);
        if (entry->parent != 0 &&
            (event->kind == EVENT_TURN_OPENED || event->kind == EVENT_CAMPAIGN_ENDED))
            add_standings(store, state);
        if (!state_apply(state, event, entry->time, &fault))
            break;
        changed |= event_changes_state(event->kind);
        derive_event(store, entry, i, state);
    }
    if (fault != NULL || (changed && !state_check(state, &fault))) {
        store_fail(store, fault);
        return;
    }
    if (entry->command.kind == COMMAND_NOTE && entry->command.cause == CAUSE_VOIDED)
        sql_run(store, "UPDATE battles SET voided_at = ? WHERE id = ?",
                VALUES(V(entry->command.until), V(entry->command.battle)));
    const bool quiet = entry->command.kind == COMMAND_NOTE && entry->reason[0] == '\0' && !changed;
    sql_run(store, "INSERT INTO branch VALUES (?, ?, ?)",
            VALUES(V(entry->id), V(entry->turn), V(quiet)));
    if (events_find(entry->events, EVENT_TURN_OPENED) != NULL) {
        g_autofree char *json = state_encode(state);
        sql_run(store, "INSERT INTO turns VALUES (?1, ?2, ?3, sha256(?3))",
                VALUES(V(state->turn), V(entry->id), V(json)));
    }
}
