/* Rulings on replays. */
#include <string.h>

#include "base/text.h"
#include "game/board.h"
#include "ledger/judging.h"
#include "ledger/rerun.h"
#include "ledger/steps.h"
#include "message/sentences/ledger.h"
#include "store/history.h"

/* The game of the file that a ruling names, its copies read. */
static struct game *game_named(struct work *work, const struct replay_file *file, GError **error)
{
    g_autoptr(Game) game = game_find(work->store, file->game_key);
    if (game_read(game, work->state->setup) && file->kept)
        return g_steal_pointer(&game);
    if (file->game_key[0] == '\0')
        REFUSE(error, MSG_NOT_READABLE, file->id);
    else
        REFUSE(error, MSG_NOT_KEPT, file->id);
    SUGGEST(error, "forfeit", OPERAND("battle", file->judgment.battle), OPTION("loser", ""),
            OPTION("reason", ""));
    return NULL;
}

static bool suggest_mending(GError **error, const char *battle)
{
    return SUGGEST(error, "amend", OPERAND("battle", battle), OPTION("winner", ""),
                   OPTION("reason", "")) ||
           SUGGEST(error, "void", OPERAND("battle", battle), OPTION("reason", ""));
}

static bool refuse_counted(const struct replay_file *counted, GError **error)
{
    return REFUSE(error, MSG_HAS_COUNTED, counted->judgment.battle, counted->id) ||
           suggest_mending(error, counted->judgment.battle);
}

/* The line-up that the players fill; else the one of the game's date; else the present one. */
static void choose_lineup(const struct state *state, const struct battle *battle,
                          struct command *result)
{
    int32_t filled[FACTIONS_MAX] = {0};
    for (int32_t i = 0; i < result->player_count; i++) {
        if (result->players[i].faction != NONE)
            filled[result->players[i].faction]++;
    }
    if (battle_had_lineup(state, battle, filled, NULL))
        memcpy(result->seats, filled, sizeof filled);
    if (!battle_had_lineup(state, battle, result->seats, NULL) ||
        result->seats[result->faction] == 0)
        memcpy(result->seats, battle_lineup(state, battle).seats, sizeof result->seats);
}

struct acceptance {
    int64_t file;
    char battle[BATTLE_ID_BYTES];
    int32_t winner; /* or NONE */
};

static bool accept_for_open_battle(struct work *work, const void *arguments, GError **error)
{
    const struct acceptance *asked = arguments;
    const struct battle *battle = board_battle(work->state, asked->battle);
    if (battle == NULL)
        return REFUSE(error, MSG_NO_LONGER_OPEN, asked->battle) ||
               suggest_mending(error, asked->battle);
    struct replay_file *file = &(struct replay_file){0};
    g_autoptr(Game) game =
        history_replay_file(work->store, asked->file, file) ? game_named(work, file, error) : NULL;
    if (game == NULL)
        return false;
    g_autoptr(Match) match = game_match(game, work->state, file, battle);
    g_autoptr(Entry) entry = work_entry(work, &match->result);
    struct command *result = &entry->command;
    result->cause = CAUSE_ACCEPTED;
    result->until = game_time(game, file);
    if (asked->winner != NONE)
        result->faction = asked->winner;
    const struct replay_label label = replay_label(file->id);
    if (result->faction == NONE)
        return REFUSE(error, MSG_WINNER_NOT_SHOWN, file->id) ||
               SUGGEST(error, "show", OPERAND("id", label.text)) ||
               SUGGEST(error, "accept", OPERAND("replay", label.text), OPTION("battle", battle->id),
                       OPTION("winner", ""), OPTION("reason", ""));
    choose_lineup(work->state, battle, result);
    return entry_count(work, entry, game, file,
                       MESSAGE(MSG_ACCEPTED, work->state->setup->factions[result->faction].name,
                               battle->id, entry->reason),
                       error) &&
           work_append(work, g_steal_pointer(&entry));
}

bool step_accept(struct work *work, const struct argument *arguments, GError **error)
{
    const struct replay_file *file = argument(arguments, "replay")->replay;
    g_autoptr(Game) game = game_named(work, file, error);
    if (game == NULL)
        return false;
    if (game_file(game, OUTCOME_COUNTED) != NULL)
        return refuse_counted(game_file(game, OUTCOME_COUNTED), error);
    /* The battle that the GM names, else the one that the game nearly fits, or once did. */
    g_autoptr(Match) nearest = game_match(game, work->state, file, NULL);
    const char *id = argument(arguments, "battle")->given  ? argument(arguments, "battle")->text
                     : nearest->judgment.battle[0] != '\0' ? nearest->judgment.battle
                                                           : file->judgment.battle;
    struct battle_record record;
    if (!history_battle(work->store, id, &record))
        return REFUSE(error, MSG_NEAR_NO_BATTLE, file->id) ||
               SUGGEST(error, "accept", OPERAND("replay", replay_label(file->id).text),
                       OPTION("battle", ""), OPTION("reason", ""));
    struct acceptance asked = {file->id, .winner = argument(arguments, "winner")->number};
    TEXT_SET(asked.battle, id);
    if (record.status != BATTLE_CANCELLED)
        return accept_for_open_battle(work, &asked, error);
    g_autoptr(GArray) spared = replay_files_numbers(work->store, file->game_key);
    return rerun_with_step(work, record.entry, accept_for_open_battle, &asked, spared, error);
}

static bool reject(struct work *work, int64_t id, GError **error)
{
    struct replay_file file;
    if (!history_replay_file(work->store, id, &file))
        return false;
    g_autoptr(Game) game = game_find(work->store, file.game_key);
    const struct replay_file *counted = game_file(game, OUTCOME_COUNTED);
    if (counted != NULL && file.judgment.outcome != OUTCOME_HELD)
        return refuse_counted(counted, error);
    const char *battle = file.judgment.battle;
    g_autoptr(Entry) entry = work_entry(work, &COMMAND(COMMAND_NOTE, .replay = id));
    TEXT_SET(entry->command.battle, battle);
    const struct judgment rejected = judgment_make(OUTCOME_REJECTED, REASON_BY_GM, battle,
                                                   MESSAGE(MSG_REJECTED_BY_GM, entry->reason));
    entry_judge(entry, &file, &rejected);
    /* The whole game goes, or rejecting one of two copies that disagree would crown the other. */
    if (counted == NULL)
        entry_judge_held(entry, game, &file, &rejected);
    if (board_is_disputed(work->state, battle)) {
        REMARK(work, MSG_STAYS_DISPUTED, battle);
        REMARK_REMEDY(work, "uphold", OPERAND("battle", battle), OPTION("reason", ""));
    }
    return entry->events->len == 0 || work_append(work, g_steal_pointer(&entry));
}

bool step_reject(struct work *work, const struct argument *arguments, GError **error)
{
    for (const struct argument *named = argument(arguments, "replay"); named->given;
         named = argument(named + 1, "replay")) {
        if (!reject(work, named->replay->id, error))
            return false;
    }
    return true;
}

static struct command command_on_map(enum command_kind kind, const struct game *game)
{
    struct command command = COMMAND(kind);
    TEXT_SET(command.text, ((const struct replay *)game->replays->pdata[0])->map_sha256);
    return command;
}

bool step_pin_map(struct work *work, const struct argument *arguments, GError **error)
{
    const struct replay_file *file = argument(arguments, "replay")->replay;
    const struct battle_record *named = argument(arguments, "battle")->battle;
    g_autoptr(Game) game = game_named(work, file, error);
    if (game == NULL)
        return false;
    g_autoptr(Match) match = game_match(game, work->state, file, NULL);
    struct command pin = command_on_map(COMMAND_PIN, game);
    struct battle_record own = {0};
    if (!history_battle(work->store, match->judgment.battle, &own))
        history_battle(work->store, file->judgment.battle, &own);
    TEXT_SET(pin.battle, named != NULL ? named->id : "");
    TEXT_SET(pin.name, named != NULL ? named->map : own.map);
    if (pin.name[0] == '\0')
        return REFUSE(error, MSG_MAP_NOT_KNOWN, file->id) ||
               SUGGEST(error, "pin-map", OPERAND("replay", replay_label(file->id).text),
                       OPTION("battle", ""));
    return work_decide(work, &pin, error) &&
           (file->judgment.outcome != OUTCOME_REJECTED || judge_again(work, game, file));
}

bool step_unpin_map(struct work *work, const struct argument *arguments, GError **error)
{
    g_autoptr(Game) game = game_named(work, argument(arguments, "replay")->replay, error);
    if (game == NULL)
        return false;
    const struct command unpin = command_on_map(COMMAND_UNPIN, game);
    return work_decide(work, &unpin, error);
}
