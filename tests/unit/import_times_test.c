/* The war does not depend on when the GM imports. Weeks of dated posts and games are written while
 * a first ledger follows them at once; other ledgers then hear of the posts later, with cron
 * running. */
#include "support/testing.h"

#include <inttypes.h>

#include "base/text.h"
#include "base/when.h"
#include "game/board.h"
#include "game/calendar.h"
#include "game/roster.h"
#include "game/words.h"
#include "ledger/queries.h"
#include "orders/order.h"
#include "rules/rules.h"
#include "share/share.h"
#include "store/history.h"
#include "support/act.h"
#include "support/staged_game.h"
#include "support/war_game.h"

enum {
    START_TIME = 1699833600, /* a Monday, at midnight UTC */
    WEEK_HOURS = 7 * 24,
    HOURS = 4 * WEEK_HOURS,
    POST_MINUTE = 10,
    GAME_MINUTE = 20,
    IMPORT_MINUTE = 40,
    AT_RANDOM = 0,
};

static const struct request GM = {.actor = "gm"};

struct hour {
    char *post;              /* with its header; or NULL */
    struct staged_game game; /* has players if one was played */
};

/* What the scripts held, so that a pass means something. */
static struct {
    int games, arenas, rebuilds, late, contests, concessions;
} seen;

static int64_t time_at(int hour, int minute)
{
    return START_TIME + (int64_t)hour * HOUR_S + (int64_t)minute * MINUTE_S;
}

static char *war_yaml(guint32 seed)
{
    g_autoptr(GRand) dice = g_rand_new_with_seed(seed);
    g_autofree char *yaml = war_game_yaml(dice);
    return g_strdup_printf(
        "%s  arena_until: %s\ntimezone: UTC\nschedule: {%s, battles: sun 23:00}\n", yaml,
        ARENA_UNTIL_CODES[seed / 2 % 2],
        seed % 2 == 0 ? "orders: wed 23:00" : "moves: tue 23:00, purchases: wed 23:00");
}

static struct campaign *found(const char *folder)
{
    g_autoptr(GError) error = NULL;
    g_autoptr(Effects) founded = campaign_init(folder, false, START_TIME, &GM, &error);
    assert_ok(founded != NULL, error);
    struct campaign *campaign = campaign_open(folder, &error);
    assert_ok(campaign != NULL && share_make(campaign, &error), error);
    return campaign;
}

static void run_cron(struct campaign *campaign, int hour)
{
    g_autoptr(GError) error = NULL;
    campaign_set_now(campaign, time_at(hour, 0) + 30);
    g_autoptr(Effects) effects = ACT(campaign, &GM, &error, "advance", "if-due", "yes");
    assert_ok(effects != NULL || error_status(error) == STATUS_WAITING, error);
}

static void hand_in(struct campaign *campaign, const struct staged_game *game)
{
    g_autoptr(GError) error = NULL;
    campaign_set_now(campaign, game->start_time);
    g_autoptr(Effects) effects =
        game->player_count > 0 ? staged_game_hand_in(campaign, game, &error) : NULL;
    assert_ok(error == NULL, error);
}

/* The GM upholds what is contested, and imports again if that had stopped a turn from ending. */
static void import(struct campaign *campaign, const GString *thread, int64_t now)
{
    static const struct request RULING = {.actor = "gm", .reason = "The result stands"};
    campaign_set_now(campaign, now);
    for (bool again = thread->len > 0; again;) {
        g_autoptr(GError) error = NULL;
        g_autoptr(Effects) effects = ACT(campaign, &GM, &error, "import", "file", thread->str);
        assert_ok(effects != NULL, error);
        again = effects->after->dispute_count > 0;
        for (int32_t i = 0; i < effects->after->dispute_count; i++) {
            g_autoptr(Effects) upheld =
                ACT(campaign, &RULING, &error, "uphold", "battle", effects->after->disputes[i]);
            assert_ok(upheld != NULL, error);
        }
    }
}

static char *post_of(const struct state *state, int hour, int32_t faction, const char *order)
{
    g_autoptr(GDateTime) time = g_date_time_new_from_unix_utc(time_at(hour, POST_MINUTE));
    g_autofree char *date = g_date_time_format(time, "%F %R");
    return g_strdup_printf("== #%d %s, %s\n!%s\n", hour + 1, state_commander(state, faction), date,
                           order);
}

static char *draw_post(GRand *dice, const struct state *state, int hour)
{
    if (state->arena.open && state->arena.map.slots == 0)
        return post_of(state, hour, state->arena.chooser,
                       g_rand_boolean(dice) ? "arena Pit" : "arena Crater");
    const int32_t faction = g_rand_int_range(dice, 0, state->setup->faction_count);
    g_autoptr(GArray) legal = rules_legal_orders(state, faction);
    const bool sound = legal->len > 0 && g_rand_int_range(dice, 0, 4) > 0;
    struct command order = sound ? war_game_sound_order(dice, state, legal)
                                 : war_game_wild_order(dice, state, faction);
    if (state->phase == PHASE_BATTLES && board_count(state, faction, NONE, UNIT_ARMY) == 0)
        order = COMMAND(COMMAND_REBUILD, .faction = faction);
    /* These two follow a game, and its loser gives them. */
    if (order.kind == COMMAND_CONCEDE || order.kind == COMMAND_CONTEST)
        return NULL;
    g_autofree char *text = order_write(state->setup, &order);
    return post_of(state, hour, faction, text);
}

/* A game for an open battle, and maybe its loser's word in the next hour. */
static void draw_game(GRand *dice, struct campaign *campaign, struct hour *hours, int hour)
{
    const struct state *state = campaign_state(campaign);
    const struct battle *battle = &state->battles[g_rand_int_range(dice, 0, state->battle_count)];
    if (!battle->ready)
        return;
    const int32_t winner = war_game_result(dice, state, battle).faction;
    const struct lineup lineup = battle_lineup(state, battle);
    int32_t loser = NONE;
    int32_t sides = 0;
    for (int32_t i = 0; i < state->setup->faction_count; i++) {
        loser = lineup.seats[i] > 0 && i != winner ? i : loser;
        sides += lineup.seats[i] > 0;
    }
    struct staged_game *game = &hours[hour].game;
    *game = staged_game_of(campaign, battle, winner);
    game->start_time = time_at(hour, GAME_MINUTE);
    const int word = calendar_is_due(state, time_at(hour + 1, POST_MINUTE))
                         ? NONE
                         : g_rand_int_range(dice, 0, 4);
    game->unfinished = word == 0 && sides == 2;
    g_autofree char *order =
        g_strdup_printf(word == 0 ? "concede %s" : "contest %s: lag", battle->id);
    if (game->unfinished || word == 1)
        hours[hour + 1].post = post_of(state, hour + 1, loser, order);
}

static void describe_entry(GString *war, const struct entry *entry)
{
    const struct command *command = &entry->command;
    if (!command_has(command->kind, TRAIT_ORDER) && command->kind != COMMAND_RESULT &&
        command->kind != COMMAND_ADVANCE)
        return;
    g_string_append_printf(war, "turn %d %s: %s by %d, post %" PRId64 " %s", entry->turn,
                           PHASE_CODES[entry->phase], COMMAND_CODES[command->kind],
                           command->faction, command->post, command->battle);
    for (guint i = 0; i < entry->events->len; i++) {
        const struct event *event = EVENT_AT(entry->events, i);
        if (event->kind != EVENT_REPLAY_JUDGED)
            g_string_append_printf(war, " %s(%d %d %d)", EVENT_CODES[event->kind], event->faction,
                                   event->territory, (int)event->credits);
    }
    g_string_append_c(war, '\n');
}

static void count_entry(const struct entry *entry)
{
    const struct event *refusal = events_find(entry->events, EVENT_ORDER_REFUSED);
    const enum command_kind kind = entry->command.kind;
    seen.games += kind == COMMAND_RESULT;
    seen.arenas += kind == COMMAND_RESULT && g_str_has_suffix(entry->command.battle, "arena");
    seen.rebuilds += kind == COMMAND_REBUILD && refusal == NULL;
    seen.contests += kind == COMMAND_CONTEST && refusal == NULL;
    seen.concessions += kind == COMMAND_CONCEDE && refusal == NULL;
    seen.late += refusal != NULL && g_str_equal(refusal->message.sentence->code, "move_late");
}

/* Every order, result and closing, with what came of it; and the deadline that now runs. */
static char *war_of(struct campaign *campaign)
{
    g_autoptr(GError) error = NULL;
    struct store *store = campaign_read_begin(campaign, &error);
    const struct state *state = campaign_state(campaign);
    g_autoptr(GPtrArray) entries = history_entries(store, 0, state->turn);
    assert_ok(campaign_read_end(campaign, &error), error);
    GString *war = g_string_new(NULL);
    for (guint i = 0; i < entries->len; i++) {
        describe_entry(war, entries->pdata[i]);
        count_entry(entries->pdata[i]);
    }
    g_string_append_printf(war, "until %" PRId64 "\n", calendar_deadline(state, state->phase));
    return g_string_free(war, FALSE);
}

static char *write_script(guint32 seed, struct hour *hours)
{
    g_autofree char *yaml = war_yaml(seed);
    char *folder = staged_folder_new(yaml);
    g_autoptr(Campaign) campaign = found(folder);
    g_autoptr(GRand) dice = g_rand_new_with_seed(seed);
    g_autoptr(GString) thread = g_string_new(NULL);
    for (int hour = 0; hour < HOURS; hour++) {
        run_cron(campaign, hour);
        const bool is_due = calendar_is_due(campaign_state(campaign), time_at(hour, 0));
        if (is_due)
            import(campaign, thread, time_at(hour, 1));
        const struct state *state = campaign_state(campaign);
        if (hours[hour].post == NULL &&
            g_rand_int_range(dice, 0, state->phase == PHASE_MOVES ? 2 : 12) == 0)
            hours[hour].post = draw_post(dice, state, hour);
        if (hours[hour].post != NULL)
            import(campaign, g_string_append(thread, hours[hour].post),
                   time_at(hour, POST_MINUTE + 1));
        if (campaign_state(campaign)->battle_count > 0 && hour + 1 < HOURS &&
            g_rand_int_range(dice, 0, 12) == 0)
            draw_game(dice, campaign, hours, hour);
        hand_in(campaign, &hours[hour].game);
    }
    import(campaign, thread, time_at(HOURS, 0));
    char *war = war_of(campaign);
    staged_folder_free(folder);
    return war;
}

static void assert_same_war(const char *expected, const char *got, guint32 seed, int every)
{
    g_auto(GStrv) wanted = g_strsplit(expected, "\n", -1);
    g_auto(GStrv) lines = g_strsplit(got, "\n", -1);
    for (size_t i = 0; wanted[i] != NULL && lines[i] != NULL; i++) {
        if (!g_str_equal(wanted[i], lines[i]))
            fail_msg("seed %u, every %d hours:\nexpected %s\ngot      %s", seed, every, wanted[i],
                     lines[i]);
    }
}

static void follow_script(guint32 seed, const struct hour *hours, int every, const char *expected)
{
    g_autofree char *yaml = war_yaml(seed);
    char *folder = staged_folder_new(yaml);
    g_autoptr(Campaign) campaign = found(folder);
    g_autoptr(GRand) dice = g_rand_new_with_seed(seed);
    g_autoptr(GString) thread = g_string_new(NULL);
    const int first = g_rand_int_range(dice, 0, MAX(every, 1));
    const int mean_gap = g_rand_int_range(dice, 10, 2 * WEEK_HOURS);
    for (int hour = 0; hour < HOURS; hour++) {
        run_cron(campaign, hour);
        g_string_append(thread, hours[hour].post != NULL ? hours[hour].post : "");
        hand_in(campaign, &hours[hour].game);
        if (every == AT_RANDOM ? g_rand_int_range(dice, 0, mean_gap) == 0 : hour % every == first)
            import(campaign, thread, time_at(hour, IMPORT_MINUTE));
    }
    import(campaign, thread, time_at(HOURS, 0));
    g_autofree char *war = war_of(campaign);
    assert_same_war(expected, war, seed, every);
    g_autoptr(GError) error = NULL;
    assert_ok(staged_folder_verify(folder, &error), error);
    staged_folder_free(folder);
}

static void the_war_is_the_same_whenever_the_gm_imports(void **fixture G_GNUC_UNUSED)
{
    const char *asked = g_getenv("BWL_WARS");
    const guint32 wars = asked != NULL ? (guint32)g_ascii_strtoull(asked, NULL, 10) : 4;
    for (guint32 seed = 1; seed <= wars; seed++) {
        g_autofree struct hour *hours = g_new0(struct hour, HOURS);
        g_autofree char *war = write_script(seed, hours);
        if (seed % 4 == 1)
            follow_script(seed, hours, 1, war);
        follow_script(seed, hours, WEEK_HOURS, war);
        follow_script(seed, hours, AT_RANDOM, war);
        for (int hour = 0; hour < HOURS; hour++)
            g_free(hours[hour].post);
    }
    print_message("%d games, %d arenas, %d rebuilds, %d late moves, %d contests, %d concessions\n",
                  seen.games, seen.arenas, seen.rebuilds, seen.late, seen.contests,
                  seen.concessions);
    assert_true(seen.arenas > 0 && seen.rebuilds > 0 && seen.late > 0 && seen.contests > 0 &&
                seen.concessions > 0);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(the_war_is_the_same_whenever_the_gm_imports)};
    return cmocka_run_group_tests(tests, NULL, NULL);
}
