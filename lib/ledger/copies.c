#include "ledger/copies.h"

#include <string.h>

#include "base/error.h"
#include "base/text.h"
#include "store/history.h"
#include "store/journal.h"

struct game *game_find(struct store *store, const char *game_key)
{
    struct game *game = g_new(struct game, 1);
    *game = (struct game){
        .store = store,
        .files = replay_files_of_game(store, game_key),
        .replays = g_ptr_array_new(),
        .hashes = g_ptr_array_new_with_free_func(g_free),
        .owned = g_ptr_array_new_with_free_func((GDestroyNotify)replay_free),
    };
    return game;
}

void game_free(struct game *game)
{
    if (game == NULL)
        return;
    g_array_unref(game->files);
    g_ptr_array_unref(game->replays);
    g_ptr_array_unref(game->hashes);
    g_ptr_array_unref(game->owned);
    g_free(game);
}

struct replay *game_copy(const struct game *game, const char *sha256)
{
    guint index = 0;
    const bool found = g_ptr_array_find_with_equal_func(game->hashes, sha256, g_str_equal, &index);
    return found ? game->replays->pdata[index] : NULL;
}

void game_lend(struct game *game, const char *sha256, struct replay *replay)
{
    if (game_copy(game, sha256) != NULL)
        return;
    g_ptr_array_add(game->replays, replay);
    g_ptr_array_add(game->hashes, g_strdup(sha256));
}

bool game_read(struct game *game, const struct setup *setup)
{
    for (guint i = 0; i < game->files->len; i++) {
        const struct replay_file *file = REPLAY_FILE_AT(game->files, i);
        if (!file->kept || game_copy(game, file->sha256) != NULL)
            continue;
        g_autoptr(GBytes) bytes = history_replay_file_bytes(game->store, file->id);
        struct replay *replay =
            bytes != NULL ? replay_parse(bytes, setup->replays.legacy_encoding, NULL) : NULL;
        if (replay == NULL)
            continue;
        g_ptr_array_add(game->owned, replay);
        game_lend(game, file->sha256, replay);
    }
    return game->replays->len > 0;
}

const struct replay_file *game_replay_file(const struct game *game, enum outcome outcome)
{
    for (guint i = 0; i < game->files->len; i++) {
        if (REPLAY_FILE_AT(game->files, i)->outcome == outcome)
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
    if (game_replay_file(game, OUTCOME_COUNTED) != NULL)
        return NULL;
    for (guint i = 0; i < game->files->len; i++) {
        const struct replay_file *file = REPLAY_FILE_AT(game->files, i);
        if (strcmp(file->reason, REASON_BY_GM) == 0 || strcmp(file->reason, REASON_VOIDED) == 0)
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

struct match *game_match(const struct game *game, const struct state *state,
                         const struct replay_file *about, const struct battle *battle)
{
    struct filing filing = {
        .copies = game->replays, .replay = about->id, .arrived_at = about->time};
    if (about->uploader != NONE)
        filing.uploaded[about->uploader] = true;
    for (guint i = 0; i < game->files->len; i++) {
        const struct replay_file *file = REPLAY_FILE_AT(game->files, i);
        filing.arrived_at = MIN(filing.arrived_at, file->time);
        if (file->uploader != NONE)
            filing.uploaded[file->uploader] = true;
    }
    if (!state->rewound)
        return match_game(state, &filing, battle);
    g_autoptr(State) backdated = state_copy(state);
    for (int32_t i = 0; i < backdated->battle_count; i++)
        backdate(game->store, backdated, &backdated->battles[i]);
    return match_game(backdated, &filing,
                      battle != NULL ? &backdated->battles[battle - state->battles] : NULL);
}

struct side_hints hints_of_battle(struct store *store, const char *battle)
{
    struct side_hints hints;
    for (int32_t slot = 0; slot < REPLAY_SLOTS; slot++)
        hints.camp[slot] = REPLAY_NOBODY;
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
    refuse(error,
           _("There is no replay \"%s\". `bwledger replays` lists them, as r1, r2 and so on."),
           typed);
    return false;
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
        refuse(error, _("There is no battle \"%s\". Did you mean %s?"), typed, nearest);
    else
        refuse(error,
               _("There is no battle \"%s\". `bwledger status` lists the open ones, and `bwledger "
                 "log` the past."),
               typed);
    return false;
}
