/* R1: one phase after another, and phase 4, which ends the turn. */
#include "rules/arena.h"
#include "rules/elimination.h"
#include "rules/newcomers.h"
#include "rules/purchases.h"
#include "rules/shield.h"
#include "rules/territory.h"

bool rule_done(struct draft *draft, const struct command *command, GError **error G_GNUC_UNUSED)
{
    if (!draft->state->factions[command->faction].done)
        EMIT(draft, EVENT_PHASE_DONE, .faction = command->faction);
    return true;
}

bool rule_extend(struct draft *draft, const struct command *command, GError **error)
{
    if (command->until <= draft->now)
        return REFUSE(error, MSG_DEADLINE_PAST,
                      as_time(command->until, draft->state->setup->timezone));
    if (command->until != draft->state->extended_until)
        EMIT(draft, EVENT_DEADLINE_SET, .until = command->until);
    return true;
}

bool rule_pause(struct draft *draft, const struct command *command, GError **error G_GNUC_UNUSED)
{
    const bool wanted = command->kind == COMMAND_PAUSE;
    if (draft->state->paused != wanted)
        EMIT(draft, wanted ? EVENT_PAUSED : EVENT_RESUMED);
    return true;
}

bool rule_rebuild(struct draft *draft, const struct command *command, GError **error G_GNUC_UNUSED)
{
    if (!draft->state->factions[command->faction].wants_rebuild)
        EMIT(draft, EVENT_REBUILD_ASKED, .faction = command->faction);
    return true;
}

/* R16, S8 and S28. Returns whether the faction took an army in place of its income. */
static bool rebuild(struct draft *draft, int32_t faction)
{
    const struct state *state = draft->state;
    const int32_t capital = state->setup->factions[faction].capital;
    if (!state->factions[faction].wants_rebuild)
        return false;
    const bool has_army = board_count(state, faction, NONE, UNIT_ARMY) > 0;
    if (has_army || !territory_check_capital_room(state, faction, NULL)) {
        draft_decline(draft, faction, command_word(COMMAND_REBUILD),
                      has_army ? MESSAGE(MSG_REBUILD_HAS_ARMY) : MESSAGE(MSG_REBUILD_NO_ROOM));
        return false;
    }
    draft_raise_unit(draft, faction, capital, UNIT_ARMY, CAUSE_REBUILD);
    return true;
}

/* Each uncontested territory pays its owner a credit for each slot (R15). */
static void pay_income(struct draft *draft)
{
    const struct setup *setup = draft->state->setup;
    for (int32_t faction = 0; faction < setup->faction_count; faction++) {
        if (!draft->state->factions[faction].alive || rebuild(draft, faction))
            continue;
        for (int32_t i = 0; i < setup->territory_count; i++)
            if (draft->state->lands[i].owner == faction &&
                board_controller(draft->state, i) == faction)
                draft_pay(draft, ACCOUNT_BANK, faction, setup->territories[i].map.slots,
                          CAUSE_INCOME, i, NULL);
    }
}

/* S29: by income, then credits; NONE for a tie, or with nobody alive. */
static int32_t leader(const struct state *state)
{
    int32_t best = NONE;
    int32_t best_income = -1;
    int64_t best_credits = 0;
    for (int32_t faction = 0; faction < state->setup->faction_count; faction++) {
        if (!state->factions[faction].alive)
            continue;
        const int32_t income = board_income(state, faction);
        const int64_t credits = state->credits[faction];
        const int64_t lead = income != best_income ? income - best_income : credits - best_credits;
        if (lead < 0)
            continue;
        best = lead > 0 ? faction : NONE;
        best_income = income;
        best_credits = credits;
    }
    return best;
}

static void end_turn(struct draft *draft, int64_t due)
{
    const struct state *state = draft->state;
    arena_refund(draft);
    if (eliminate_at_turn_end(draft))
        return;
    pay_income(draft);
    if (state->rules.last_turn != NONE && state->turn >= state->rules.last_turn) {
        EMIT(draft, EVENT_CAMPAIGN_ENDED, .faction = leader(state), .cause = CAUSE_LAST_TURN);
        return;
    }
    arena_open(draft);
    EMIT(draft, EVENT_TURN_OPENED, .turn = state->turn + 1);
    EMIT(draft, EVENT_PHASE_OPENED, .phase = PHASE_MOVES, .until = due);
    newcomers_join(draft);
}

static void run_auto_shields(struct draft *draft)
{
    for (int32_t faction = 0; faction < draft->state->setup->faction_count; faction++) {
        const int32_t target = shield_auto_target(draft->state, faction);
        if (target != NONE)
            purchase_try(draft, &COMMAND(COMMAND_SHIELD, .faction = faction, .territory = target),
                         command_word(COMMAND_SHIELD_AUTO));
    }
}

/* If the phase closes late, `until` is when it should have. */
bool rule_advance(struct draft *draft, const struct command *command, GError **error G_GNUC_UNUSED)
{
    switch (draft->state->phase) {
    case PHASE_MOVES:
        if (draft->state->rules.arena_until == ARENA_UNTIL_MOVES ||
            board_battle_at(draft->state, NONE) == NULL)
            arena_refund(draft);
        EMIT(draft, EVENT_PHASE_OPENED, .phase = PHASE_PURCHASES, .until = command->until);
        purchases_run_queue(draft);
        break;
    case PHASE_PURCHASES:
        run_auto_shields(draft);
        EMIT(draft, EVENT_PHASE_OPENED, .phase = PHASE_BATTLES, .until = command->until);
        break;
    case PHASE_BATTLES:
        end_turn(draft, command->until);
        break;
    case PHASE_OVER:
        break;
    }
    return true;
}
