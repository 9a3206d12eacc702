/* Rulings on replays. */
#include <string.h>

#include "base/text.h"
#include "game/board.h"
#include "game/roster.h"
#include "ledger/desk.h"
#include "ledger/judging.h"

/* As typed; NULL where not given. */
struct ruling {
    struct command command;
    const char *replay;
    const char *battle;
    const char *faction;
};

static bool resolve(struct work *work, const struct ruling *ruling, struct command *command,
                    GError **error)
{
    *command = ruling->command;
    struct battle_record battle;
    if (ruling->battle != NULL) {
        if (!find_battle(work->store, work->state, ruling->battle, &battle, error))
            return false;
        TEXT_SET(command->battle, battle.id);
    }
    return ruling->faction == NULL ||
           roster_find_faction(work->state, ruling->faction, &command->faction, error);
}

/* The game of the file that a ruling names, its copies read. */
static struct game *game_named(struct work *work, const char *typed, struct replay_file *file,
                               GError **error)
{
    if (!find_replay_file(work->store, typed, file, error))
        return NULL;
    g_autoptr(Game) game = game_find(work->store, file->game_key);
    if (file->game_key[0] == '\0')
        refuse(error,
               _("r%d is not a replay that can be read. Ask for another copy, or rule without one "
                 "with `bwledger forfeit`."),
               (int)file->id);
    else if (!file->kept || !game_read(game, work->state->setup))
        refuse(error,
               _("r%d was not kept in the ledger, whose room for rejected files is used up. Hand "
                 "it in again once its battle is open, or use `bwledger forfeit`."),
               (int)file->id);
    else
        return g_steal_pointer(&game);
    return NULL;
}

static bool refuse_counted(const struct replay_file *counted, GError **error)
{
    return refuse(error,
                  _("This game has already settled %s, as r%d. To change that, use `bwledger "
                    "amend` or `bwledger void`."),
                  counted->battle, (int)counted->id);
}

/* The battle that the GM names, else the one that the game nearly fits. */
static const struct battle *battle_meant(struct work *work, const struct game *game,
                                         const struct replay_file *file, const char *named,
                                         GError **error)
{
    g_autoptr(Match) nearest = game_match(game, work->state, file, NULL);
    const char *id = named[0] != '\0' ? named : nearest->battle;
    const struct battle *battle = board_battle(work->state, id);
    if (battle == NULL && id[0] == '\0')
        refuse(
            error,
            _("r%d is near no open battle. Name one with --battle; `bwledger status` lists them."),
            (int)file->id);
    else if (battle == NULL)
        refuse(error,
               _("%s is no longer open. To change its result, use `bwledger amend`; to open it "
                 "again, `bwledger void`."),
               id);
    return battle;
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

static bool accept_replay(struct work *work, const void *arguments, GError **error)
{
    const struct ruling *ruling = arguments;
    struct command named;
    struct replay_file file;
    if (!resolve(work, ruling, &named, error) || !work_needs_reason(work, error))
        return false;
    g_autoptr(Game) game = game_named(work, ruling->replay, &file, error);
    if (game == NULL)
        return false;
    if (game_replay_file(game, OUTCOME_COUNTED) != NULL)
        return refuse_counted(game_replay_file(game, OUTCOME_COUNTED), error);
    const struct battle *battle = battle_meant(work, game, &file, named.battle, error);
    if (battle == NULL)
        return false;
    g_autoptr(Match) match = game_match(game, work->state, &file, battle);
    g_autoptr(Entry) entry = work_entry(work, &match->result);
    struct command *result = &entry->command;
    result->kind = COMMAND_RESULT;
    result->cause = CAUSE_ACCEPTED;
    TEXT_SET(result->battle, battle->id);
    if (named.faction != NONE)
        result->faction = named.faction;
    if (result->faction == NONE)
        return refuse(error,
                      _("r%d does not show which faction won. Say it with --winner; `bwledger show "
                        "r%d` gives the evidence."),
                      (int)file.id, (int)file.id);
    choose_lineup(work->state, battle, result);
    g_autofree char *text = g_strdup_printf(_("%s wins %s. The GM accepted this game: %s"),
                                            work->state->setup->factions[result->faction].name,
                                            battle->id, entry->reason);
    return entry_count(work, entry, game, &file, text, error) &&
           work_append(work, g_steal_pointer(&entry));
}

static bool reject_replay(struct work *work, const void *typed, GError **error)
{
    struct replay_file file;
    if (!find_replay_file(work->store, typed, &file, error) || !work_needs_reason(work, error))
        return false;
    g_autoptr(Game) game = game_find(work->store, file.game_key);
    const struct replay_file *counted = game_replay_file(game, OUTCOME_COUNTED);
    if (counted != NULL && file.outcome != OUTCOME_HELD)
        return refuse_counted(counted, error);
    g_autoptr(Entry) entry = work_entry(work, &COMMAND(COMMAND_NOTE, .replay = file.id));
    TEXT_SET(entry->command.battle, file.battle);
    g_autofree char *text = g_strdup_printf(_("The GM rejected this replay: %s"), entry->reason);
    const struct judgment rejected = {
        OUTCOME_REJECTED, REASON_BY_GM, file.battle, text, NULL, false};
    entry_judge(entry, &file, rejected);
    /* The whole game goes, or rejecting one of two copies that disagree would crown the other. */
    if (counted == NULL)
        entry_judge_held(entry, game, &file, rejected);
    else
        work_note(work, _("%s stays disputed until you uphold or amend it."), counted->battle);
    return entry->events->len == 0 || work_append(work, g_steal_pointer(&entry));
}

static bool pin_map(struct work *work, const void *arguments, GError **error)
{
    const struct ruling *ruling = arguments;
    struct command pin;
    struct replay_file file;
    g_autoptr(Game) game =
        resolve(work, ruling, &pin, error) ? game_named(work, ruling->replay, &file, error) : NULL;
    if (game == NULL)
        return false;
    TEXT_SET(pin.text, ((const struct replay *)game->replays->pdata[0])->map_sha256);
    if (pin.kind == COMMAND_UNPIN)
        return work_decide(work, &pin, error);
    g_autoptr(Match) match = game_match(game, work->state, &file, NULL);
    TEXT_SET(pin.name, pin.battle[0] == '\0' ? match->map_to_pin : "");
    struct battle_record battle;
    if (pin.name[0] == '\0') {
        const char *id = pin.battle[0] != '\0' ? pin.battle : file.battle;
        if (id[0] == '\0')
            return refuse(
                error,
                _("r%d is near no battle, so its map is not known. Name the battle with --battle."),
                (int)file.id);
        if (!find_battle(work->store, work->state, id, &battle, error))
            return false;
        TEXT_SET(pin.name, battle.map);
    }
    return work_decide(work, &pin, error) &&
           (file.outcome != OUTCOME_REJECTED || judge_again(work, &file));
}

struct effects *campaign_accept(struct campaign *campaign, const struct request *request,
                                const char *replay, const char *battle, const char *winner,
                                GError **error)
{
    const struct ruling ruling = {COMMAND(COMMAND_RESULT), .replay = replay, .battle = battle,
                                  .faction = winner};
    return work_run(campaign, request, accept_replay, &ruling, error);
}

struct effects *campaign_reject(struct campaign *campaign, const struct request *request,
                                const char *replay, GError **error)
{
    return work_run(campaign, request, reject_replay, replay, error);
}

struct effects *campaign_pin_map(struct campaign *campaign, const struct request *request,
                                 const char *replay, const char *battle, GError **error)
{
    const struct ruling ruling = {COMMAND(COMMAND_PIN), .replay = replay, .battle = battle};
    return work_run(campaign, request, pin_map, &ruling, error);
}

struct effects *campaign_unpin_map(struct campaign *campaign, const struct request *request,
                                   const char *replay, GError **error)
{
    const struct ruling ruling = {COMMAND(COMMAND_UNPIN), .replay = replay};
    return work_run(campaign, request, pin_map, &ruling, error);
}
