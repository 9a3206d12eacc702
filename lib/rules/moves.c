/* Phase 1, and the bonus moves of phase 2: which army goes, and where it may. */
#include "rules/moves.h"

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
        return refuse(error, _("%s has no army to move (R3). Buy one, or order a rebuild (R16)."),
                      name);
    g_autofree char *list = text_list_and(places);
    if (board_count(state, command->faction, command->from, UNIT_GARRISON) > 0)
        return refuse(error,
                      _("%s has no army on %s (R3), and a garrison never moves (R6). Its armies "
                        "are on %s."),
                      name, from, list);
    return refuse(error, _("%s has no army on %s (R3). Its armies are on %s."), name, from, list);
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
        return refuse(error,
                      _("Every army on %s is pinned, the attacker's too (R4, C9). It can leave "
                        "once battle %s is settled."),
                      from, battle->id);
    if (battle != NULL)
        return refuse(error,
                      _("Every army on %s is pinned (R4), and a bonus does not free it (S5, S14). "
                        "It can leave once battle %s is settled."),
                      from, battle->id);
    if (best == FRESH)
        return refuse(error, _("The army on %s is new (R5, S14). It can move next turn."), from);
    if (best == MARCHED)
        return refuse(error,
                      _("The army on %s has made its move for this turn (R3). Only the Xel'Naga or "
                        "the spaceport can move it again before the next."),
                      from);
    if (best == REPELLED)
        return refuse(error,
                      _("The shield has turned this army back from %s (S12). It can go elsewhere, "
                        "or return next turn."),
                      territory_name(state, command->territory));
    return true;
}

static bool check_landing(const struct state *state, const struct command *command, GError **error)
{
    const struct territory *to = &state->setup->territories[command->territory];
    if (command->from == command->territory)
        return refuse(error, _("The army is on %s already (R9). Name another territory."), to->id);
    if (board_capital_of(state, command->territory) != NONE)
        return refuse(error,
                      _("%s is a capital (R9). The spaceport reaches any territory that is neither "
                        "a capital nor a bonus territory."),
                      to->id);
    if (to->bonus != BONUS_NONE)
        return refuse(error,
                      _("%s gives a bonus (R9). The spaceport reaches any territory that is "
                        "neither a capital nor a bonus territory."),
                      to->id);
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
    g_autofree char *list = text_list_or(neighbours);
    return refuse(error, _("%s does not border %s (%s). From there an army can go to %s."),
                  from->id, territory_name(state, command->territory),
                  command->kind == COMMAND_MOVE ? "R3" : "R3, R11", list);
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

static bool march_check(const struct state *state, const struct command *command, GError **error)
{
    if (state->phase != PHASE_MOVES)
        return refuse(error,
                      _("The moves of turn %d are closed (R1). Give this order again when the next "
                        "turn opens."),
                      (int)state->turn);
    return check_move(state, command, error);
}

static void march_run(struct draft *draft, const struct command *command)
{
    move_army(draft, command, CAUSE_MARCH);
}

static void bonus_move_run(struct draft *draft, const struct command *command)
{
    const enum cause cause = COMMAND_TYPES[command->kind].cause;
    EMIT(draft, EVENT_BONUS_USED, .faction = command->faction, .cause = cause);
    move_army(draft, command, cause);
}

const struct rule RULE_MOVE = {march_check, march_run};
const struct rule RULE_BONUS_MOVE = {check_move, bonus_move_run};
