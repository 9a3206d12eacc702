#include "rules/elimination.h"

#include "rules/arena.h"
#include "rules/newcomers.h"
#include "rules/territory.h"

/* By faction. */
struct departures {
    bool going[FACTIONS_MAX];
    enum cause causes[FACTIONS_MAX]; /* none for a faction whose capital fell */
    int32_t captors[FACTIONS_MAX];
};

/* After a forfeit in a battle of three, the captor is whoever went on to take the capital. */
static int32_t surviving_captor(const struct state *state, int32_t fallen, const bool *going)
{
    int32_t captor = state->factions[fallen].captor;
    if (captor == NONE)
        captor = board_controller(state, state->setup->factions[fallen].capital);
    return captor != NONE && state->factions[captor].alive &&
                   !state->factions[captor].capital_fell && !going[captor]
               ? captor
               : NONE;
}

/* Who gets a territory of a dead faction on which no survivor stands. */
static int32_t heir(const struct state *state, int32_t territory, const struct departures *out)
{
    for (int32_t i = 0; i < state->setup->faction_count; i++)
        if (out->going[i] && state->setup->factions[i].capital == territory)
            return out->captors[i];
    return state->rules.dead_land == DEAD_LAND_CONQUEROR
               ? out->captors[state->lands[territory].owner]
               : NONE;
}

static void share_out_land(struct draft *draft, const struct departures *out)
{
    const struct state *state = draft->state;
    for (int32_t i = 0; i < state->setup->territory_count; i++) {
        if (board_battle_at(state, i) != NULL)
            territory_settle(draft, i, CAUSE_ELIMINATION);
        const int32_t owner = state->lands[i].owner;
        if (owner == NONE || !out->going[owner])
            continue;
        const bool contested = board_battle_at(state, i) != NULL;
        territory_give(draft, i, contested ? NONE : heir(state, i, out), CAUSE_ELIMINATION);
    }
}

/* A faction whose capital has fallen is conquered, however it goes: leaving robs no captor. */
static void eliminate(struct draft *draft, const bool going[FACTIONS_MAX], enum cause leaving)
{
    const struct state *state = draft->state;
    struct departures out = {0};
    for (int32_t faction = 0; faction < state->setup->faction_count; faction++) {
        const bool fell = state->factions[faction].capital_fell;
        out.going[faction] = going[faction];
        out.causes[faction] = fell ? CAUSE_NONE : leaving;
        out.captors[faction] = fell ? surviving_captor(state, faction, going) : NONE;
    }
    arena_leave(draft, going);
    for (int32_t faction = 0; faction < state->setup->faction_count; faction++) {
        if (!going[faction])
            continue;
        EMIT(draft, EVENT_FACTION_ELIMINATED, .faction = faction, .cause = out.causes[faction]);
        for (int32_t i = state->unit_count - 1; i >= 0; i--)
            if (state->units[i].faction == faction)
                draft_lose_unit(draft, &state->units[i], CAUSE_ELIMINATION, NULL);
        draft_pay(draft, faction, ACCOUNT_BANK, state->credits[faction], CAUSE_ELIMINATION, NONE,
                  NULL);
    }
    share_out_land(draft, &out);
}

/* S29. A newcomer stands in for a faction that left, and takes no conquest away. */
static bool is_war_over(const struct state *state, bool by_conquest)
{
    int32_t contenders = 0;
    for (int32_t faction = 0; faction < state->setup->faction_count; faction++)
        contenders +=
            state->factions[faction].alive || (!by_conquest && newcomer_is_ready(state, faction));
    return contenders <= 1;
}

static void end_war(struct draft *draft)
{
    int32_t winner = NONE;
    for (int32_t faction = 0; faction < draft->state->setup->faction_count; faction++)
        if (draft->state->factions[faction].alive)
            winner = faction;
    arena_refund(draft);
    if (draft->state->queued_count > 0)
        EMIT(draft, EVENT_QUEUE_EMPTIED);
    EMIT(draft, EVENT_CAMPAIGN_ENDED, .faction = winner, .cause = CAUSE_ELIMINATION);
}

/* Returns whether there were any. */
static bool list_fallen(const struct state *state, bool going[FACTIONS_MAX])
{
    bool any = false;
    for (int32_t faction = 0; faction < FACTIONS_MAX; faction++) {
        going[faction] = state->factions[faction].capital_fell;
        any |= going[faction];
    }
    return any;
}

bool eliminate_at_turn_end(struct draft *draft)
{
    bool going[FACTIONS_MAX];
    const bool by_conquest = list_fallen(draft->state, going);
    for (int32_t faction = 0; faction < FACTIONS_MAX; faction++)
        going[faction] |= draft->state->factions[faction].resigning;
    eliminate(draft, going, CAUSE_RESIGNED);
    const bool over = is_war_over(draft->state, by_conquest);
    if (over)
        end_war(draft);
    return over;
}

void eliminate_retired(struct draft *draft, int32_t faction)
{
    bool going[FACTIONS_MAX] = {false};
    const bool by_conquest = draft->state->factions[faction].capital_fell;
    going[faction] = true;
    eliminate(draft, going, CAUSE_RETIRED);
    if (!is_war_over(draft->state, by_conquest))
        return;
    /* The one that is left wins only if its own capital stands. */
    list_fallen(draft->state, going);
    eliminate(draft, going, CAUSE_NONE);
    end_war(draft);
}
