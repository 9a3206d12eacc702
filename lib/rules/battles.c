/* Phase 3: who sits, and what a result or a forfeit does to the board. */
#include <string.h>

#include "game/roster.h"
#include "message/sentences/roster.h"
#include "rules/arena.h"
#include "rules/territory.h"

/* The name that a guest's may be a slip for: a leader's, an alias, or another guest's. */
static const char *nearest_known(const struct state *state, const char *name)
{
    g_autoptr(GPtrArray) known = g_ptr_array_new();
    for (int32_t i = 0; i < state->setup->faction_count; i++) {
        g_ptr_array_add(known, (char *)state_commander(state, i));
        for (int32_t j = 0; j < state->setup->factions[i].deputy_count; j++)
            g_ptr_array_add(known, (char *)state->setup->factions[i].deputies[j]);
        for (int32_t j = 0; j < state->factions[i].ally_count; j++)
            g_ptr_array_add(known, (char *)state->factions[i].allies[j]);
    }
    for (int32_t i = 0; i < state->setup->alias_count + state->alias_count; i++) {
        const struct alias *alias = i < state->alias_count
                                        ? &state->aliases[i]
                                        : &state->setup->aliases[i - state->alias_count];
        g_ptr_array_add(known, (char *)alias->name);
        g_ptr_array_add(known, (char *)alias->other);
    }
    g_ptr_array_add(known, NULL);
    return text_nearest(name, (const char *const *)known->pdata);
}

/* Only a warning: a rival's commander may well help in a battle that is not theirs (S17). */
static struct message doubt_about_ally(const struct state *state, const struct command *command)
{
    const char *name = command->name;
    const int32_t led = roster_faction_of(state, name, NULL);
    if (led != NONE && led != command->faction && state->factions[led].alive)
        return MESSAGE(MSG_ALLY_LEADS_ANOTHER, name, faction_name(state, led));
    const char *nearest = led == NONE ? nearest_known(state, name) : NULL;
    if (nearest != NULL && !text_same(nearest, name))
        return MESSAGE(MSG_ALLY_MISSPELT, nearest);
    return (struct message){0};
}

bool rule_ally(struct draft *draft, const struct command *command, GError **error)
{
    if (roster_is_ally(draft->state, command->faction, command->name))
        return true;
    if (draft->state->factions[command->faction].ally_count == ALLIES_MAX)
        return REFUSE(error, MSG_ALLY_LIMIT, ALLIES_MAX);
    struct event event = EVENT(EVENT_ALLY_NAMED, .faction = command->faction,
                               .message = doubt_about_ally(draft->state, command));
    TEXT_SET(event.name, command->name);
    draft_emit(draft, &event);
    return true;
}

static bool refuse_not_open(const struct state *state, const char *id, GError **error)
{
    const struct result *result = board_result(state, id);
    if (result != NULL)
        return REFUSE(error, MSG_BATTLE_ALREADY_WON, result->id,
                      faction_name(state, result->winner));
    if (state->battle_count == 0)
        return REFUSE(error, MSG_NO_OPEN_BATTLES, id);
    g_autoptr(GPtrArray) ids = g_ptr_array_new();
    for (int32_t i = 0; i < state->battle_count; i++)
        g_ptr_array_add(ids, (gpointer)state->battles[i].id);
    return REFUSE(error, MSG_NO_SUCH_OPEN_BATTLE, id, as_one_of(ids));
}

static bool check_side(const struct state *state, const char *id, const int32_t seats[FACTIONS_MAX],
                       int32_t faction, GError **error)
{
    if (faction != NONE && seats[faction] > 0)
        return true;
    g_autoptr(GPtrArray) sides = g_ptr_array_new();
    for (int32_t i = 0; i < state->setup->faction_count; i++)
        if (seats[i] > 0)
            g_ptr_array_add(sides, (gpointer)state->setup->factions[i].id);
    if (faction == NONE)
        return REFUSE(error, MSG_NAME_A_SIDE, id, as_all_of(sides));
    return REFUSE(error, MSG_NO_SEAT_IN_BATTLE, faction_name(state, faction), id, as_all_of(sides));
}

static bool check_loser(const struct state *state, const struct command *command, GError **error)
{
    const struct battle *battle = board_battle(state, command->battle);
    if (battle == NULL)
        return refuse_not_open(state, command->battle, error);
    const struct lineup lineup = battle_lineup(state, battle);
    return check_side(state, battle->id, lineup.seats, command->faction, error);
}

bool rule_concede(struct draft *draft, const struct command *command, GError **error)
{
    const struct state *state = draft->state;
    const struct result *result = board_result(state, command->battle);
    if (result != NULL && result->winner != command->faction)
        return check_side(state, result->id, result->seats, command->faction, error);
    /* A replay can show the loser as the winner, and the loser's own word then tells. */
    if (result != NULL && !result->contested[command->faction]) {
        EMIT_FOR_BATTLE(draft, result->id, EVENT_DISPUTE_OPENED, .faction = command->faction,
                        .message = MESSAGE(MSG_WINNER_CONCEDES, faction_name(state, result->winner),
                                           result->id));
        return true;
    }
    if (!check_loser(state, command, error))
        return false;
    const struct battle *battle = board_battle(state, command->battle);
    if (battle->conceded_at[command->faction] == draft->now)
        return true;
    EMIT_FOR_BATTLE(draft, battle->id, EVENT_BATTLE_CONCEDED, .faction = command->faction);
    return true;
}

/* S15: the units that these factions had there, up to the line-up's wave. */
static void take_losses(struct draft *draft, const struct battle *battle, int32_t wave,
                        const bool lost[FACTIONS_MAX], enum cause cause)
{
    for (int32_t i = draft->state->unit_count - 1; i >= 0; i--) {
        const struct unit *unit = &draft->state->units[i];
        if (unit->territory == battle->territory && lost[unit->faction] && unit->wave <= wave)
            draft_lose_unit(draft, unit, cause, battle->id);
    }
}

static void record_win(struct draft *draft, const struct battle *battle,
                       const struct lineup *lineup, const struct command *result)
{
    struct event won =
        EVENT(EVENT_BATTLE_WON, .territory = battle->territory, .faction = result->faction,
              .cause = result->cause, .replay = result->replay);
    TEXT_SET(won.battle, battle->id);
    memcpy(won.seats, lineup->seats, sizeof won.seats);
    draft_emit(draft, &won);
    for (int32_t i = 0; i < result->player_count; i++) {
        const struct player *player = &result->players[i];
        struct event seat =
            EVENT(EVENT_SEAT_TAKEN, .faction = player->faction, .slot = player->slot,
                  .race = player->race, .guest = player->guest);
        TEXT_SET(seat.battle, battle->id);
        TEXT_SET(seat.name, player->name);
        draft_emit(draft, &seat);
    }
}

bool rule_result(struct draft *draft, const struct command *command, GError **error)
{
    const struct state *state = draft->state;
    static const int32_t UNSPECIFIED[FACTIONS_MAX];
    const struct battle *open = board_battle(state, command->battle);
    if (open == NULL)
        return refuse_not_open(state, command->battle, error);
    /* A copy, since the win takes the battle out of the state. */
    const struct battle battle = *open;
    const int32_t winner = command->faction;
    struct lineup lineup = battle_lineup(state, &battle);
    if (memcmp(command->seats, UNSPECIFIED, sizeof UNSPECIFIED) != 0 &&
        !battle_had_lineup(state, &battle, command->seats, &lineup))
        return REFUSE(error, MSG_SEATS_FIT_NO_LINEUP, battle.id);
    if (!check_side(state, battle.id, lineup.seats, winner, error))
        return false;
    draft->caused_at = command->until;
    record_win(draft, &battle, &lineup, command);
    if (battle.territory == NONE) {
        arena_award(draft, winner, lineup.seats);
        return true;
    }
    bool lost[FACTIONS_MAX];
    for (int32_t faction = 0; faction < FACTIONS_MAX; faction++)
        lost[faction] = faction != winner;
    take_losses(draft, &battle, lineup.wave, lost, CAUSE_BATTLE);
    const int32_t defender = board_capital_of(state, battle.territory);
    if (defender != NONE && defender != winner)
        EMIT(draft, EVENT_CAPITAL_FELL, .faction = defender, .territory = battle.territory,
             .rival = winner);
    territory_give(draft, battle.territory, winner, CAUSE_BATTLE);
    territory_settle(draft, battle.territory, CAUSE_BATTLE);
    return true;
}

/* The others still have to play. In the arena the loser's stake stays in the pot. */
static void withdraw(struct draft *draft, const struct battle *battle, int32_t loser)
{
    EMIT_FOR_BATTLE(draft, battle->id, EVENT_BATTLE_CONCEDED, .faction = loser,
                    .cause = CAUSE_FORFEIT);
    if (battle->territory == NONE) {
        EMIT(draft, EVENT_ARENA_PASSED, .faction = loser, .cause = CAUSE_FORFEIT);
        return;
    }
    bool lost[FACTIONS_MAX] = {false};
    lost[loser] = true;
    take_losses(draft, battle, INT32_MAX, lost, CAUSE_FORFEIT);
    if (board_capital_of(draft->state, battle->territory) == loser)
        EMIT(draft, EVENT_CAPITAL_FELL, .faction = loser, .territory = battle->territory);
    if (draft->state->lands[battle->territory].owner == loser)
        territory_give(draft, battle->territory, NONE, CAUSE_FORFEIT);
}

bool rule_forfeit(struct draft *draft, const struct command *command, GError **error)
{
    if (!check_loser(draft->state, command, error))
        return false;
    const struct battle *battle = board_battle(draft->state, command->battle);
    const struct lineup lineup = battle_lineup(draft->state, battle);
    struct command result = COMMAND(COMMAND_RESULT, .cause = CAUSE_FORFEIT);
    TEXT_SET(result.battle, battle->id);
    int32_t others = 0;
    for (int32_t faction = 0; faction < FACTIONS_MAX; faction++) {
        if (faction != command->faction && lineup.seats[faction] > 0) {
            result.faction = faction;
            others++;
        }
    }
    if (others == 1)
        return rule_result(draft, &result, error);
    withdraw(draft, battle, command->faction);
    return true;
}
