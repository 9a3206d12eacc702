/* Random campaigns on a real ledger: orders as text, and battles as generated replays. */
#include "support/testing.h"

#include "game/board.h"
#include "ledger/queries.h"
#include "message/sentences/ledger.h"
#include "orders/order.h"
#include "rules/rules.h"
#include "share/share.h"
#include "store/codec.h"
#include "support/act.h"
#include "support/every_view.h"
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
    g_autoptr(Effects) effects =
        ACT(campaign, &REQUEST, &error, "order", "faction", who, "text", text);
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
    g_autoptr(GError) error = NULL;
    g_autoptr(Effects) effects =
        ACT(campaign, &REQUEST, &error, "pin-map", "replay", replay_label(file->id).text);
    assert_ok(effects != NULL, error);
}

struct games {
    int all;
    int short_handed;
    int with_computers;
};

/* Where the rules allow it, guests stay away or leave their seats to computers. */
static void thin_out(struct staged_game *game, const struct rules *rules, GRand *dice,
                     struct games *games)
{
    const bool two_sides = game->players[game->player_count - 1].side == 1;
    for (int32_t i = game->player_count - 1; i > 0; i--) {
        if (game->players[i].side != game->players[i - 1].side)
            continue;
        if (rules->computers == TOLERANCE_ALLOW && two_sides &&
            games->with_computers <= games->short_handed) {
            game->players[i].computer = true;
            games->with_computers++;
        } else if (rules->short_handed == TOLERANCE_ALLOW && g_rand_int_range(dice, 0, 4) > 0) {
            REMOVE_AT(game->players, game->player_count, i);
            games->short_handed++;
        }
    }
}

static void fight(struct campaign *campaign, GRand *dice, struct games *games)
{
    for (int32_t i = campaign_state(campaign)->battle_count - 1; i >= 0; i--) {
        const struct state *state = campaign_state(campaign);
        const struct battle *battle = &state->battles[i];
        if (!battle->ready || g_rand_int_range(dice, 0, 4) == 0)
            continue;
        const int32_t winner = war_game_result(dice, state, battle).faction;
        struct staged_game game = staged_game_of(campaign, battle, winner);
        thin_out(&game, &state->rules, dice, games);
        g_autoptr(GError) error = NULL;
        g_autoptr(Effects) effects = staged_game_hand_in(campaign, &game, &error);
        assert_ok(effects != NULL, error);
        const struct replay_file *file = &g_array_index(effects->files, struct replay_file, 0);
        if (file->judgment.reason == REASON_MAP_DIFFERS)
            pin_map(campaign, file);
        const struct result *result = board_result(campaign_state(campaign), file->judgment.battle);
        if (result == NULL || result->winner != winner)
            fail_msg("%s", message_words(&file->judgment.message));
        games->all++;
    }
}

enum mending {
    AMEND,
    VOID,
    REWIND,
    UNDO,
    STRIKE,
    RETIRE,
    JOIN,
    MENDINGS
};

static struct effects *mend_once(struct campaign *campaign, GRand *dice, enum mending how,
                                 GError **error)
{
    static const struct request RULING = {.actor = "simulation", .reason = "By chance"};
    const struct state *state = campaign_state(campaign);
    const int32_t back_turns = g_rand_int_range(dice, 0, 2);
    g_autofree char *turn = g_strdup_printf("%d", MAX(state->turn - back_turns, 0));
    if (how == REWIND || how == UNDO)
        return ACT(campaign, &RULING, error, "rewind", how == UNDO ? "undo" : "to-turn",
                   how == UNDO ? "yes" : turn);
    const struct newcomer who = war_game_newcomer(dice, state);
    if (how == JOIN)
        return staged_newcomer(campaign, who.id, who.commander, who.capital, error);
    g_autofree char *leaver =
        g_strdup(state->setup->factions[g_rand_int_range(dice, 0, state->setup->faction_count)].id);
    if (how == RETIRE)
        return ACT(campaign, &RULING, error, "retire", "faction", leaver, "force", "yes");
    const int64_t back = g_rand_int_range(dice, 1, 20);
    g_autofree char *entry = g_strdup_printf("%d", (int)MAX(campaign_head(campaign) - back, 1));
    if (how == STRIKE)
        return ACT(campaign, &RULING, error, "strike", "entry", entry);
    struct store *store = campaign_read_begin(campaign, error);
    g_autoptr(GArray) battles = history_battles(store, state->turn - 2, state->turn);
    assert_true(campaign_read_end(campaign, error));
    if (battles->len == 0)
        return NULL;
    const struct battle_record *battle = &g_array_index(
        battles, struct battle_record, g_rand_int_range(dice, 0, (gint32)battles->len));
    int32_t other = 0;
    while (other + 1 < state->setup->faction_count &&
           (battle->seats[other] == 0 || other == battle->winner))
        other++;
    g_autofree char *winner = how == AMEND ? g_strdup(state->setup->factions[other].id) : NULL;
    return ACT(campaign, &RULING, error, how == AMEND ? "amend" : "void", "battle", battle->id,
               "winner", winner);
}

/* A refusal changes nothing, and never says that the rules decide the past otherwise. */
static void mend(struct campaign *campaign, GRand *dice, int done[MENDINGS])
{
    /* Of three draws, the kind that has worked least, so that a few campaigns reach them all. */
    enum mending how = (enum mending)g_rand_int_range(dice, 0, MENDINGS);
    for (int draws = 1; draws < 3; draws++) {
        const enum mending other = (enum mending)g_rand_int_range(dice, 0, MENDINGS);
        how = done[other] < done[how] ? other : how;
    }
    const int64_t head = campaign_head(campaign);
    g_autoptr(GError) error = NULL;
    g_autoptr(Effects) effects = mend_once(campaign, dice, how, &error);
    assert_true(campaign_refresh(campaign, NULL));
    done[how] += effects != NULL;
    if (error == NULL)
        return;
    assert_int_equal(error_status(error), STATUS_REFUSED);
    assert_ptr_not_equal(error_details(error)->message.sentence, &MSG_RULES_DIFFER);
    assert_int_equal(campaign_head(campaign), head);
}

static void play_campaign(guint32 seed, struct games *games, int mended[MENDINGS])
{
    g_autoptr(GRand) dice = g_rand_new_with_seed(seed);
    g_autofree char *yaml = war_game_yaml(dice);
    /* Too few campaigns run to leave `short_handed` and `computers` to chance. */
    g_autoptr(GString) settings = g_string_new(yaml);
    if (seed % CAMPAIGNS != 0)
        g_string_replace(settings, ": hold", ": allow", 0);
    char *folder = staged_folder_new(settings->str);
    g_autoptr(GError) error = NULL;
    g_autoptr(Effects) founded = campaign_init(folder, false, START_TIME, &REQUEST, &error);
    assert_ok(founded != NULL, error);
    g_autoptr(Campaign) campaign = campaign_open(folder, &error);
    assert_ok(campaign != NULL, error);
    campaign_set_now(campaign, START_TIME);
    assert_ok(share_make(campaign, &error), error);
    for (int step = 0; campaign_state(campaign)->phase != PHASE_OVER; step++) {
        const struct state *state = campaign_state(campaign);
        const int orders = (state->phase == PHASE_MOVES ? 4 : 1) * state->setup->faction_count;
        for (int i = 0; i < orders; i++)
            give_order(campaign, dice);
        campaign_set_now(campaign, campaign_now(campaign) + 3600);
        fight(campaign, dice, games);
        g_autoptr(Effects) effects = ACT(campaign, &REQUEST, &error, "advance", "force", "");
        assert_ok(effects != NULL, error);
        /* Not for ever, or rewinds could keep the war from ending. */
        if (step < 40 && g_rand_int_range(dice, 0, 2) == 0)
            mend(campaign, dice, mended);
        campaign_set_now(campaign, campaign_now(campaign) + 1);
        if (step % 8 == 0) {
            every_view_of_campaign(campaign);
            every_published_file(campaign);
        }
    }
    assert_ok(staged_folder_verify(folder, &error), error);
    staged_folder_free(folder);
}

static void test_random_campaigns_leave_a_ledger_that_verifies(void **fixture G_GNUC_UNUSED)
{
    struct games games = {0};
    int mended[MENDINGS] = {0};
    const char *more = g_getenv("BWL_LEDGER_CAMPAIGNS");
    const guint64 count = MAX(CAMPAIGNS, more != NULL ? g_ascii_strtoull(more, NULL, 10) : 0);
    for (guint32 seed = 1; seed <= count; seed++)
        play_campaign(seed, &games, mended);
    for (int how = 0; how < MENDINGS; how++)
        if (mended[how] == 0)
            fail_msg("mending %d never worked", how);
    assert_true(games.all > 3 * CAMPAIGNS);
    assert_true(games.short_handed > 0);
    assert_true(games.with_computers > 0);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(test_random_campaigns_leave_a_ledger_that_verifies),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
