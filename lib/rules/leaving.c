/* S35 and S36: a faction leaves the war, by its own order or by the GM's. */
#include "rules/elimination.h"
#include "rules/rule.h"

bool rule_resign(struct draft *draft, const struct command *command, GError **error G_GNUC_UNUSED)
{
    if (!draft->state->factions[command->faction].resigning)
        EMIT(draft, EVENT_RESIGNATION_GIVEN, .faction = command->faction);
    return true;
}

bool rule_retire(struct draft *draft, const struct command *command, GError **error)
{
    const struct state *state = draft->state;
    const struct faction_state *own = &state->factions[command->faction];
    if (state->phase == PHASE_OVER)
        return REFUSE(error, MSG_CAMPAIGN_IS_OVER);
    if (!own->alive && !own->waiting)
        return REFUSE(error, *(own->left ? &MSG_FACTION_HAS_LEFT : &MSG_FACTION_IS_OUT),
                      faction_name(state, command->faction));
    eliminate_retired(draft, command->faction);
    return true;
}
