#include "game/board.h"

#include <string.h>

int32_t board_count(const struct state *state, int32_t faction, int32_t territory,
                    enum unit_kind kind)
{
    int32_t count = 0;
    for (int32_t i = 0; i < state->unit_count; i++) {
        const struct unit *unit = &state->units[i];
        count += unit->kind == kind && (faction == NONE || unit->faction == faction) &&
                 (territory == NONE || unit->territory == territory);
    }
    return count;
}

/* A newcomer may take the capital of a faction that is out, so the setup alone does not tell. */
static int32_t founder(const struct state *state, int32_t territory, bool waiting)
{
    for (int32_t i = 0; i < state->setup->faction_count; i++) {
        if (state->setup->factions[i].capital == territory &&
            (waiting ? state->factions[i].waiting : state->factions[i].alive))
            return i;
    }
    return NONE;
}

int32_t board_capital_of(const struct state *state, int32_t territory)
{
    const int32_t faction = founder(state, territory, false);
    return faction == NONE || state->factions[faction].capital_fell ? NONE : faction;
}

bool board_capital_is_fallen(const struct state *state, int32_t territory)
{
    const int32_t faction = founder(state, territory, false);
    return faction != NONE && state->factions[faction].capital_fell;
}

int32_t board_newcomer_at(const struct state *state, int32_t territory)
{
    return founder(state, territory, true);
}

static int32_t side_count(const int32_t seats[FACTIONS_MAX])
{
    int32_t sides = 0;
    for (int32_t i = 0; i < FACTIONS_MAX; i++)
        sides += seats[i] > 0;
    return sides;
}

int32_t board_seats(const struct state *state, int32_t territory, int32_t seats[FACTIONS_MAX])
{
    memset(seats, 0, FACTIONS_MAX * sizeof *seats);
    for (int32_t i = 0; i < state->unit_count; i++)
        seats[state->units[i].faction] += state->units[i].territory == territory;
    const int32_t defender = board_capital_of(state, territory);
    if (defender != NONE)
        seats[defender]++;
    return side_count(seats);
}

int32_t board_controller(const struct state *state, int32_t territory)
{
    return board_battle_at(state, territory) != NULL ? NONE : state->lands[territory].owner;
}

int32_t board_territory_count(const struct state *state, int32_t faction)
{
    int32_t count = 0;
    for (int32_t i = 0; i < state->setup->territory_count; i++)
        count += board_controller(state, i) == faction;
    return count;
}

int32_t board_income(const struct state *state, int32_t faction)
{
    int32_t income = 0;
    for (int32_t i = 0; i < state->setup->territory_count; i++) {
        if (board_controller(state, i) == faction)
            income += state->setup->territories[i].map.slots;
    }
    return income;
}

const struct unit *board_unit(const struct state *state, int32_t id)
{
    for (int32_t i = 0; i < state->unit_count; i++) {
        if (state->units[i].id == id)
            return &state->units[i];
    }
    return NULL;
}

const struct battle *board_battle(const struct state *state, const char *id)
{
    for (int32_t i = 0; i < state->battle_count; i++) {
        if (g_ascii_strcasecmp(state->battles[i].id, id) == 0)
            return &state->battles[i];
    }
    return NULL;
}

const struct battle *board_battle_at(const struct state *state, int32_t territory)
{
    for (int32_t i = 0; i < state->battle_count; i++) {
        if (state->battles[i].territory == territory)
            return &state->battles[i];
    }
    return NULL;
}

const struct result *board_result(const struct state *state, const char *id)
{
    for (int32_t i = 0; i < state->result_count; i++) {
        if (g_ascii_strcasecmp(state->results[i].id, id) == 0)
            return &state->results[i];
    }
    return NULL;
}

bool board_is_disputed(const struct state *state, const char *battle_id)
{
    for (int32_t i = 0; i < state->dispute_count; i++) {
        if (g_ascii_strcasecmp(state->disputes[i], battle_id) == 0)
            return true;
    }
    return false;
}

const struct map *battle_map(const struct state *state, const struct battle *battle)
{
    if (battle->territory == NONE)
        return &state->arena.map;
    return &state->setup->territories[battle->territory].map;
}

struct entrant {
    int32_t faction;
    int32_t wave;
    int64_t since;
};

static int32_t list_entrants(const struct state *state, const struct battle *battle,
                             struct entrant entrants[SLOTS_MAX])
{
    int32_t count = 0;
    if (battle->territory == NONE) {
        for (int32_t i = 0; i < FACTIONS_MAX; i++) {
            const struct faction_state *faction_state = &state->factions[i];
            if (faction_state->arena == ARENA_IN)
                entrants[count++] =
                    (struct entrant){i, faction_state->arena_wave, faction_state->staked_at};
        }
        return count;
    }
    const int32_t defender = board_capital_of(state, battle->territory);
    if (defender != NONE)
        entrants[count++] = (struct entrant){defender, 0, battle->began_at};
    for (int32_t i = 0; i < state->unit_count && count < SLOTS_MAX; i++) {
        const struct unit *unit = &state->units[i];
        if (unit->territory == battle->territory)
            entrants[count++] = (struct entrant){unit->faction, unit->wave, unit->arrived_at};
    }
    return count;
}

int32_t battle_lineups(const struct state *state, const struct battle *battle,
                       struct lineup lineups[SLOTS_MAX])
{
    struct entrant entrants[SLOTS_MAX];
    const int32_t entrant_count = list_entrants(state, battle, entrants);
    struct lineup lineup = {.since = battle->began_at};
    int32_t count = 0;
    for (int32_t seated = 0; seated < entrant_count; lineup.wave++) {
        const int32_t seated_before = seated;
        for (int32_t i = 0; i < entrant_count; i++) {
            if (entrants[i].wave != lineup.wave)
                continue;
            seated++;
            lineup.seats[entrants[i].faction]++;
            if (lineup.wave > 0)
                lineup.since = MAX(lineup.since, entrants[i].since);
        }
        /* An early line-up whose other side has since gone is no game. */
        if (seated > seated_before && (side_count(lineup.seats) > 1 || seated == entrant_count))
            lineups[count++] = lineup;
    }
    return count;
}

struct lineup battle_lineup(const struct state *state, const struct battle *battle)
{
    struct lineup lineups[SLOTS_MAX];
    const int32_t count = battle_lineups(state, battle, lineups);
    return count > 0 ? lineups[count - 1] : (struct lineup){.since = battle->began_at};
}

bool battle_had_lineup(const struct state *state, const struct battle *battle,
                       const int32_t seats[FACTIONS_MAX], struct lineup *found)
{
    struct lineup lineups[SLOTS_MAX];
    for (int32_t i = battle_lineups(state, battle, lineups) - 1; i >= 0; i--) {
        if (memcmp(seats, lineups[i].seats, sizeof lineups[i].seats) != 0)
            continue;
        if (found != NULL)
            *found = lineups[i];
        return true;
    }
    return false;
}

bool battle_is_stale(const struct state *state, const struct battle *battle)
{
    return state->turn - battle->turn >= 2;
}

bool battle_lapses(const struct state *state, const struct battle *battle)
{
    struct lineup lineup = battle_lineup(state, battle);
    for (int32_t i = 0; i < FACTIONS_MAX; i++)
        lineup.seats[i] *= !state->factions[i].resigning;
    return side_count(lineup.seats) < 2;
}
