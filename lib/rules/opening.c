/* R2 and S1: the opening position, as events. */
#include "rules/rules.h"
#include "rules/territory.h"

static void deploy(struct draft *draft, const struct position *position, int32_t territory)
{
    for (int32_t faction = 0; faction < draft->state->setup->faction_count; faction++) {
        for (int32_t i = 0; i < position->garrisons[territory][faction]; i++)
            draft_raise_unit(draft, faction, territory, UNIT_GARRISON, CAUSE_START);
        for (int32_t i = 0; i < position->armies[territory][faction]; i++)
            draft_raise_unit(draft, faction, territory, UNIT_ARMY, CAUSE_START);
    }
}

void rules_begin(const struct setup *setup, const struct position *position, GArray *events)
{
    g_autoptr(State) empty = state_new(setup);
    struct draft draft = draft_open(empty, events, position->time, 0);
    EMIT(&draft, EVENT_TURN_OPENED, .turn = position->turn);
    EMIT(&draft, EVENT_PHASE_OPENED, .phase = position->phase);
    for (int32_t faction = 0; faction < setup->faction_count; faction++)
        draft_pay(&draft, ACCOUNT_BANK, faction, position->credits[faction], CAUSE_START, NONE,
                  NULL);
    for (int32_t i = 0; i < setup->territory_count; i++) {
        const int32_t founder = setup_capital_of(setup, i);
        territory_give(&draft, i, founder != NONE ? founder : position->owner[i], CAUSE_START);
        deploy(&draft, position, i);
        territory_settle(&draft, i, CAUSE_START);
    }
    g_assert_no_error(draft.error);
    draft_close(&draft, NULL);
}
