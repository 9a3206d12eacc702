/* Each event's effect on the state. The handlers return false for an event that cannot apply. */
#include <string.h>

#include "base/error.h"
#include "base/text.h"
#include "game/board.h"
#include "game/words.h"

#define HAS_ROOM(items, count) ((size_t)(count) < G_N_ELEMENTS(items))
#define REMOVE_AT(items, count, index)                                                             \
    memmove(&(items)[index], &(items)[(index) + 1], (size_t)(--(count) - (index)) * sizeof *(items))

static void open_turn(struct state *state, int32_t turn, int64_t time)
{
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
        struct faction_state *faction_state = &state->factions[faction];
        faction_state->wants_rebuild = false;
        faction_state->shielded = NONE;
        faction_state->repelled = 0;
        if (state->rules.xelnaga_reset == XELNAGA_RESET_TURN)
            faction_state->xelnaga_uses = 0;
        if (!fighting[faction])
            faction_state->ally_count = 0;
    }
}

static void open_phase(struct state *state, enum phase phase, int64_t time)
{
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
        if (event->faction == NONE || event->unit <= state->last_unit_id)
            return false;
        state->last_unit_id = event->unit;
        return put_unit(state, unit, event->territory, time);
    }
    if (!take_unit(state, event->unit, &unit))
        return false;
    if (event->kind == EVENT_UNIT_LOST)
        return true;
    unit.marched |= event->cause == CAUSE_MARCH;
    unit.came_from = event->cause == CAUSE_SHIELD ? NONE : unit.territory;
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
        .began_at = time,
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
    if (battle == NULL || (event->kind != EVENT_BATTLE_CANCELLED && event->faction == NONE))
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
                                   .post = event->post};
    TEXT_SET(order->typed, event->name);
    return true;
}

static bool apply_to_power(struct state *state, const struct event *event, int64_t time)
{
    if (event->faction == NONE)
        return false;
    struct faction_state *faction_state = &state->factions[event->faction];
    const struct battle *arena = board_battle(state, state->arena.id);
    switch (event->kind) {
    case EVENT_PHASE_DONE:
        faction_state->done = true;
        return true;
    case EVENT_CAPITAL_FELL:
        faction_state->capital_fell = true;
        faction_state->captor = event->rival;
        return true;
    case EVENT_FACTION_ELIMINATED:
        *faction_state = (struct faction_state){.captor = faction_state->captor, .shielded = NONE};
        return true;
    case EVENT_ORDER_QUEUED:
        return queue_order(state, event);
    case EVENT_BONUS_USED:
        faction_state->xelnaga_uses += event->cause == CAUSE_XELNAGA;
        if (event->cause == CAUSE_SHIELD) {
            faction_state->shielded = event->territory;
            faction_state->repelled = event->unit;
        }
        return true;
    case EVENT_SHIELD_AUTO_SET:
        faction_state->shield_auto = event->flag;
        return true;
    case EVENT_REBUILD_ASKED:
        faction_state->wants_rebuild = true;
        return true;
    case EVENT_ALLY_NAMED:
        return HAS_ROOM(faction_state->allies, faction_state->ally_count) &&
               text_copy(faction_state->allies[faction_state->ally_count++], NAME_BYTES,
                         event->name);
    case EVENT_ARENA_JOINED:
        faction_state->arena_wave = arena != NULL ? battle_lineup(state, arena).wave + 1 : 0;
        faction_state->arena = ARENA_IN;
        faction_state->staked_at = time;
        state->arena.stake = event->credits;
        return true;
    case EVENT_ARENA_PASSED:
        faction_state->arena = event->cause == CAUSE_FORFEIT ? ARENA_FORFEITED : ARENA_OUT;
        return true;
    case EVENT_COMMANDER_NAMED:
        return TEXT_SET(faction_state->commander, event->name);
    default:
        return false;
    }
}

static bool learn(struct state *state, const struct event *event)
{
    if (event->kind == EVENT_ALIAS_TAUGHT) {
        if (!HAS_ROOM(state->aliases, state->alias_count))
            return false;
        struct alias *alias = &state->aliases[state->alias_count++];
        return TEXT_SET(alias->name, event->name) && TEXT_SET(alias->other, event->text);
    }
    if (!HAS_ROOM(state->pins, state->pin_count))
        return false;
    struct pin *pin = &state->pins[state->pin_count++];
    return TEXT_SET(pin->map, event->name) && TEXT_SET(pin->sha256, event->digest);
}

static void forget(struct state *state, const struct event *event)
{
    for (int32_t i = state->alias_count - 1; i >= 0; i--) {
        if (event->kind == EVENT_ALIAS_FORGOTTEN &&
            strcmp(state->aliases[i].other, event->text) == 0)
            REMOVE_AT(state->aliases, state->alias_count, i);
    }
    for (int32_t i = state->pin_count - 1; i >= 0; i--) {
        if (event->kind == EVENT_MAP_UNPINNED && strcmp(state->pins[i].sha256, event->digest) == 0)
            REMOVE_AT(state->pins, state->pin_count, i);
    }
}

static bool apply_to_calendar(struct state *state, const struct event *event, int64_t time)
{
    switch (event->kind) {
    case EVENT_TURN_OPENED:
        open_turn(state, event->number, time);
        return true;
    case EVENT_PHASE_OPENED:
        open_phase(state, event->phase, time);
        return true;
    case EVENT_CAMPAIGN_ENDED:
        open_phase(state, PHASE_OVER, time);
        state->winner = event->faction;
        return true;
    case EVENT_DEADLINE_SET:
        state->extended_until = event->until;
        return true;
    case EVENT_PAUSED:
    case EVENT_RESUMED:
        state->paused = event->kind == EVENT_PAUSED;
        return true;
    case EVENT_THREAD_IMPORTED:
        state->imported_at = time;
        return true;
    case EVENT_HISTORY_MENDED:
        if (event->cause == CAUSE_REWOUND) {
            /* Or the old deadline would have cron close the phase at once. */
            open_phase(state, state->phase, time);
            state->rewound = true;
        }
        return true;
    default:
        return apply_to_power(state, event, time);
    }
}

static bool apply(struct state *state, const struct event *event, int64_t time)
{
    switch (event->kind) {
    case EVENT_CREDITS_MOVED:
        if (event->payer == NONE || event->payee == NONE)
            return false;
        state->credits[event->payer] -= event->credits;
        state->credits[event->payee] += event->credits;
        return true;
    case EVENT_UNIT_RAISED:
    case EVENT_UNIT_MOVED:
    case EVENT_UNIT_LOST:
        return apply_to_unit(state, event, time);
    case EVENT_CONTROL_CHANGED:
        if (event->territory == NONE)
            return false;
        state->lands[event->territory].owner = event->faction;
        if (event->cause == CAUSE_START)
            state->lands[event->territory].opening_owner = event->faction;
        return true;
    case EVENT_QUEUE_EMPTIED:
        state->queued_count = 0;
        return true;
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
        return true;
    case EVENT_ARENA_OPENED:
    case EVENT_ARENA_CLOSED:
        reset_arena(state, event);
        return true;
    case EVENT_ARENA_MAP_CHOSEN:
        state->arena.map.slots = event->number;
        return TEXT_SET(state->arena.map.name, event->name);
    case EVENT_ALIAS_TAUGHT:
    case EVENT_MAP_PINNED:
        return learn(state, event);
    case EVENT_ALIAS_FORGOTTEN:
    case EVENT_MAP_UNPINNED:
        forget(state, event);
        return true;
    case EVENT_SETUP_CHANGED:
        return true;
    default:
        return apply_to_calendar(state, event, time);
    }
}

bool event_changes_state(enum event_kind kind)
{
    return kind != EVENT_ORDER_REFUSED && kind != EVENT_SEAT_TAKEN && kind != EVENT_POST_READ &&
           kind != EVENT_REPLAY_JUDGED && kind != EVENT_DIFFERENCE_TOLD;
}

bool state_apply(struct state *state, const struct event *event, int64_t time, GError **error)
{
    if (!event_changes_state(event->kind) || apply(state, event, time))
        return true;
    return error_set(error, STATUS_SYSTEM,
                     _("The event %s does not fit the campaign's state. Run `bwledger verify`."),
                     EVENT_CODES[event->kind]);
}
