#include "ledger/foresight.h"

#include "message/refusal.h"
#include "rules/rules.h"

/* No message if the rules allow it. Its events are then appended to `events`, if that is given. */
static struct message try_command(const struct state *state, const struct command *command,
                                  int64_t now, GArray *events)
{
    g_autoptr(GArray) unused = events_new();
    g_autoptr(GError) error = NULL;
    return rules_decide(state, command, now, events != NULL ? events : unused, &error)
               ? (struct message){0}
               : error_message(error);
}

static struct message run_command(struct state *state, const struct command *command, int64_t now)
{
    g_autoptr(GArray) events = events_new();
    const struct message refusal = try_command(state, command, now, events);
    for (guint i = 0; i < events->len; i++)
        state_apply(state, EVENT_AT(events, i), now, NULL);
    return refusal;
}

/* A copy of the state in which the moves have closed. Every faction's waiting purchases run, since
 * one can take the room that another needs. `waiting` may be NULL. */
static struct state *after_the_moves(const struct state *state, int32_t faction, int64_t now,
                                     GArray *waiting)
{
    struct state *later = state_copy(state);
    if (state->phase != PHASE_MOVES)
        return later;
    later->queued_count = 0;
    run_command(later, &COMMAND(COMMAND_ADVANCE), now);
    for (int32_t i = 0; i < state->queued_count; i++) {
        const struct queued_order *queued = &state->queued[i];
        struct priced_order each = {COMMAND(queued->kind, .faction = queued->faction,
                                            .from = queued->from, .territory = queued->territory),
                                    .price = rules_price(later, queued->faction, queued->kind)};
        each.refusal = run_command(later, &each.order, now);
        if (waiting != NULL && queued->faction == faction)
            g_array_append_val(waiting, each);
    }
    return later;
}

static const struct command *first_of_kind(const GArray *orders, enum command_kind kind)
{
    for (guint i = 0; i < orders->len; i++) {
        if (g_array_index(orders, struct command, i).kind == kind)
            return &g_array_index(orders, struct command, i);
    }
    return NULL;
}

/* Of a kind that is legal nowhere, the order whose refusal says most. */
static struct command likeliest(const struct state *state, int32_t faction, enum command_kind kind)
{
    const enum operands operands = COMMAND_TYPES[kind].operands;
    int32_t place = state->setup->factions[faction].capital;
    for (const struct unit *unit = state->units; unit < state->units + state->unit_count; unit++) {
        const bool is_own_army = unit->faction == faction && unit->kind == UNIT_ARMY;
        const bool intrudes =
            unit->faction != faction && state->lands[unit->territory].opening_owner == faction;
        if (operands == TAKES_ROUTE ? is_own_army : kind == COMMAND_SHIELD && intrudes)
            place = unit->territory;
    }
    if (operands == TAKES_ROUTE)
        return COMMAND(kind, .faction = faction, .from = place,
                       .territory = state->setup->territories[place].borders[0]);
    return COMMAND(kind, .faction = faction, .territory = operands == TAKES_NOTHING ? NONE : place);
}

/* They are listed as if credits were no object, so that a lack of them is named only when it is
 * all that stands in the way. */
static void list_purchases(struct foresight *foresight, struct state *later, int32_t faction,
                           int64_t credits, int64_t now)
{
    later->credits[faction] = INT32_MAX;
    g_autoptr(GArray) possible = rules_legal_orders(later, faction);
    later->credits[faction] = credits;
    for (enum command_kind kind = 0; kind < COMMAND_KINDS; kind++) {
        if (!command_has(kind, TRAIT_PURCHASE))
            continue;
        const struct command *first = first_of_kind(possible, kind);
        struct priced_order ware = {first != NULL ? *first : likeliest(later, faction, kind),
                                    .price = rules_price(later, faction, kind)};
        ware.refusal = try_command(later, &ware.order, now, NULL);
        g_array_append_val(foresight->wares, ware);
        for (guint i = 0; ware.refusal.sentence == NULL && i < possible->len; i++) {
            if (g_array_index(possible, struct command, i).kind == kind)
                g_array_append_val(foresight->legal, g_array_index(possible, struct command, i));
        }
    }
}

static void list_free_orders(GArray *legal, const struct state *state, int32_t faction)
{
    g_autoptr(GArray) orders = rules_legal_orders(state, faction);
    for (guint i = 0; i < orders->len; i++) {
        const struct command *order = &g_array_index(orders, struct command, i);
        if (!command_has(order->kind, TRAIT_PURCHASE))
            g_array_append_vals(legal, order, 1);
    }
}

static bool find_cancel(const struct state *state, int32_t faction, int64_t now,
                        struct command *cancel)
{
    g_autoptr(GArray) events = events_new();
    try_command(state, &COMMAND(COMMAND_CANCEL, .faction = faction), now, events);
    const struct event *event = events_find(events, EVENT_ORDER_CANCELLED);
    if (event != NULL)
        *cancel = event_cancel(event);
    return event != NULL;
}

struct foresight foresight_of(const struct state *state, int32_t faction, int64_t now)
{
    struct foresight foresight = {
        .waiting = g_array_new(FALSE, FALSE, sizeof(struct priced_order)),
        .wares = g_array_new(FALSE, FALSE, sizeof(struct priced_order)),
        .legal = g_array_new(FALSE, FALSE, sizeof(struct command)),
    };
    g_autoptr(State) later = after_the_moves(state, faction, now, foresight.waiting);
    foresight.credits_left = later->credits[faction];
    foresight.can_cancel = find_cancel(state, faction, now, &foresight.cancel);
    list_free_orders(foresight.legal, state, faction);
    if (later->phase == PHASE_PURCHASES && later->factions[faction].alive)
        list_purchases(&foresight, later, faction,
                       MAX(state->credits[faction], foresight.credits_left), now);
    return foresight;
}

void foresight_clear(struct foresight *foresight)
{
    g_array_unref(foresight->waiting);
    g_array_unref(foresight->wares);
    g_array_unref(foresight->legal);
}

const struct command *foresight_legal(const struct foresight *foresight, enum command_kind kind)
{
    return first_of_kind(foresight->legal, kind);
}

int32_t foresight_price(const struct state *state, const struct command *order, int64_t now)
{
    g_autoptr(State) later = after_the_moves(state, order->faction, now, NULL);
    return rules_price(later, order->faction, order->kind);
}

bool foresight_is_final(const struct effects *effects)
{
    for (guint i = 0; i < effects->entries->len; i++) {
        const struct entry *entry = effects->entries->pdata[i];
        if (!command_has(entry->command.kind, TRAIT_ORDER) || entry->command.kind == COMMAND_CANCEL)
            continue;
        const struct command cancel = command_cancelling(&entry->command);
        return try_command(effects->after, &cancel, entry->time, NULL).sentence != NULL;
    }
    return false;
}
