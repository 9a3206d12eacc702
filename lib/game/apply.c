/* Each event's effect on the state. The handlers return false for an event that cannot apply. */
#include <string.h>

#include "base/text.h"
#include "game/board.h"
#include "game/recent_orders.h"
#include "game/words.h"
#include "message/refusal.h"

#define HAS_ROOM(items, count) ((size_t)(count) < G_N_ELEMENTS(items))

/* S31: the turn of a conquered faction falls to the next; one that left or waits has no turn. */
static void rotate(struct state *state)
{
    const int32_t count = state->setup->faction_count;
    for (int32_t step = 0; step < count; step++) {
        state->rotation = (state->rotation + 1) % count;
        if (!state->factions[state->rotation].left && !state->factions[state->rotation].waiting)
            return;
    }
}

static void open_turn(struct state *state, int32_t turn, int64_t time)
{
    if (state->rotation == NONE)
        state->rotation = turn % state->setup->faction_count;
    else
        rotate(state);
    state->turn = turn;
    state->turn_opened_at = time;
    state->rules = state->setup->rules;
    state->result_count = 0;
    for (int32_t i = 0; i < state->setup->territory_count; i++)
        state->lands[i] =
            (struct land){.owner = state->lands[i].owner, .opening_owner = state->lands[i].owner};
    for (int32_t i = 0; i < state->unit_count; i++) {
        state->units[i].fresh = state->units[i].marched = false;
        state->units[i].came_from = NONE;
    }
    bool fighting[FACTIONS_MAX] = {false};
    for (int32_t i = 0; i < state->battle_count; i++) {
        const struct lineup lineup = battle_lineup(state, &state->battles[i]);
        for (int32_t faction = 0; faction < FACTIONS_MAX; faction++)
            fighting[faction] |= lineup.seats[faction] > 0;
    }
    for (int32_t faction = 0; faction < FACTIONS_MAX; faction++) {
        struct faction_state *own = &state->factions[faction];
        own->wants_rebuild = false;
        own->shielded = NONE;
        own->repelled = own->recent_count = 0;
        if (state->rules.xelnaga_reset == XELNAGA_RESET_TURN)
            own->xelnaga_uses = 0;
        if (!fighting[faction])
            own->ally_count = 0;
    }
}

static void open_phase(struct state *state, enum phase phase, int64_t time, int64_t due_to_open)
{
    state->due_to_open = due_to_open;
    state->phase = phase;
    state->phase_opened_at = time;
    state->extended_until = 0;
    state->imported_at = 0;
    for (int32_t i = 0; i < FACTIONS_MAX; i++)
        state->factions[i].done = false;
    for (int32_t i = 0; i < state->battle_count; i++)
        state->battles[i].ready |= phase == PHASE_BATTLES;
}

static bool put_unit(struct state *state, struct unit unit, int32_t territory, int64_t time)
{
    if (territory == NONE || !HAS_ROOM(state->units, state->unit_count))
        return false;
    unit.territory = territory;
    unit.arrived_at = time;
    unit.wave = 0;
    const struct battle *battle = board_battle_at(state, territory);
    if (battle != NULL && battle->ready)
        unit.wave = battle_lineup(state, battle).wave + 1;
    state->units[state->unit_count++] = unit;
    return true;
}

static bool take_unit(struct state *state, int32_t id, struct unit *taken)
{
    const struct unit *unit = board_unit(state, id);
    if (unit == NULL)
        return false;
    *taken = *unit;
    const ptrdiff_t index = unit - state->units;
    REMOVE_AT(state->units, state->unit_count, index);
    return true;
}

static bool apply_to_unit(struct state *state, const struct event *event, int64_t time)
{
    struct unit unit = {
        .id = event->unit,
        .kind = event->unit_kind,
        .faction = event->faction,
        .fresh = event->cause == CAUSE_ARMY || event->cause == CAUSE_REBUILD,
        .came_from = NONE,
    };
    if (event->kind == EVENT_UNIT_RAISED) {
        if (event->unit <= state->last_unit_id)
            return false;
        state->last_unit_id = event->unit;
        return put_unit(state, unit, event->territory, time);
    }
    if (!take_unit(state, event->unit, &unit))
        return false;
    if (event->kind == EVENT_UNIT_LOST)
        return true;
    const bool cancelled = event->cause == CAUSE_CANCELLED;
    unit.marched = !cancelled && (unit.marched || event->cause == CAUSE_MARCH);
    unit.came_from = cancelled || event->cause == CAUSE_SHIELD ? NONE : unit.territory;
    return put_unit(state, unit, event->territory, time);
}

static bool open_battle(struct state *state, const struct event *event, int64_t time)
{
    if (!HAS_ROOM(state->battles, state->battle_count))
        return false;
    struct battle *battle = &state->battles[state->battle_count++];
    *battle = (struct battle){
        .territory = event->territory,
        .turn = state->turn,
        .began_at = event->until != 0 ? event->until : time,
        .ready = event->territory == NONE || state->phase == PHASE_BATTLES,
    };
    TEXT_SET(battle->id, event->battle);
    for (int32_t i = 0; i < state->unit_count; i++) {
        if (state->units[i].territory == event->territory)
            state->units[i].wave = 0;
    }
    return true;
}

static bool apply_to_battle(struct state *state, const struct event *event, int64_t time)
{
    const struct battle *battle = board_battle(state, event->battle);
    if (battle == NULL)
        return false;
    const ptrdiff_t index = battle - state->battles;
    if (event->kind == EVENT_BATTLE_CONCEDED) {
        /* After a forfeit the faction may come back, with nothing conceded. */
        state->battles[index].conceded_at[event->faction] =
            event->cause != CAUSE_FORFEIT ? time : 0;
        return true;
    }
    if (event->kind == EVENT_BATTLE_WON) {
        if (!HAS_ROOM(state->results, state->result_count))
            return false;
        struct result *result = &state->results[state->result_count++];
        *result = (struct result){.territory = battle->territory,
                                  .map = *battle_map(state, battle),
                                  .winner = event->faction};
        TEXT_SET(result->id, battle->id);
        memcpy(result->seats, event->seats, sizeof result->seats);
        if (battle->territory != NONE && battle->turn == state->turn)
            state->lands[battle->territory].battles_won++;
    }
    REMOVE_AT(state->battles, state->battle_count, index);
    return true;
}

static bool open_dispute(struct state *state, const struct event *event)
{
    const struct result *result = board_result(state, event->battle);
    if (result != NULL && event->faction != NONE)
        state->results[result - state->results].contested[event->faction] = true;
    if (board_is_disputed(state, event->battle))
        return true;
    return HAS_ROOM(state->disputes, state->dispute_count) &&
           text_copy(state->disputes[state->dispute_count++], BATTLE_ID_BYTES, event->battle);
}

static void close_dispute(struct state *state, const char *battle)
{
    for (int32_t i = state->dispute_count - 1; i >= 0; i--) {
        if (strcmp(state->disputes[i], battle) == 0)
            REMOVE_AT(state->disputes, state->dispute_count, i);
    }
}

static void reset_arena(struct state *state, const struct event *event)
{
    const bool opens = event->kind == EVENT_ARENA_OPENED;
    state->arena = (struct arena){.open = opens,
                                  .chooser = opens ? event->faction : NONE,
                                  .poorest = opens ? event->rival : NONE};
    TEXT_SET(state->arena.id, opens ? event->battle : "");
    for (int32_t i = 0; i < FACTIONS_MAX; i++) {
        state->factions[i].arena = ARENA_UNDECIDED;
        state->factions[i].arena_wave = 0;
        state->factions[i].staked_at = 0;
    }
}

static bool queue_order(struct state *state, const struct event *event)
{
    if (!HAS_ROOM(state->queued, state->queued_count))
        return false;
    struct queued_order *order = &state->queued[state->queued_count++];
    *order = (struct queued_order){.kind = event->order,
                                   .faction = event->faction,
                                   .from = event->from,
                                   .territory = event->territory,
                                   .post = event->post,
                                   .written_at = event->until};
    TEXT_SET(order->typed, event->typed);
    return true;
}

static bool add_alias(struct state *state, const struct event *event)
{
    if (!HAS_ROOM(state->aliases, state->alias_count))
        return false;
    struct alias *alias = &state->aliases[state->alias_count++];
    return TEXT_SET(alias->name, event->name) && TEXT_SET(alias->other, event->alias);
}

static bool add_pin(struct state *state, const struct event *event)
{
    if (!HAS_ROOM(state->pins, state->pin_count))
        return false;
    struct pin *pin = &state->pins[state->pin_count++];
    return TEXT_SET(pin->map, event->map) && TEXT_SET(pin->sha256, event->digest);
}

static void remove_alias(struct state *state, const char *other)
{
    for (int32_t i = state->alias_count - 1; i >= 0; i--) {
        if (strcmp(state->aliases[i].other, other) == 0)
            REMOVE_AT(state->aliases, state->alias_count, i);
    }
}

static void remove_pin(struct state *state, const char *sha256)
{
    for (int32_t i = state->pin_count - 1; i >= 0; i--) {
        if (strcmp(state->pins[i].sha256, sha256) == 0)
            REMOVE_AT(state->pins, state->pin_count, i);
    }
}

static void join_arena(struct state *state, const struct event *event, int64_t time)
{
    struct faction_state *own = &state->factions[event->faction];
    const struct battle *arena = board_battle(state, state->arena.id);
    own->arena_wave = arena != NULL ? battle_lineup(state, arena).wave + 1 : 0;
    own->arena = ARENA_IN;
    own->staked_at = time;
    state->arena.stake = event->credits;
}

static void eliminate(struct state *state, const struct event *event)
{
    struct faction_state *own = &state->factions[event->faction];
    *own = (struct faction_state){
        .captor = own->captor, .shielded = NONE, .left = event->cause != CAUSE_NONE};
    if (own->left && state->rotation == event->faction)
        rotate(state);
    for (int32_t i = state->queued_count - 1; i >= 0; i--) {
        if (state->queued[i].faction == event->faction)
            REMOVE_AT(state->queued, state->queued_count, i);
    }
}

/* One switch, however long, so that the compiler finds a kind that has no effect. */
// NOLINTNEXTLINE(readability-function-size)
static bool apply(struct state *state, const struct event *event, int64_t time)
{
    if ((EVENT_TYPES[event->kind].fields & NEEDS_ITS_FACTION) && event->faction == NONE)
        return false;
    struct faction_state *own = &state->factions[MAX(event->faction, 0)];
    recent_orders_note(state, event);
    switch (event->kind) {
    case EVENT_TURN_OPENED:
        open_turn(state, event->turn, time);
        break;
    case EVENT_PHASE_OPENED:
        open_phase(state, event->phase, time, event->until);
        break;
    case EVENT_PHASE_DONE:
        own->done = true;
        break;
    case EVENT_DEADLINE_SET:
        state->extended_until = event->until;
        break;
    case EVENT_PAUSED:
    case EVENT_RESUMED:
        state->paused = event->kind == EVENT_PAUSED;
        break;
    case EVENT_CAMPAIGN_ENDED:
        open_phase(state, PHASE_OVER, time, 0);
        state->winner = event->faction;
        break;
    case EVENT_CREDITS_MOVED:
        if (event->payer == NONE || event->payee == NONE)
            return false;
        state->credits[event->payer] -= event->credits;
        state->credits[event->payee] += event->credits;
        break;
    case EVENT_UNIT_RAISED:
    case EVENT_UNIT_MOVED:
    case EVENT_UNIT_LOST:
        return apply_to_unit(state, event, time);
    case EVENT_CONTROL_CHANGED:
        if (event->territory == NONE)
            return false;
        state->lands[event->territory].owner = event->faction;
        if (event->cause == CAUSE_START || event->cause == CAUSE_JOINED)
            state->lands[event->territory].opening_owner = event->faction;
        break;
    case EVENT_CAPITAL_FELL:
        own->capital_fell = true;
        own->captor = event->rival;
        break;
    case EVENT_FACTION_ELIMINATED:
        eliminate(state, event);
        break;
    case EVENT_RESIGNATION_GIVEN:
        own->resigning = true;
        break;
    case EVENT_FACTION_ANNOUNCED:
    case EVENT_FACTION_JOINED:
        own->alive = event->kind == EVENT_FACTION_JOINED;
        own->waiting = !own->alive;
        break;
    case EVENT_ORDER_CANCELLED:
        return recent_orders_cancel(state, event);
    case EVENT_ORDER_QUEUED:
        return queue_order(state, event);
    case EVENT_QUEUE_EMPTIED:
        state->queued_count = 0;
        break;
    case EVENT_BONUS_USED:
        own->xelnaga_uses += event->cause == CAUSE_XELNAGA;
        if (event->cause == CAUSE_SHIELD) {
            own->shielded = event->territory;
            own->repelled = event->unit;
        }
        break;
    case EVENT_SHIELD_AUTO_SET:
        own->shield_auto = event->enabled;
        break;
    case EVENT_REBUILD_ASKED:
        own->wants_rebuild = true;
        break;
    case EVENT_ALLY_NAMED:
        return HAS_ROOM(own->allies, own->ally_count) &&
               text_copy(own->allies[own->ally_count++], NAME_BYTES, event->name);
    case EVENT_BATTLE_OPENED:
        return open_battle(state, event, time);
    case EVENT_BATTLE_WON:
    case EVENT_BATTLE_CANCELLED:
    case EVENT_BATTLE_CONCEDED:
        return apply_to_battle(state, event, time);
    case EVENT_DISPUTE_OPENED:
        return open_dispute(state, event);
    case EVENT_DISPUTE_CLOSED:
        close_dispute(state, event->battle);
        break;
    case EVENT_ARENA_OPENED:
    case EVENT_ARENA_CLOSED:
        reset_arena(state, event);
        break;
    case EVENT_ARENA_HANDED_ON:
        state->arena.chooser = event->faction;
        state->arena.poorest = event->rival;
        break;
    case EVENT_ARENA_MAP_CHOSEN:
        state->arena.map.slots = event->slots;
        return TEXT_SET(state->arena.map.name, event->map);
    case EVENT_ARENA_JOINED:
        join_arena(state, event, time);
        break;
    case EVENT_ARENA_PASSED:
        own->arena = event->cause == CAUSE_FORFEIT ? ARENA_FORFEITED : ARENA_OUT;
        break;
    case EVENT_COMMANDER_NAMED:
        return TEXT_SET(own->commander, event->name);
    case EVENT_ALIAS_ADDED:
        return add_alias(state, event);
    case EVENT_ALIAS_REMOVED:
        remove_alias(state, event->alias);
        break;
    case EVENT_MAP_PINNED:
        return add_pin(state, event);
    case EVENT_MAP_UNPINNED:
        remove_pin(state, event->digest);
        break;
    case EVENT_THREAD_IMPORTED:
        state->imported_at = time;
        break;
    case EVENT_HISTORY_MENDED:
        if (event->cause == CAUSE_REWOUND) {
            /* Or the old deadline would have cron close the phase at once. */
            open_phase(state, state->phase, time, event->until);
            state->rewound = true;
            state->rewound_at = time;
        }
        break;
    case EVENT_SETUP_CHANGED:
    case EVENT_ORDER_REFUSED:
    case EVENT_SEAT_TAKEN:
    case EVENT_POST_READ:
    case EVENT_REPLAY_JUDGED:
    case EVENT_DIFFERENCE_TOLD:
        break;
    }
    return true;
}

bool state_apply(struct state *state, const struct event *event, int64_t time, GError **error)
{
    return apply(state, event, time) ||
           error_set(error, STATUS_SYSTEM,
                     _("The event %s does not fit the campaign's state. Verify the ledger."),
                     EVENT_CODES[event->kind]) ||
           SUGGEST(error, "verify");
}
