#include "rules/arena.h"

#include "game/arena_maps.h"

/* S31, among the living that are not `going`. Either may be NONE. */
static void find_roles(const struct state *state, int32_t first, const bool going[FACTIONS_MAX],
                       int32_t *chooser, int32_t *poorest)
{
    const int32_t count = state->setup->faction_count;
    *chooser = *poorest = NONE;
    for (int32_t step = 0; step < count; step++) {
        const int32_t faction = (first + step) % count;
        if (!state->factions[faction].alive || going[faction])
            continue;
        if (*chooser == NONE)
            *chooser = faction;
        if (*poorest == NONE || state->credits[faction] < state->credits[*poorest])
            *poorest = faction;
    }
}

void arena_open(struct draft *draft)
{
    const struct state *state = draft->state;
    int32_t chooser = NONE;
    int32_t poorest = NONE;
    find_roles(state, state->rotation, (const bool[FACTIONS_MAX]){false}, &chooser, &poorest);
    if (!state->rules.arena || poorest == NONE || state->credits[poorest] == 0)
        return;
    struct event event = EVENT(EVENT_ARENA_OPENED, .faction = chooser, .rival = poorest);
    TEXT_PRINT(event.battle, "T%d-arena", (int)state->turn);
    draft_emit(draft, &event);
}

static bool check_open(const struct state *state, GError **error)
{
    if (state->arena.open && state->phase == PHASE_MOVES)
        return true;
    if (!state->rules.arena)
        return REFUSE(error, MSG_ARENA_IS_OFF);
    return REFUSE(error, MSG_ARENA_NOT_OPEN);
}

bool rule_arena_map(struct draft *draft, const struct command *command, GError **error)
{
    const struct state *state = draft->state;
    const struct arena *arena = &state->arena;
    if (!check_open(state, error))
        return false;
    if (command->faction != arena->chooser)
        return REFUSE(error, MSG_ARENA_NOT_CHOOSER, faction_name(state, arena->chooser));
    struct map map;
    if (!arena_map_find(state->setup, command->name, &map, error))
        return false;
    if (arena->map.slots > 0)
        return text_same(map.name, arena->map.name) ||
               REFUSE(error, MSG_ARENA_MAP_FINAL, arena->map.name);
    struct event event =
        EVENT(EVENT_ARENA_MAP_CHOSEN, .faction = command->faction, .slots = map.slots);
    TEXT_SET(event.map, map.name);
    draft_emit(draft, &event);
    return true;
}

static int32_t bettor_count(const struct state *state)
{
    int32_t count = 0;
    for (int32_t faction = 0; faction < state->setup->faction_count; faction++)
        count += state->factions[faction].arena == ARENA_IN;
    return count;
}

static void join(struct draft *draft, int32_t faction, int64_t stake)
{
    const struct arena *arena = &draft->state->arena;
    EMIT(draft, EVENT_ARENA_JOINED, .faction = faction, .credits = stake);
    draft_pay(draft, faction, ACCOUNT_POT, stake, CAUSE_STAKE, NONE, arena->id);
    if (bettor_count(draft->state) < 2 || board_battle(draft->state, arena->id) != NULL)
        return;
    struct event event = EVENT(EVENT_BATTLE_OPENED);
    TEXT_SET(event.battle, arena->id);
    TEXT_SET(event.map, arena->map.name);
    draft_emit(draft, &event);
}

bool rule_stake(struct draft *draft, const struct command *command, GError **error)
{
    const struct state *state = draft->state;
    const struct arena *arena = &state->arena;
    if (!check_open(state, error))
        return false;
    if (command->faction != arena->poorest)
        return REFUSE(error, MSG_STAKE_NOT_POOREST, faction_name(state, arena->poorest));
    if (arena->map.slots == 0)
        return REFUSE(error, MSG_STAKE_BEFORE_MAP, faction_name(state, arena->chooser));
    if (arena->stake > 0)
        return arena->stake == command->credits || REFUSE(error, MSG_STAKE_FINAL, arena->stake);
    const int64_t balance = state->credits[command->faction];
    if (command->credits < 1 || command->credits > balance)
        return REFUSE(error, MSG_STAKE_OUT_OF_RANGE, balance);
    join(draft, command->faction, command->credits);
    return true;
}

bool rule_follow(struct draft *draft, const struct command *command, GError **error)
{
    const struct state *state = draft->state;
    const struct arena *arena = &state->arena;
    const enum arena_part part = state->factions[command->faction].arena;
    const char *name = faction_name(state, command->faction);
    if (!check_open(state, error))
        return false;
    if (arena->stake == 0)
        return REFUSE(error, MSG_FOLLOW_BEFORE_STAKE, faction_name(state, arena->poorest));
    if (part == ARENA_IN)
        return true;
    if (part == ARENA_FORFEITED)
        return REFUSE(error, MSG_FOLLOW_AFTER_FORFEIT, name);
    if (bettor_count(state) >= arena->map.slots)
        return REFUSE(error, MSG_ARENA_FULL, arena->map.name);
    if (state->credits[command->faction] < arena->stake)
        return REFUSE(error, MSG_FOLLOW_TOO_DEAR, arena->stake, name,
                      state->credits[command->faction]);
    join(draft, command->faction, arena->stake);
    return true;
}

bool rule_pass(struct draft *draft, const struct command *command, GError **error)
{
    const struct state *state = draft->state;
    if (!check_open(state, error))
        return false;
    if (state->factions[command->faction].arena == ARENA_IN)
        return REFUSE(error, MSG_PASS_AFTER_STAKE, faction_name(state, command->faction));
    if (state->factions[command->faction].arena != ARENA_UNDECIDED)
        return true;
    EMIT(draft, EVENT_ARENA_PASSED, .faction = command->faction);
    if (command->faction == state->arena.poorest)
        EMIT_FOR_BATTLE(draft, state->arena.id, EVENT_ARENA_CLOSED, .cause = CAUSE_NONE);
    return true;
}

static void give_back(struct draft *draft, int32_t faction)
{
    const struct arena *arena = &draft->state->arena;
    draft_pay(draft, ACCOUNT_POT, faction, arena->stake, CAUSE_REFUND, NONE, arena->id);
}

void arena_award(struct draft *draft, int32_t winner, const int32_t seats[FACTIONS_MAX])
{
    const struct state *state = draft->state;
    for (int32_t faction = 0; faction < state->setup->faction_count; faction++)
        if (state->factions[faction].arena == ARENA_IN && seats[faction] == 0)
            give_back(draft, faction);
    draft_pay(draft, ACCOUNT_POT, winner, state->credits[ACCOUNT_POT], CAUSE_PRIZE, NONE,
              state->arena.id);
    EMIT_FOR_BATTLE(draft, state->arena.id, EVENT_ARENA_CLOSED, .cause = CAUSE_PRIZE);
}

void arena_refund(struct draft *draft)
{
    const struct state *state = draft->state;
    if (!state->arena.open)
        return;
    if (board_battle(state, state->arena.id) != NULL)
        EMIT_FOR_BATTLE(draft, state->arena.id, EVENT_BATTLE_CANCELLED, .cause = CAUSE_REFUND);
    for (int32_t faction = 0; faction < state->setup->faction_count; faction++) {
        const enum arena_part part = state->factions[faction].arena;
        if (part == ARENA_IN || part == ARENA_FORFEITED)
            give_back(draft, faction);
    }
    /* What is left was staked by factions that have since left the war. */
    draft_pay(draft, ACCOUNT_POT, ACCOUNT_BANK, state->credits[ACCOUNT_POT], CAUSE_STAKE, NONE,
              state->arena.id);
    EMIT_FOR_BATTLE(draft, state->arena.id, EVENT_ARENA_CLOSED,
                    .cause = state->arena.stake > 0 ? CAUSE_REFUND : CAUSE_NONE);
}

/* Before the stake is set. A faction that has chosen the map has nothing left to hand on. */
static void hand_on(struct draft *draft, const bool going[FACTIONS_MAX])
{
    const struct state *state = draft->state;
    const struct arena *arena = &state->arena;
    const bool needs_chooser = going[arena->chooser] && arena->map.slots == 0;
    if (!needs_chooser && !going[arena->poorest])
        return;
    struct event event = EVENT(EVENT_ARENA_HANDED_ON);
    find_roles(state, arena->chooser, going, &event.faction, &event.rival);
    event.faction = needs_chooser ? event.faction : arena->chooser;
    event.rival = going[arena->poorest] ? event.rival : arena->poorest;
    TEXT_SET(event.battle, arena->id);
    if (event.rival == NONE || state->credits[event.rival] == 0 ||
        state->factions[event.rival].arena == ARENA_OUT)
        arena_refund(draft);
    else
        draft_emit(draft, &event);
}

void arena_leave(struct draft *draft, const bool going[FACTIONS_MAX])
{
    const struct state *state = draft->state;
    int32_t staying = 0;
    for (int32_t faction = 0; faction < state->setup->faction_count; faction++)
        staying += state->factions[faction].arena == ARENA_IN && !going[faction];
    if (state->arena.open && state->arena.stake == 0)
        hand_on(draft, going);
    else if (staying < 2 && staying < bettor_count(state))
        arena_refund(draft);
}
