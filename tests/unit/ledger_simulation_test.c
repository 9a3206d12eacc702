/* Random campaigns on a real ledger: orders as text, and battles as generated replays. */
#include "support/testing.h"

#include "game/board.h"
#include "ledger/desk.h"
#include "ledger/play.h"
#include "orders/order.h"
#include "rules/rules.h"
#include "store/codec.h"
#include "support/staged_game.h"
#include "support/war_game.h"

enum {
    CAMPAIGNS = 4,
    START_TIME = 1700000000
};

static const struct request REQUEST = {.actor = "simulation"};

static void give_order(struct campaign *campaign, GRand *dice)
{
    const struct state *state = campaign_state(campaign);
    const int32_t faction = g_rand_int_range(dice, 0, state->setup->faction_count);
    g_autoptr(GArray) legal = rules_legal_orders(state, faction);
    const bool sound = legal->len > 0 && g_rand_int_range(dice, 0, 4) > 0;
    const struct command order = sound ? war_game_sound_order(dice, state, legal)
                                       : war_game_wild_order(dice, state, faction);
    /* The winner of the coming game would have conceded it, which is for the GM to untangle. */
    if (order.kind == COMMAND_CONCEDE)
        return;
    g_autofree char *text = order_write(state->setup, &order);
    g_autofree char *who = g_strdup(state->setup->factions[faction].id);
    g_autofree char *before = state_encode(state);
    const int64_t head = campaign_head(campaign);
    g_autoptr(GError) error = NULL;
    g_autoptr(Effects) effects = campaign_order(campaign, &REQUEST, who, text, &error);
    if (effects != NULL)
        return;
    if (sound || error_status(error) != STATUS_REFUSED)
        fail_msg("%s: %s", text, error->message);
    assert_true(campaign_refresh(campaign, NULL));
    assert_int_equal(campaign_head(campaign), head);
    g_autofree char *after = state_encode(campaign_state(campaign));
    assert_string_equal(before, after);
}

/* A generated replay of an official arena map has another hash. */
static void pin_map(struct campaign *campaign, const struct replay_file *file)
{
    g_autofree char *id = g_strdup_printf("r%d", (int)file->id);
    g_autoptr(GError) error = NULL;
    g_autoptr(Effects) effects = campaign_pin_map(campaign, &REQUEST, id, NULL, &error);
    assert_ok(effects != NULL, error);
}

/* Returns how many games were played. */
static int fight(struct campaign *campaign, GRand *dice)
{
    int games = 0;
    for (int32_t i = campaign_state(campaign)->battle_count - 1; i >= 0; i--) {
        const struct state *state = campaign_state(campaign);
        const struct battle *battle = &state->battles[i];
        if (!battle->ready || g_rand_int_range(dice, 0, 4) == 0)
            continue;
        const int32_t winner = war_game_result(dice, state, battle).faction;
        const struct staged_game game = staged_game_of(campaign, battle, winner);
        g_autoptr(GError) error = NULL;
        g_autoptr(Effects) effects = staged_game_hand_in(campaign, &game, &error);
        assert_ok(effects != NULL, error);
        const struct replay_file *file = &g_array_index(effects->files, struct replay_file, 0);
        if (strcmp(file->reason, "map_differs") == 0)
            pin_map(campaign, file);
        const struct result *result = board_result(campaign_state(campaign), file->battle);
        if (result == NULL || result->winner != winner)
            fail_msg("%s", file->text);
        games++;
    }
    return games;
}

static int play_campaign(guint32 seed)
{
    g_autoptr(GRand) dice = g_rand_new_with_seed(seed);
    g_autofree char *yaml = war_game_yaml(dice);
    char *folder = staged_folder_new(yaml);
    g_autoptr(GError) error = NULL;
    g_autoptr(Effects) founded = campaign_init(folder, false, START_TIME, &REQUEST, &error);
    assert_ok(founded != NULL, error);
    g_autoptr(Campaign) campaign = campaign_open(folder, &error);
    assert_ok(campaign != NULL, error);
    campaign_set_now(campaign, START_TIME);
    int games = 0;
    while (campaign_state(campaign)->phase != PHASE_OVER) {
        const struct state *state = campaign_state(campaign);
        const int orders = (state->phase == PHASE_MOVES ? 4 : 1) * state->setup->faction_count;
        for (int i = 0; i < orders; i++)
            give_order(campaign, dice);
        campaign_set_now(campaign, campaign_now(campaign) + 3600);
        games += fight(campaign, dice);
        const struct closing closing = {.turn = NONE, .phase = NONE, .force = true};
        g_autoptr(Effects) effects = campaign_advance(campaign, &REQUEST, &closing, &error);
        assert_ok(effects != NULL, error);
    }
    assert_ok(staged_folder_verify(folder, &error), error);
    staged_folder_free(folder);
    return games;
}

static void test_random_campaigns_leave_a_ledger_that_verifies(void **fixture G_GNUC_UNUSED)
{
    int games = 0;
    for (guint32 seed = 1; seed <= CAMPAIGNS; seed++)
        games += play_campaign(seed);
    assert_true(games > 3 * CAMPAIGNS);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(test_random_campaigns_leave_a_ledger_that_verifies),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
