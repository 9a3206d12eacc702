#include "json/status.h"

#include "game/board.h"
#include "game/calendar.h"
#include "game/words.h"
#include "text/status.h"

json_t *status_battle_json(const struct setup *setup, const char *id, const char *map,
                           const int32_t seats[FACTIONS_MAX])
{
    json_t *sides = json_object();
    for (int32_t i = 0; i < setup->faction_count; i++) {
        if (seats[i] > 0)
            json_object_set_new(sides, setup->factions[i].id, json_integer(seats[i]));
    }
    return json_pack("{s:s, s:o, s:o}", "id", id, "map", json_text(map), "seats", sides);
}

static const char *id_of(const struct setup *setup, int32_t territory)
{
    return setup->territories[territory].id;
}

static const char *roster_code(const struct faction_state *faction)
{
    if (faction->alive)
        return faction->capital_fell ? "fallen" : faction->resigning ? "resigning" : "at_war";
    return faction->waiting ? "joining" : faction->left ? "left" : "eliminated";
}

static json_t *faction_json(const struct state *state, int32_t faction)
{
    g_autoptr(GPtrArray) land = status_land(state, faction, id_of);
    g_autoptr(GPtrArray) armies = status_units(state, faction, UNIT_ARMY, id_of);
    g_autoptr(GPtrArray) garrisons = status_units(state, faction, UNIT_GARRISON, id_of);
    return json_pack("{s:b, s:I, s:o, s:o, s:o}", "alive", state->factions[faction].alive,
                     "credits", (json_int_t)state->credits[faction], "territories",
                     json_texts(land), "armies", json_texts(armies), "garrisons",
                     json_texts(garrisons));
}

static json_t *arena_json(const struct state *state)
{
    const struct arena *arena = &state->arena;
    if (!arena->open)
        return json_null();
    return json_pack("{s:s, s:o, s:o, s:o, s:o}", "id", arena->id, "chooser",
                     json_faction(state->setup, arena->chooser), "poorest",
                     json_faction(state->setup, arena->poorest), "map", json_text(arena->map.name),
                     "stake", json_nonzero(arena->stake));
}

json_t *status_json(const struct state *state)
{
    const struct setup *setup = state->setup;
    json_t *factions = json_object();
    json_t *roster = json_object();
    for (int32_t i = 0; i < setup->faction_count; i++) {
        json_object_set_new(factions, setup->factions[i].id, faction_json(state, i));
        json_object_set_new(roster, setup->factions[i].id,
                            json_string(roster_code(&state->factions[i])));
    }
    json_t *battles = json_array();
    for (int32_t i = 0; i < state->battle_count; i++) {
        const struct battle *battle = &state->battles[i];
        const struct lineup lineup = battle_lineup(state, battle);
        json_array_append_new(
            battles,
            status_battle_json(setup, battle->id, battle_map(state, battle)->name, lineup.seats));
    }
    return json_pack("{s:i, s:s, s:o, s:o, s:o, s:o, s:o, s:o, s:b}", "turn", state->turn, "phase",
                     PHASE_CODES[state->phase], "winner", json_faction(setup, state->winner),
                     "factions", factions, "roster", roster, "battles", battles, "arena",
                     arena_json(state), "deadline",
                     json_nonzero(calendar_deadline(state, state->phase)), "paused", state->paused);
}
