/* Rulings on replays, battles and the board. */
#include "campaign/desk.h"

#include <string.h>

#include "base/text.h"
#include "campaign/judging.h"
#include "game/board.h"
#include "game/roster.h"
#include "store/chores.h"

/* As typed; NULL where not given. */
struct ruling {
    struct command command;
    const char *replay;
    const char *battle;
    const char *faction;
    const char *territory;
    const char *name;
    const char *other_name;
};

static bool take_name(char *to, const char *typed, GError **error)
{
    g_autofree char *name = g_strstrip(text_line(typed));
    return (name[0] != '\0' && text_copy(to, NAME_BYTES, name)) ||
           refuse(error, _("A name takes 1 to %d bytes. Write it as it appears in the game."),
                  NAME_BYTES - 1);
}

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
    return (ruling->faction == NULL ||
            roster_find_faction(work->state, ruling->faction, &command->faction, error)) &&
           (ruling->territory == NULL ||
            roster_find_territory(work->state->setup, ruling->territory, &command->territory,
                                  error)) &&
           (ruling->name == NULL || take_name(command->name, ruling->name, error)) &&
           (ruling->other_name == NULL || take_name(command->text, ruling->other_name, error));
}

static bool rule(struct work *work, const void *ruling, GError **error)
{
    struct command command;
    if (!resolve(work, ruling, &command, error) ||
        (!command_teaches(command.kind) && !work_needs_reason(work, error)))
        return false;
    if (command.kind == COMMAND_COMMANDER)
        link_set(work->store, work->state->setup->factions[command.faction].id, NULL);
    return work_decide(work, &command, error);
}

/* The game of the file that a ruling names, its copies read. */
static struct game *game_named(struct work *work, const char *typed, struct arrival *arrival,
                               GError **error)
{
    if (!find_arrival(work->store, typed, arrival, error))
        return NULL;
    g_autoptr(Game) game = game_find(work->store, arrival->game_key);
    if (arrival->game_key[0] == '\0')
        refuse(error,
               _("r%d is not a replay that can be read. Ask for another copy, or rule without one "
                 "with `bwledger forfeit`."),
               (int)arrival->id);
    else if (!arrival->kept || !game_read(game, work->state->setup))
        refuse(error,
               _("r%d was not kept in the ledger, whose room for rejected files is used up. Hand "
                 "it in again once its battle is open, or use `bwledger forfeit`."),
               (int)arrival->id);
    else
        return g_steal_pointer(&game);
    return NULL;
}

static bool refuse_counted(const struct arrival *counted, GError **error)
{
    return refuse(error,
                  _("This game has already settled %s, as r%d. To change that, use `bwledger "
                    "amend` or `bwledger void`."),
                  counted->battle, (int)counted->id);
}

/* The battle that the GM names, else the one that the game nearly fits. */
static const struct battle *battle_meant(struct work *work, const struct game *game,
                                         const struct arrival *arrival, const char *named,
                                         GError **error)
{
    g_autoptr(Match) nearest = game_match(game, work->state, arrival, NULL);
    const char *id = named[0] != '\0' ? named : nearest->battle;
    const struct battle *battle = board_battle(work->state, id);
    if (battle == NULL && id[0] == '\0')
        refuse(
            error,
            _("r%d is near no open battle. Name one with --battle; `bwledger status` lists them."),
            (int)arrival->id);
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
    struct arrival arrival;
    if (!resolve(work, ruling, &named, error) || !work_needs_reason(work, error))
        return false;
    g_autoptr(Game) game = game_named(work, ruling->replay, &arrival, error);
    if (game == NULL)
        return false;
    if (game_arrival(game, OUTCOME_COUNTED) != NULL)
        return refuse_counted(game_arrival(game, OUTCOME_COUNTED), error);
    const struct battle *battle = battle_meant(work, game, &arrival, named.battle, error);
    if (battle == NULL)
        return false;
    g_autoptr(Match) match = game_match(game, work->state, &arrival, battle);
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
                      (int)arrival.id, (int)arrival.id);
    choose_lineup(work->state, battle, result);
    g_autofree char *text = g_strdup_printf(_("%s wins %s. The GM accepted this game: %s"),
                                            work->state->setup->factions[result->faction].name,
                                            battle->id, entry->reason);
    return entry_count(work, entry, game, &arrival, text, error) &&
           work_append(work, g_steal_pointer(&entry));
}

static bool reject_replay(struct work *work, const void *typed, GError **error)
{
    struct arrival arrival;
    if (!find_arrival(work->store, typed, &arrival, error) || !work_needs_reason(work, error))
        return false;
    g_autoptr(Game) game = game_find(work->store, arrival.game_key);
    const struct arrival *counted = game_arrival(game, OUTCOME_COUNTED);
    if (counted != NULL && arrival.outcome != OUTCOME_HELD)
        return refuse_counted(counted, error);
    g_autoptr(Entry) entry = work_entry(work, &COMMAND(COMMAND_NOTE, .replay = arrival.id));
    TEXT_SET(entry->command.battle, arrival.battle);
    g_autofree char *text = g_strdup_printf(_("The GM rejected this replay: %s"), entry->reason);
    const struct judgment rejected = {
        OUTCOME_REJECTED, REASON_BY_GM, arrival.battle, text, NULL, false};
    entry_judge(entry, &arrival, rejected);
    /* The whole game goes, or rejecting one of two copies that disagree would crown the other. */
    if (counted == NULL)
        entry_judge_held(entry, game, &arrival, rejected);
    else
        work_note(work, _("%s stays disputed until you uphold or amend it."), counted->battle);
    return entry->events->len == 0 || work_append(work, g_steal_pointer(&entry));
}

static bool pin_map(struct work *work, const void *arguments, GError **error)
{
    const struct ruling *ruling = arguments;
    struct command pin;
    struct arrival arrival;
    g_autoptr(Game) game = resolve(work, ruling, &pin, error)
                               ? game_named(work, ruling->replay, &arrival, error)
                               : NULL;
    if (game == NULL)
        return false;
    TEXT_SET(pin.text, ((const struct replay *)game->replays->pdata[0])->map_sha256);
    if (pin.kind == COMMAND_UNPIN)
        return work_decide(work, &pin, error);
    g_autoptr(Match) match = game_match(game, work->state, &arrival, NULL);
    TEXT_SET(pin.name, pin.battle[0] == '\0' ? match->map_to_pin : "");
    struct battle_record battle;
    if (pin.name[0] == '\0') {
        const char *id = pin.battle[0] != '\0' ? pin.battle : arrival.battle;
        if (id[0] == '\0')
            return refuse(
                error,
                _("r%d is near no battle, so its map is not known. Name the battle with --battle."),
                (int)arrival.id);
        if (!find_battle(work->store, work->state, id, &battle, error))
            return false;
        TEXT_SET(pin.name, battle.map);
    }
    return work_decide(work, &pin, error) &&
           (arrival.outcome != OUTCOME_REJECTED || judge_again(work, &arrival));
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

struct effects *campaign_alias(struct campaign *campaign, const struct request *request,
                               const char *name, const char *other, GError **error)
{
    const struct ruling ruling = {COMMAND(COMMAND_ALIAS), .name = name, .other_name = other};
    return work_run(campaign, request, rule, &ruling, error);
}

struct effects *campaign_pin_map(struct campaign *campaign, const struct request *request,
                                 const char *replay, const char *battle, GError **error)
{
    const struct ruling ruling = {COMMAND(COMMAND_PIN), .replay = replay, .battle = battle};
    return work_run(campaign, request, pin_map, &ruling, error);
}

struct effects *campaign_unalias(struct campaign *campaign, const struct request *request,
                                 const char *other, GError **error)
{
    const struct ruling ruling = {COMMAND(COMMAND_UNALIAS), .other_name = other};
    return work_run(campaign, request, rule, &ruling, error);
}

struct effects *campaign_unpin_map(struct campaign *campaign, const struct request *request,
                                   const char *replay, GError **error)
{
    const struct ruling ruling = {COMMAND(COMMAND_UNPIN), .replay = replay};
    return work_run(campaign, request, pin_map, &ruling, error);
}

struct effects *campaign_forfeit(struct campaign *campaign, const struct request *request,
                                 const char *battle, const char *loser, GError **error)
{
    const struct ruling ruling = {COMMAND(COMMAND_FORFEIT), .battle = battle, .faction = loser};
    return work_run(campaign, request, rule, &ruling, error);
}

struct effects *campaign_uphold(struct campaign *campaign, const struct request *request,
                                const char *battle, GError **error)
{
    const struct ruling ruling = {COMMAND(COMMAND_UPHOLD), .battle = battle};
    return work_run(campaign, request, rule, &ruling, error);
}

struct effects *campaign_adjust(struct campaign *campaign, const struct request *request,
                                const char *faction, int32_t credits, GError **error)
{
    const struct ruling ruling = {COMMAND(COMMAND_ADJUST, .credits = credits), .faction = faction};
    return work_run(campaign, request, rule, &ruling, error);
}

struct effects *campaign_edit_unit(struct campaign *campaign, const struct request *request,
                                   enum command_kind kind, const char *faction, enum unit_kind unit,
                                   const char *territory, GError **error)
{
    const struct ruling ruling = {COMMAND(kind, .unit_kind = unit), .faction = faction,
                                  .territory = territory};
    return work_run(campaign, request, rule, &ruling, error);
}

struct effects *campaign_give(struct campaign *campaign, const struct request *request,
                              const char *territory, const char *faction, GError **error)
{
    const struct ruling ruling = {COMMAND(COMMAND_GIVE), .faction = faction,
                                  .territory = territory};
    return work_run(campaign, request, rule, &ruling, error);
}

struct effects *campaign_name_commander(struct campaign *campaign, const struct request *request,
                                        const char *faction, const char *name, GError **error)
{
    const struct ruling ruling = {COMMAND(COMMAND_COMMANDER), .faction = faction, .name = name};
    return work_run(campaign, request, rule, &ruling, error);
}
