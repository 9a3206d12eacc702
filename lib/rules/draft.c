#include "rules/draft.h"

struct draft draft_open(const struct state *state, GArray *events, int64_t now, int64_t post)
{
    struct state *copy = state_copy(state);
    return (struct draft){.state = copy,
                          .copy = copy,
                          .events = events,
                          .first = events->len,
                          .now = now,
                          .post = post};
}

bool draft_close(struct draft *draft, GError **error)
{
    state_free(draft->copy);
    if (draft->error == NULL)
        return true;
    g_array_set_size(draft->events, draft->first);
    g_propagate_error(error, draft->error);
    return false;
}

void draft_emit(struct draft *draft, const struct event *event)
{
    draft->has_emitted = true;
    if (draft->copy == NULL || draft->error != NULL)
        return;
    g_array_append_vals(draft->events, event, 1);
    struct event *written = EVENT_AT(draft->events, draft->events->len - 1);
    written->post = draft->post;
    state_apply(draft->copy, written, draft->now, &draft->error);
}

void draft_emit_for_battle(struct draft *draft, const char *battle, struct event *event)
{
    TEXT_SET(event->battle, battle != NULL ? battle : "");
    draft_emit(draft, event);
}

void draft_pay(struct draft *draft, int32_t payer, int32_t payee, int64_t credits, enum cause cause,
               int32_t territory, const char *battle)
{
    if (credits == 0)
        return;
    EMIT_FOR_BATTLE(draft, battle, EVENT_CREDITS_MOVED, .payer = payer, .payee = payee,
                    .credits = credits, .cause = cause, .territory = territory);
}

void draft_raise_unit(struct draft *draft, int32_t faction, int32_t territory, enum unit_kind kind,
                      enum cause cause)
{
    EMIT(draft, EVENT_UNIT_RAISED, .unit = draft->state->last_unit_id + 1, .unit_kind = kind,
         .faction = faction, .territory = territory, .cause = cause);
}

void draft_move_unit(struct draft *draft, const struct unit *unit, int32_t to, enum cause cause)
{
    EMIT(draft, EVENT_UNIT_MOVED, .unit = unit->id, .faction = unit->faction,
         .from = unit->territory, .territory = to, .cause = cause);
}

void draft_lose_unit(struct draft *draft, const struct unit *unit, enum cause cause,
                     const char *battle)
{
    EMIT_FOR_BATTLE(draft, battle, EVENT_UNIT_LOST, .unit = unit->id, .unit_kind = unit->kind,
                    .faction = unit->faction, .territory = unit->territory, .cause = cause);
}

void draft_decline(struct draft *draft, int32_t faction, const char *typed, struct message why)
{
    struct event event = EVENT(EVENT_ORDER_REFUSED, .faction = faction, .message = why);
    TEXT_SET(event.typed, typed);
    draft_emit(draft, &event);
}

const char *faction_name(const struct state *state, int32_t faction)
{
    return state->setup->factions[faction].name;
}

const char *territory_name(const struct state *state, int32_t territory)
{
    return setup_territory_name(state->setup, territory);
}
