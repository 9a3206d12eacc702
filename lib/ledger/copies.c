#include "ledger/copies.h"

#include <string.h>

#include "base/text.h"
#include "game/board.h"
#include "message/refusal.h"
#include "message/sentences/ledger.h"
#include "store/history.h"
#include "store/journal.h"

struct game *game_find(struct store *store, const char *game_key)
{
    struct game *game = g_new(struct game, 1);
    *game = (struct game){store, replay_files_of_game(store, game_key),
                          g_ptr_array_new_with_free_func((GDestroyNotify)replay_free)};
    return game;
}

void game_free(struct game *game)
{
    if (game == NULL)
        return;
    g_array_unref(game->files);
    g_ptr_array_unref(game->replays);
    g_free(game);
}

int64_t game_time(const struct game *game, const struct replay_file *file)
{
    const struct replay *replay = verdict_main_copy(game->replays);
    const int64_t arrived_at =
        game->files->len > 0 ? REPLAY_FILE_AT(game->files, 0)->time : file->time;
    return MIN(replay->start_time + replay_seconds(replay, replay->frames), arrived_at);
}

bool game_is_before_void(const struct game *game, const struct replay_file *file,
                         const struct battle_record *battle)
{
    /* Its arrival speaks for a game whose host's clock ran ahead. */
    const struct replay_file *first = game->files->len > 0 ? REPLAY_FILE_AT(game->files, 0) : file;
    return MIN(file->started_at, first->time) < battle->voided_at ||
           first->id <= battle->files_when_voided;
}

struct replay *game_copy(const struct game *game, const char *sha256)
{
    for (guint i = 0; i < game->replays->len; i++) {
        if (strcmp(((const struct replay *)game->replays->pdata[i])->sha256, sha256) == 0)
            return game->replays->pdata[i];
    }
    return NULL;
}

/* Only one other file is in memory at a time. Returns whether the two hold the very same commands.
 */
static bool compare(const struct game *game, struct replay *replay, struct replay *other)
{
    other->bytes = history_replay_file_bytes(game->store, game_same_file(game, other->sha256)->id);
    replay_compare(replay, other);
    g_clear_pointer(&other->bytes, g_bytes_unref);
    return replay->shared_command_count == other->shared_command_count &&
           replay_divergence(replay, other) == REPLAY_NEVER;
}

void game_add(struct game *game, struct replay *replay)
{
    /* Copies that differ only by their chat stand alike to all the others, which saves decoding. */
    const struct replay *twin = NULL;
    for (guint i = 0; i < game->replays->len; i++) {
        struct replay *other = game->replays->pdata[i];
        struct replay_comparison same = {.diverges_at =
                                             twin != NULL ? replay_divergence(twin, other) : 0};
        TEXT_SET(same.sha256, other->sha256);
        if (twin != NULL)
            g_array_append_val(replay->comparisons, same);
        else if (compare(game, replay, other))
            twin = other;
    }
    g_autoptr(GBytes) facts = replay_pack(replay);
    g_ptr_array_add(game->replays, replay_unpack(facts));
}

/* A copy that came while a rewind had set others aside was not compared with those. */
static bool has_met_all(const struct game *game, const struct replay *replay)
{
    guint met = 0;
    for (guint i = 0; i < replay->comparisons->len; i++)
        met += game_copy(game,
                         g_array_index(replay->comparisons, struct replay_comparison, i).sha256) !=
               NULL;
    return met == game->replays->len;
}

bool game_read(struct game *game, const struct setup *setup)
{
    const char *encoding = setup->replays.legacy_encoding;
    for (guint i = 0; i < game->files->len; i++) {
        const struct replay_file *file = REPLAY_FILE_AT(game->files, i);
        if (!file->is_copy || game_copy(game, file->sha256) != NULL)
            continue;
        g_autoptr(GBytes) facts = copies_facts(game->store, file->id, encoding);
        struct replay *known = facts != NULL ? replay_unpack(facts) : NULL;
        if (known != NULL && has_met_all(game, known)) {
            g_ptr_array_add(game->replays, known);
            continue;
        }
        replay_free(known);
        g_autoptr(GBytes) bytes = history_replay_file_bytes(game->store, file->id);
        g_autoptr(Replay) replay = bytes != NULL ? replay_parse(bytes, encoding, NULL) : NULL;
        if (replay == NULL)
            continue;
        game_add(game, replay);
        g_autoptr(GBytes) packed = replay_pack(replay);
        if (store_is_writing(game->store))
            copies_put(game->store, file, encoding, packed);
    }
    return game->replays->len > 0;
}

const struct replay_file *game_file(const struct game *game, enum outcome outcome)
{
    for (guint i = 0; i < game->files->len; i++) {
        if (REPLAY_FILE_AT(game->files, i)->judgment.outcome == outcome)
            return REPLAY_FILE_AT(game->files, i);
    }
    return NULL;
}

const struct replay_file *game_same_file(const struct game *game, const char *sha256)
{
    for (guint i = 0; i < game->files->len; i++) {
        if (strcmp(REPLAY_FILE_AT(game->files, i)->sha256, sha256) == 0)
            return REPLAY_FILE_AT(game->files, i);
    }
    return NULL;
}

const struct replay_file *game_ruled_out(const struct game *game)
{
    if (game_file(game, OUTCOME_COUNTED) != NULL)
        return NULL;
    for (guint i = 0; i < game->files->len; i++) {
        const struct replay_file *file = REPLAY_FILE_AT(game->files, i);
        if (reason_has(file->judgment.reason, REASON_IS_RULING))
            return file;
    }
    return NULL;
}

/* A battle or a reinforcement that a rewind undid, and that came again, dates from the first time:
 * the games that were played for it still fit. */
static void backdate(struct store *store, struct state *state, struct battle *battle)
{
    struct event opened = EVENT(EVENT_BATTLE_OPENED, .territory = battle->territory);
    TEXT_SET(opened.battle, battle->id);
    battle->began_at = journal_first_time(store, battle->turn, &opened, battle->began_at);
    for (int32_t i = 0; i < state->unit_count; i++) {
        struct unit *unit = &state->units[i];
        struct event came = EVENT(EVENT_UNIT_MOVED, .unit = unit->id, .faction = unit->faction,
                                  .territory = unit->territory);
        if (unit->territory != battle->territory || unit->wave == 0)
            continue;
        unit->arrived_at = journal_first_time(store, battle->turn, &came, unit->arrived_at);
        came.kind = EVENT_UNIT_RAISED;
        unit->arrived_at = journal_first_time(store, battle->turn, &came, unit->arrived_at);
    }
    for (int32_t i = 0; battle->territory == NONE && i < state->setup->faction_count; i++) {
        struct faction_state *faction_state = &state->factions[i];
        faction_state->staked_at =
            journal_first_time(store, battle->turn, &EVENT(EVENT_ARENA_JOINED, .faction = i),
                               faction_state->staked_at);
    }
}

/* NULL if the ledger fails. */
static struct state *state_at(struct store *store, int64_t time)
{
    const int32_t turn = history_turn_open_at(store, time);
    struct state *state = history_turn_opening(store, turn);
    g_autoptr(GPtrArray) entries = history_entries(store, turn, turn);
    for (guint i = 0; state != NULL && i < entries->len; i++) {
        const struct entry *entry = entries->pdata[i];
        /* The campaign's first entry is already in the opening state. */
        if (entry->parent != 0 && (entry->time > time || !entry_apply(entry, state, NULL)))
            break;
    }
    return state;
}

/* Gives each battle that a later game settled the seats that it had when this one began (S24). */
static void seat_as_of(struct store *store, GArray *settled, int64_t start)
{
    g_autoptr(State) then = NULL;
    for (guint i = 0; i < settled->len; i++) {
        struct battle_record *record = &g_array_index(settled, struct battle_record, i);
        if (record->game_started_at <= start)
            continue;
        then = then != NULL ? then : state_at(store, start);
        const struct battle *battle = then != NULL ? board_battle(then, record->id) : NULL;
        if (battle != NULL)
            memcpy(record->seats, battle_lineup(then, battle).seats, sizeof record->seats);
    }
}

struct match *game_match(const struct game *game, const struct state *state,
                         const struct replay_file *about, const struct battle *battle)
{
    const int64_t start = ((const struct replay *)game->replays->pdata[0])->start_time;
    g_autoptr(GArray) settled = history_battles_won(game->store, state->turn, start,
                                                    start + state->setup->replays.clock_slack_s);
    if (settled->len > 0 && match_has_rivals(state, game->replays->pdata[0]))
        seat_as_of(game->store, settled, start);
    struct submission submission = {.copies = game->replays,
                                    .replay = about->id,
                                    .arrived_at = about->time,
                                    .in_bulk = about->bundle != 0,
                                    .settled = settled};
    if (about->uploader != NONE)
        submission.uploaded[about->uploader] = true;
    for (guint i = 0; i < game->files->len; i++) {
        const struct replay_file *file = REPLAY_FILE_AT(game->files, i);
        submission.arrived_at = MIN(submission.arrived_at, file->time);
        if (file->uploader != NONE)
            submission.uploaded[file->uploader] = true;
    }
    if (!state->rewound)
        return match_game(state, &submission, battle);
    g_autoptr(State) backdated = state_copy(state);
    for (int32_t i = 0; i < backdated->battle_count; i++)
        backdate(game->store, backdated, &backdated->battles[i]);
    return match_game(backdated, &submission,
                      battle != NULL ? &backdated->battles[battle - state->battles] : NULL);
}

struct side_hints hints_of_battle(struct store *store, const char *battle)
{
    /* A rule or a ruling has let in the computers of a game that counted. */
    struct side_hints hints = side_hints_new(true);
    g_autoptr(GArray) seats = history_seats(store, battle);
    for (guint i = 0; i < seats->len; i++) {
        const struct player *player = &g_array_index(seats, struct seat_record, i).player;
        if (player->slot != NONE && player->faction != NONE)
            hints.camp[player->slot] = player->faction;
    }
    return hints;
}

bool find_replay_file(struct store *store, const char *typed, struct replay_file *file,
                      GError **error)
{
    const char *digits = typed + (g_ascii_tolower(typed[0]) == 'r');
    gint64 id = 0;
    if (g_ascii_string_to_signed(digits, 10, 1, G_MAXINT32, &id, NULL) &&
        history_replay_file(store, id, file))
        return true;
    return REFUSE(error, MSG_NO_SUCH_REPLAY, typed) || SUGGEST(error, "replays");
}

bool find_battle(struct store *store, const struct state *state, const char *typed,
                 struct battle_record *battle, GError **error)
{
    if (history_battle(store, typed, battle))
        return true;
    g_autoptr(GArray) recent = history_battles(store, state->turn - 2, state->turn);
    g_autoptr(GPtrArray) ids = g_ptr_array_new();
    for (guint i = recent->len; i > 0; i--)
        g_ptr_array_add(ids, g_array_index(recent, struct battle_record, i - 1).id);
    g_ptr_array_add(ids, NULL);
    const char *nearest = text_nearest(typed, (const char *const *)ids->pdata);
    if (nearest != NULL)
        return REFUSE(error, MSG_BATTLE_MISSPELT, typed, nearest);
    return REFUSE(error, MSG_NO_SUCH_BATTLE, typed) || SUGGEST(error, "status") ||
           SUGGEST(error, "log");
}
