/* Phase 1, and the bonus moves of phase 2: which army goes, and where it may. */
#include "rules/moves.h"

#include "rules/payment.h"
#include "rules/territory.h"

static bool is_repelled(const struct state *state, const struct unit *unit, int32_t territory)
{
    for (int32_t faction = 0; faction < state->setup->faction_count; faction++) {
        const struct faction_state *faction_state = &state->factions[faction];
        if (faction_state->shielded != NONE && faction_state->shielded == territory &&
            faction_state->repelled == unit->id)
            return true;
    }
    return false;
}

static bool was_repelled(const struct state *state, const struct unit *unit)
{
    for (int32_t faction = 0; faction < state->setup->faction_count; faction++)
        if (is_repelled(state, unit, state->factions[faction].shielded))
            return true;
    return false;
}

/* From the furthest from going to the nearest, so that a refusal speaks of the best army there. */
enum readiness {
    ABSENT,
    FRESH,
    MARCHED,
    REPELLED,
    READY_BUT_BARRED_ELSEWHERE,
    READY
};

static enum readiness readiness_of(const struct state *state, const struct unit *unit,
                                   const struct command *command)
{
    if (unit->territory != command->from || unit->faction != command->faction ||
        unit->kind != UNIT_ARMY)
        return ABSENT;
    if (unit->fresh)
        return FRESH;
    if (command->kind == COMMAND_MOVE && unit->marched)
        return MARCHED;
    if (is_repelled(state, unit, command->territory))
        return REPELLED;
    return was_repelled(state, unit) ? READY_BUT_BARRED_ELSEWHERE : READY;
}

static enum readiness best_army(const struct state *state, const struct command *command,
                                const struct unit **army)
{
    enum readiness best = ABSENT;
    for (int32_t i = 0; i < state->unit_count; i++) {
        const enum readiness readiness = readiness_of(state, &state->units[i], command);
        if (readiness > best) {
            best = readiness;
            *army = &state->units[i];
        }
    }
    return best;
}

static bool refuse_absent(const struct state *state, const struct command *command, GError **error)
{
    const char *name = faction_name(state, command->faction);
    const char *from = territory_name(state, command->from);
    g_autoptr(GPtrArray) places = g_ptr_array_new();
    for (int32_t i = 0; i < state->unit_count; i++) {
        const struct unit *unit = &state->units[i];
        gpointer place = (gpointer)territory_name(state, unit->territory);
        if (unit->faction == command->faction && unit->kind == UNIT_ARMY &&
            !g_ptr_array_find(places, place, NULL))
            g_ptr_array_add(places, place);
    }
    if (places->len == 0)
        return REFUSE(error, MSG_NO_ARMY_TO_MOVE, name);
    if (board_count(state, command->faction, command->from, UNIT_GARRISON) > 0)
        return REFUSE(error, MSG_ONLY_GARRISON_THERE, name, from, as_all_of(places));
    return REFUSE(error, MSG_NO_ARMY_THERE, name, from, as_all_of(places));
}

bool move_check_army(const struct state *state, const struct command *command, GError **error)
{
    const struct unit *army = NULL;
    const enum readiness best = best_army(state, command, &army);
    const char *from = territory_name(state, command->from);
    if (best == ABSENT)
        return refuse_absent(state, command, error);
    const struct battle *battle = board_battle_at(state, command->from);
    if (battle != NULL && command->kind == COMMAND_MOVE)
        return REFUSE(error, MSG_ARMY_PINNED, from, battle->id);
    if (battle != NULL)
        return REFUSE(error, MSG_ARMY_PINNED_DESPITE_BONUS, from, battle->id);
    if (best == FRESH)
        return REFUSE(error, MSG_ARMY_IS_NEW, from);
    if (best == MARCHED)
        return REFUSE(error, MSG_ARMY_HAS_MOVED, from);
    if (best == REPELLED)
        return REFUSE(error, MSG_ARMY_TURNED_BACK, territory_name(state, command->territory));
    return true;
}

static bool check_landing(const struct state *state, const struct command *command, GError **error)
{
    const char *name = territory_name(state, command->territory);
    if (command->from == command->territory)
        return REFUSE(error, MSG_ARMY_ALREADY_THERE, name);
    if (board_capital_of(state, command->territory) != NONE)
        return REFUSE(error, MSG_LANDING_ON_CAPITAL, name);
    if (state->setup->territories[command->territory].bonus != BONUS_NONE)
        return REFUSE(error, MSG_LANDING_ON_BONUS, name);
    return true;
}

bool move_check_route(const struct state *state, const struct command *command, GError **error)
{
    if (command_has(command->kind, TRAIT_ANY_DISTANCE))
        return check_landing(state, command, error);
    if (setup_borders(state->setup, command->from, command->territory))
        return true;
    const struct territory *from = &state->setup->territories[command->from];
    g_autoptr(GPtrArray) neighbours = g_ptr_array_new();
    for (int32_t i = 0; i < from->border_count; i++)
        g_ptr_array_add(neighbours, (gpointer)territory_name(state, from->borders[i]));
    return REFUSE(error, MSG_NO_BORDER, territory_name(state, command->from),
                  territory_name(state, command->territory),
                  command->kind == COMMAND_MOVE ? "R3" : "R3, R11", as_one_of(neighbours));
}

static bool check_move(const struct state *state, const struct command *command, GError **error)
{
    return move_check_army(state, command, error) && move_check_route(state, command, error) &&
           territory_check_room(state, command->faction, command->territory, error);
}

static void move_army(struct draft *draft, const struct command *command, enum cause cause)
{
    const struct unit *army = NULL;
    best_army(draft->state, command, &army);
    draft_move_unit(draft, army, command->territory, cause);
    territory_settle(draft, command->territory, cause);
}

bool rule_move(struct draft *draft, const struct command *command, GError **error)
{
    const struct state *state = draft->state;
    if (state->phase != PHASE_MOVES)
        return REFUSE(error, MSG_MOVES_ARE_CLOSED, state->turn);
    if (!check_move(state, command, error))
        return false;
    move_army(draft, command, CAUSE_MARCH);
    return true;
}

bool rule_bonus_move(struct draft *draft, const struct command *command, GError **error)
{
    if (!check_move(draft->state, command, error) || !purchase_pay(draft, command, error))
        return false;
    const enum cause cause = COMMAND_TYPES[command->kind].cause;
    EMIT(draft, EVENT_BONUS_USED, .faction = command->faction, .cause = cause);
    move_army(draft, command, cause);
    return true;
}
