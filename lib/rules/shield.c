#include "rules/shield.h"

#include "message/sentences/roster.h"
#include "rules/payment.h"
#include "rules/territory.h"

static const struct unit *last_intruder(const struct state *state, int32_t faction,
                                        int32_t territory)
{
    for (int32_t i = state->unit_count - 1; i >= 0; i--) {
        const struct unit *unit = &state->units[i];
        if (unit->territory == territory && unit->faction != faction && unit->came_from != NONE)
            return unit;
    }
    return NULL;
}

static bool check_cover(const struct state *state, int32_t faction, int32_t territory,
                        GError **error)
{
    if (!territory_check_open(state, territory, error))
        return false;
    if (state->lands[territory].opening_owner != faction)
        return REFUSE(error, MSG_SHIELD_ON_NEW_LAND, faction_name(state, faction),
                      territory_name(state, territory));
    if (state->rules.shield_scope == SHIELD_DEFENDED &&
        board_capital_of(state, territory) != faction &&
        board_count(state, faction, territory, UNIT_GARRISON) == 0)
        return REFUSE(error, MSG_SHIELD_NEEDS_GARRISON, faction_name(state, faction),
                      territory_name(state, territory));
    return true;
}

static bool shield_check(const struct state *state, const struct command *command, GError **error)
{
    const int32_t shielded = state->factions[command->faction].shielded;
    if (shielded != NONE)
        return REFUSE(error, MSG_SHIELD_ALREADY_USED, faction_name(state, command->faction),
                      territory_name(state, shielded));
    if (!check_cover(state, command->faction, command->territory, error))
        return false;
    const struct unit *intruder = last_intruder(state, command->faction, command->territory);
    if (intruder == NULL)
        return REFUSE(error, MSG_SHIELD_HAS_NO_TARGET, territory_name(state, command->territory));
    if (!territory_check_room(state, intruder->faction, intruder->came_from, NULL))
        return REFUSE(error, MSG_SHIELD_NO_WAY_BACK, faction_name(state, intruder->faction),
                      territory_name(state, intruder->came_from),
                      territory_name(state, command->territory));
    return true;
}

bool rule_shield(struct draft *draft, const struct command *command, GError **error)
{
    if (!shield_check(draft->state, command, error) || !purchase_pay(draft, command, error))
        return false;
    const int32_t territory = command->territory;
    const struct unit intruder = *last_intruder(draft->state, command->faction, territory);
    EMIT(draft, EVENT_BONUS_USED, .faction = command->faction, .cause = CAUSE_SHIELD,
         .territory = territory, .unit = intruder.id, .rival = intruder.faction);
    draft_move_unit(draft, &intruder, intruder.came_from, CAUSE_SHIELD);
    territory_settle(draft, territory, CAUSE_SHIELD);
    if (board_battle_at(draft->state, territory) == NULL &&
        territory_occupant(draft->state, territory) == NONE)
        territory_give(draft, territory, command->faction, CAUSE_SHIELD);
    territory_settle(draft, intruder.came_from, CAUSE_SHIELD);
    return true;
}

bool rule_shield_auto(struct draft *draft, const struct command *command,
                      GError **error G_GNUC_UNUSED)
{
    const bool wanted = command->kind == COMMAND_SHIELD_AUTO;
    struct event event =
        EVENT(EVENT_SHIELD_AUTO_SET, .faction = command->faction, .enabled = wanted);
    g_autoptr(GError) lack = NULL;
    if (wanted && !purchase_check_bonus(draft->state, command->faction, COMMAND_SHIELD, &lack))
        event.message = message_then(MESSAGE(MSG_SHIELD_AUTO_IDLE), error_message(lack));
    if (draft->state->factions[command->faction].shield_auto != wanted)
        draft_emit(draft, &event);
    return true;
}

/* What a standing order guards first: a shield that works before one that does not, then the
 * capital, then the land that pays most. */
static int32_t urgency(const struct state *state, const struct command *shield)
{
    const bool is_capital = board_capital_of(state, shield->territory) == shield->faction;
    const int32_t worth =
        is_capital ? SLOTS_MAX + 1 : state->setup->territories[shield->territory].map.slots;
    return shield_check(state, shield, NULL) ? worth + SLOTS_MAX + 1 : worth;
}

/* The latest attack wins a tie. */
int32_t shield_auto_target(const struct state *state, int32_t faction)
{
    const struct faction_state *faction_state = &state->factions[faction];
    if (!faction_state->alive || !faction_state->shield_auto || faction_state->shielded != NONE)
        return NONE;
    struct command shield = COMMAND(COMMAND_SHIELD, .faction = faction);
    int32_t target = NONE;
    int32_t highest = 0;
    for (int32_t i = 0; i < state->unit_count; i++) {
        const struct unit *unit = &state->units[i];
        if (unit->faction == faction || unit->came_from == NONE ||
            !check_cover(state, faction, unit->territory, NULL))
            continue;
        shield.territory = unit->territory;
        const int32_t level = urgency(state, &shield);
        if (level >= highest) {
            highest = level;
            target = unit->territory;
        }
    }
    return target;
}
