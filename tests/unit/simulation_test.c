/* Whole campaigns of random legal and illegal commands, checked after every step. */
#include "support/testing.h"

#include "base/error.h"
#include "config/campaign_file.h"
#include "game/board.h"
#include "game/words.h"
#include "rules/rules.h"
#include "store/codec.h"
#include "store/store.h"
#include "support/staged_game.h"
#include "support/war_game.h"
#include "text/story.h"

enum {
    CAMPAIGNS = 200,
    START_TIME = 1700000000
};

struct tally {
    int steps;
    int refusals;
    int reorderings;
    int endings[CAUSE_UNDONE + 1];
    int events[EVENT_HISTORY_MENDED + 1];
    int moves[CAUSE_UNDONE + 1];
    int departures[CAUSE_UNDONE + 1];
    int full_capitals;
};

struct game {
    guint32 seed;
    GRand *dice;
    int64_t now;
    struct state *state;
    struct state *folded; /* from the events as the ledger would give them back */
    GArray *events;
    struct tally *tally;
    char *yaml;
};

#define require(game, condition)                                                                   \
    do {                                                                                           \
        if (!(condition))                                                                          \
            fail_msg("seed %u, turn %d: %s", (game)->seed, (game)->state->turn, #condition);       \
    } while (0)

static void apply_all(struct state *state, const GArray *events, int64_t time)
{
    g_autoptr(GError) error = NULL;
    for (guint i = 0; i < events->len; i++)
        assert_ok(state_apply(state, EVENT_AT(events, i), time, &error), error);
}

static void check_accounts(const struct game *game)
{
    int64_t sum = 0;
    for (int account = 0; account < ACCOUNTS; account++) {
        require(game, account == ACCOUNT_BANK || game->state->credits[account] >= 0);
        sum += game->state->credits[account];
    }
    require(game, sum == 0);
}

static void check_battles_fit(const struct game *game)
{
    const struct state *state = game->state;
    for (int32_t i = 0; i < state->battle_count; i++) {
        const struct battle *battle = &state->battles[i];
        int32_t seats[FACTIONS_MAX] = {0};
        if (battle->territory != NONE)
            board_seats(state, battle->territory, seats);
        int32_t taken = 0;
        int32_t sides = 0;
        for (int32_t faction = 0; faction < FACTIONS_MAX; faction++) {
            seats[faction] +=
                battle->territory == NONE && state->factions[faction].arena == ARENA_IN;
            taken += seats[faction];
            sides += seats[faction] > 0;
        }
        require(game, sides >= 2 && taken <= battle_map(state, battle)->slots);
        require(game, memcmp(seats, battle_lineup(state, battle).seats, sizeof seats) == 0);
    }
}

/* S8. */
static void check_capitals(const struct game *game)
{
    const struct state *state = game->state;
    for (int32_t i = 0; i < state->setup->faction_count; i++) {
        const int32_t capital = state->setup->factions[i].capital;
        const bool full = board_count(state, i, capital, UNIT_GARRISON) ==
                          map_unit_limit(&state->setup->territories[capital].map);
        require(game, !full || state->factions[i].capital_fell ||
                          state->rules.capital_garrisons == CAPITAL_GARRISONS_HALF);
        game->tally->full_capitals += full;
    }
}

#define SAME(field) (one->field == other->field)

/* Quick enough for every step; each end of turn compares the whole encodings as well. */
static bool same_position(const struct state *one, const struct state *other)
{
    bool same = SAME(turn) && SAME(phase) && SAME(unit_count) && SAME(battle_count) &&
                SAME(queued_count) && SAME(result_count) && SAME(dispute_count) &&
                SAME(arena.open) && SAME(arena.stake) && SAME(arena.map.slots) &&
                memcmp(one->credits, other->credits, sizeof one->credits) == 0 &&
                memcmp(one->lands, other->lands, sizeof one->lands) == 0;
    for (int32_t i = 0; same && i < one->unit_count; i++)
        same = SAME(units[i].id) && SAME(units[i].faction) && SAME(units[i].territory) &&
               SAME(units[i].kind) && SAME(units[i].fresh) && SAME(units[i].marched) &&
               SAME(units[i].came_from) && SAME(units[i].wave);
    for (int32_t i = 0; same && i < one->battle_count; i++)
        same = SAME(battles[i].territory) && SAME(battles[i].ready) &&
               strcmp(one->battles[i].id, other->battles[i].id) == 0;
    for (int32_t i = 0; same && i < FACTIONS_MAX; i++)
        same = SAME(factions[i].alive) && SAME(factions[i].capital_fell) &&
               SAME(factions[i].arena) && SAME(factions[i].shielded) &&
               SAME(factions[i].shield_auto) && SAME(factions[i].done) &&
               SAME(factions[i].xelnaga_uses) && SAME(factions[i].wants_rebuild);
    return same;
}

static void commit(struct game *game)
{
    const struct setup *setup = game->state->setup;
    apply_all(game->state, game->events, game->now);
    for (guint i = 0; i < game->events->len; i++) {
        const struct event *event = EVENT_AT(game->events, i);
        game->tally->events[event->kind]++;
        game->tally->moves[event->cause] += event->kind == EVENT_UNIT_MOVED;
        game->tally->departures[event->cause] += event->kind == EVENT_FACTION_ELIMINATED;
        game->tally->endings[event->cause] += event->kind == EVENT_CAMPAIGN_ENDED;
    }
    g_autofree char *journal = events_encode(setup, game->events);
    g_array_set_size(game->events, 0);
    require(game, journal != NULL && events_decode(setup, journal, LEDGER_FORMAT, game->events));
    apply_all(game->folded, game->events, game->now);
    g_array_set_size(game->events, 0);
}

/* Returns whether the command was carried out. */
static bool step(struct game *game, const struct command *command)
{
    g_autoptr(GError) refusal = NULL;
    game->now += 60;
    game->tally->steps++;
    if (rules_decide(game->state, command, game->now, game->events, &refusal)) {
        commit(game);
    } else {
        game->tally->refusals++;
        require(game, error_status(refusal) == STATUS_REFUSED && game->events->len == 0);
    }
    g_autoptr(GError) error = NULL;
    if (!state_check(game->state, &error))
        fail_msg("seed %u, %s: %s", game->seed, COMMAND_CODES[command->kind], error->message);
    check_accounts(game);
    check_battles_fit(game);
    check_capitals(game);
    /* The twin never meets a refused command, so this also shows that one changes nothing. */
    require(game, same_position(game->state, game->folded));
    return refusal == NULL;
}

static bool is_listed(const GArray *legal, const struct command *order)
{
    for (guint i = 0; i < legal->len; i++) {
        const struct command *listed = &g_array_index(legal, struct command, i);
        if (listed->kind == order->kind && listed->from == order->from &&
            listed->territory == order->territory)
            return true;
    }
    return false;
}

/* S39: if the order can be taken back at once, nothing is left of it, and it can be given again. */
static void give_and_regret(struct game *game, const struct command *order)
{
    g_autoptr(State) before = state_copy(game->state);
    require(game, step(game, order));
    if (!step(game, &COMMAND(COMMAND_CANCEL, .faction = order->faction)))
        return;
    g_autoptr(GPtrArray) differences = story_differences(before, game->state);
    require(game, differences->len == 0 && before->queued_count == game->state->queued_count);
    require(game, step(game, order));
}

static void give_order(struct game *game, int32_t faction)
{
    const struct state *state = game->state;
    g_autoptr(GArray) legal = rules_legal_orders(state, faction);
    if (legal->len > 0 && g_rand_int_range(game->dice, 0, 4) > 0) {
        const struct command order = war_game_sound_order(game->dice, state, legal);
        if (!command_has(order.kind, TRAIT_ARENA) && !state->factions[faction].resigning &&
            g_rand_int_range(game->dice, 0, 8) == 0)
            give_and_regret(game, &order);
        else
            require(game, step(game, &order));
        return;
    }
    const struct command order = war_game_wild_order(game->dice, state, faction);
    const bool acts_at_once =
        order.kind == COMMAND_MOVE ||
        (command_has(order.kind, TRAIT_PURCHASE) && state->phase != PHASE_MOVES);
    const bool accepted = step(game, &order);
    require(game, !acts_at_once || accepted == is_listed(legal, &order));
}

static void decide(struct state *state, const struct command *command, int64_t now)
{
    g_autoptr(GArray) events = events_new();
    g_autoptr(GError) error = NULL;
    assert_ok(rules_decide(state, command, now, events, &error), error);
    apply_all(state, events, now);
}

static void close_phase(struct game *game)
{
    require(game, game->state->phase == PHASE_OVER || step(game, &COMMAND(COMMAND_ADVANCE)));
}

/* Most battles get a result. A copy of the state takes the same results in another order. */
static void fight_and_end_turn(struct game *game)
{
    if (game->state->phase == PHASE_OVER)
        return;
    g_autoptr(GArray) results = g_array_new(FALSE, FALSE, sizeof(struct command));
    for (int32_t i = 0; i < game->state->battle_count; i++) {
        const struct command result =
            war_game_result(game->dice, game->state, &game->state->battles[i]);
        if (g_rand_int_range(game->dice, 0, 4) > 0)
            g_array_append_val(results, result);
    }
    g_autoptr(State) other = results->len > 1 ? state_copy(game->state) : NULL;
    for (guint i = 0; i < results->len; i++)
        require(game, step(game, &g_array_index(results, struct command, i)));
    if (results->len > 0 && other == NULL)
        give_order(game, g_array_index(results, struct command, 0).faction);
    close_phase(game);
    if (other == NULL)
        return;
    /* Never the first result first, so that the order really differs. */
    for (gint32 lowest = 1; results->len > 0; lowest = 0) {
        const guint pick = (guint)g_rand_int_range(game->dice, lowest, (gint32)results->len);
        decide(other, &g_array_index(results, struct command, pick), game->now);
        g_array_remove_index(results, pick);
    }
    decide(other, &COMMAND(COMMAND_ADVANCE), game->now);
    g_autoptr(GPtrArray) differences = story_differences(game->state, other);
    if (differences->len > 0)
        fail_msg("seed %u: %s", game->seed, (const char *)differences->pdata[0]);
    game->tally->reorderings++;
}

static struct campaign_file *parse(const char *yaml, const struct setup *earlier, GError **error)
{
    g_autoptr(GBytes) bytes = g_bytes_new(yaml, strlen(yaml));
    return campaign_file_parse("game", bytes, earlier, START_TIME, error);
}

/* Land that is held, or too small, is refused. */
static void invite(struct game *game)
{
    const struct setup *setup = game->state->setup;
    const struct newcomer who = war_game_newcomer(game->dice, game->state);
    g_autofree char *yaml =
        staged_yaml_with_newcomer(setup, game->yaml, who.id, who.commander, who.capital);
    g_autoptr(CampaignFile) file = parse(yaml, setup, NULL);
    if (file == NULL || !rules_check_newcomers(game->state, file->setup, NULL))
        return;
    require(game, rules_configure(game->state, file->setup, &COMMAND(COMMAND_CONFIGURE), game->now,
                                  game->events, NULL));
    state_set_setup(game->state, file->setup);
    state_set_setup(game->folded, file->setup);
    commit(game);
    g_free(game->yaml);
    game->yaml = g_steal_pointer(&yaml);
}

static void play_phase(struct game *game, int orders_each)
{
    const struct state *state = game->state;
    for (int i = 0; i < orders_each * state->setup->faction_count; i++) {
        const int32_t faction = g_rand_int_range(game->dice, 0, state->setup->faction_count);
        if (state->factions[faction].alive || g_rand_int_range(game->dice, 0, 4) == 0)
            give_order(game, faction);
    }
    if (g_rand_int_range(game->dice, 0, 4) == 0) {
        const struct command ruling = war_game_ruling(game->dice, state);
        step(game, &ruling);
    }
    if (g_rand_int_range(game->dice, 0, 25) == 0)
        invite(game);
    if (state->phase == PHASE_OVER)
        return;
    /* The arena and carried battles are settled in any phase. */
    for (int32_t i = state->battle_count - 1; i >= 0 && state->phase != PHASE_BATTLES; i--) {
        if (!state->battles[i].ready || g_rand_int_range(game->dice, 0, 3) > 0)
            continue;
        const struct command result = war_game_result(game->dice, state, &state->battles[i]);
        require(game, step(game, &result));
    }
}

static void play_campaign(guint32 seed, struct tally *tally)
{
    g_autoptr(GRand) dice = g_rand_new_with_seed(seed);
    char *yaml = war_game_yaml(dice);
    g_autoptr(GError) error = NULL;
    g_autoptr(CampaignFile) file = parse(yaml, NULL, &error);
    assert_ok(file != NULL, error);
    g_autoptr(State) state = state_new(file->setup);
    g_autoptr(State) folded = state_new(file->setup);
    g_autoptr(GArray) events = events_new();
    struct game game = {seed, dice, START_TIME, state, folded, events, tally, yaml};
    rules_begin(file->setup, &file->position, events);
    commit(&game);
    while (state->phase != PHASE_OVER) {
        play_phase(&game, 4);
        close_phase(&game);
        play_phase(&game, 2);
        close_phase(&game);
        play_phase(&game, 0);
        fight_and_end_turn(&game);
        g_autofree char *kept = state_encode(state);
        g_autofree char *refolded = state_encode(folded);
        assert_string_equal(kept, refolded);
    }
    require(&game, !step(&game, &COMMAND(COMMAND_DONE, .faction = 0)));
    g_free(game.yaml);
}

/* A simulation that never reached a rule would vouch for nothing. */
static void check_reach(const struct tally *tally)
{
    for (int kind = 0; kind <= EVENT_ARENA_CLOSED; kind++) {
        const bool needs_more_than_orders = kind == EVENT_DEADLINE_SET || kind == EVENT_PAUSED ||
                                            kind == EVENT_RESUMED || kind == EVENT_SEAT_TAKEN ||
                                            kind == EVENT_DISPUTE_CLOSED;
        if (!needs_more_than_orders && tally->events[kind] == 0)
            fail_msg("no campaign had the event %s", EVENT_CODES[kind]);
    }
    assert_true(tally->moves[CAUSE_SPACEPORT] > 20);
    assert_true(tally->moves[CAUSE_XELNAGA] > 20);
    assert_true(tally->moves[CAUSE_SHIELD] > 20);
    assert_true(tally->moves[CAUSE_CANCELLED] > 20 && tally->full_capitals > 0);
    assert_true(tally->departures[CAUSE_RESIGNED] > 20 && tally->departures[CAUSE_RETIRED] > 20);
    assert_true(tally->departures[CAUSE_NONE] > CAMPAIGNS / 2);
    assert_true(tally->endings[CAUSE_ELIMINATION] > CAMPAIGNS / 4);
    assert_true(tally->endings[CAUSE_LAST_TURN] > CAMPAIGNS / 20);
    assert_true(tally->refusals > CAMPAIGNS && tally->reorderings > CAMPAIGNS / 2);
}

static void test_random_campaigns_keep_every_invariant(void **fixture G_GNUC_UNUSED)
{
    const char *more = g_getenv("BWL_CAMPAIGNS");
    const guint32 count =
        MAX(CAMPAIGNS, more != NULL ? (guint32)g_ascii_strtoull(more, NULL, 10) : 0);
    struct tally tally = {0};
    for (guint32 seed = 1; seed <= count; seed++)
        play_campaign(seed, &tally);
    print_message("%u campaigns (%d ended by elimination), %d steps, %d refused, %d reorderings\n",
                  count, tally.endings[CAUSE_ELIMINATION], tally.steps, tally.refusals,
                  tally.reorderings);
    check_reach(&tally);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(test_random_campaigns_keep_every_invariant),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
