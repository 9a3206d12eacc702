/* What no scenario line can reach: an edited board, the calendar, ceilings and the legal orders. */
#include "support/testing.h"

#include "base/text.h"
#include "config/campaign_file.h"
#include "game/arena_maps.h"
#include "game/board.h"
#include "game/official_maps.h"
#include "game/roster.h"
#include "message/refusal.h"
#include "orders/order.h"
#include "rules/rules.h"

enum {
    NOW = 1700000000,
    TERRAN = 0,
    ZERG = 1
};

static const char BOARD[] = "name: Small\n"
                            "factions:\n"
                            "  - {id: terran, race: terran, commander: Raynor}\n"
                            "  - {id: zerg, race: zerg, commander: Kerrigan}\n"
                            "territories:\n"
                            "  - {id: korhal, map: (6)Keep, capital_of: terran, borders: [port]}\n"
                            "  - {id: char, map: (6)Hive, capital_of: zerg, borders: [port]}\n"
                            "  - {id: port, map: (4)Harbour, bonus: spaceport}\n"
                            "  - {id: isle, map: (4)Isle, borders: [char]}\n";
static const char ISLE[] = "  - {id: isle, map: (4)Isle, borders: [char]}\n";

static struct campaign_file *parse(const char *yaml, const struct setup *earlier)
{
    g_autoptr(GBytes) bytes = g_bytes_new(yaml, strlen(yaml));
    g_autoptr(GError) error = NULL;
    struct campaign_file *file = campaign_file_parse("test", bytes, earlier, NOW, &error);
    assert_ok(file != NULL, error);
    return file;
}

static void apply_all(struct state *state, const GArray *events)
{
    g_autoptr(GError) error = NULL;
    for (guint i = 0; i < events->len; i++)
        assert_ok(state_apply(state, EVENT_AT(events, i), NOW, &error), error);
    assert_ok(state_check(state, &error), error);
}

static struct state *begin(const char *start)
{
    g_autofree char *yaml = g_strdup_printf("%sstart: {%s}\n", BOARD, start);
    g_autoptr(CampaignFile) file = parse(yaml, NULL);
    g_autoptr(GArray) events = events_new();
    rules_begin(file->setup, &file->position, events);
    struct state *state = state_new(file->setup);
    apply_all(state, events);
    return state;
}

/* Returns how many events it took. */
static guint carry_out(struct state *state, const struct command *command)
{
    g_autoptr(GArray) events = events_new();
    g_autoptr(GError) error = NULL;
    assert_ok(rules_decide(state, command, NOW, events, &error), error);
    apply_all(state, events);
    return events->len;
}

static void expect_refusal(const struct state *state, const struct command *command,
                           const char *part)
{
    g_autoptr(GArray) events = events_new();
    g_autoptr(GError) error = NULL;
    assert_false(rules_decide(state, command, NOW, events, &error));
    assert_int_equal(events->len, 0);
    assert_contains(error->message, part);
}

/* Edits campaign.yaml. `refusal` is part of the expected one, or NULL. */
static void edit(struct state *state, const char *before, const char *after, const char *refusal)
{
    g_autoptr(GString) yaml = g_string_new(BOARD);
    assert_int_equal(g_string_replace(yaml, before, after, 0), 1);
    g_autoptr(CampaignFile) file = parse(yaml->str, state->setup);
    g_autoptr(GArray) events = events_new();
    g_autoptr(GError) error = NULL;
    const bool taken =
        rules_configure(state, file->setup, &COMMAND(COMMAND_CONFIGURE), NOW, events, &error);
    if (refusal != NULL) {
        assert_false(taken);
        assert_contains(error->message, refusal);
        return;
    }
    assert_ok(taken, error);
    state_set_setup(state, file->setup);
    apply_all(state, events);
}

static void test_a_board_edit_strands_nothing(void **fixture G_GNUC_UNUSED)
{
    g_autoptr(State) held = begin("armies: {zerg: [isle, isle]}");
    edit(held, ISLE, "", "while units stand on it");
    edit(held, "(4)Isle", "(2)Isle", "too small");
    edit(held, "(4)Isle", "(3)Islet", NULL);

    g_autoptr(State) empty = begin("control: {zerg: [isle]}");
    const int32_t isle = setup_territory(empty->setup, "isle");
    carry_out(empty, &COMMAND(COMMAND_GARRISON, .faction = ZERG, .territory = isle));
    edit(empty, ISLE, "", "a purchase waits");
    carry_out(empty, &COMMAND(COMMAND_ADVANCE));
    edit(empty, ISLE, "", NULL);
    assert_int_equal(board_income(empty, ZERG), 6);
    expect_refusal(empty, &COMMAND(COMMAND_PLACE, .faction = ZERG, .territory = isle),
                   "no longer on the board");
}

static void test_the_open_arena_keeps_its_map_off_the_board(void **fixture G_GNUC_UNUSED)
{
    g_autoptr(State) state = begin("phase: battles");
    carry_out(state, &COMMAND(COMMAND_ADVANCE));
    carry_out(state, &COMMAND(COMMAND_ARENA, .faction = TERRAN, .name = "triad"));
    edit(state, "(4)Isle", "(3)Triad", "open arena");
}

static void test_prices_change_with_the_next_turn(void **fixture G_GNUC_UNUSED)
{
    g_autoptr(State) state = begin("phase: battles");
    edit(state, "name: Small\n", "name: Small\nrules: {army_cost: 9}\n", NULL);
    assert_int_equal(rules_price(state, TERRAN, COMMAND_ARMY), 35);
    carry_out(state, &COMMAND(COMMAND_ADVANCE));
    assert_int_equal(rules_price(state, TERRAN, COMMAND_ARMY), 9);
}

static void test_the_latest_word_on_a_commander_stands(void **fixture G_GNUC_UNUSED)
{
    g_autoptr(State) state = begin("turn: 0");
    carry_out(state, &COMMAND(COMMAND_COMMANDER, .faction = TERRAN, .name = "Duke"));
    edit(state, "Small", "Renamed", NULL);
    assert_string_equal(state_commander(state, TERRAN), "Duke");
    edit(state, "Raynor", "Mengsk", NULL);
    assert_string_equal(state_commander(state, TERRAN), "Mengsk");
}

static void test_asking_twice_acts_once(void **fixture G_GNUC_UNUSED)
{
    const struct command commands[] = {
        COMMAND(COMMAND_DONE, .faction = ZERG),
        COMMAND(COMMAND_REBUILD, .faction = ZERG),
        COMMAND(COMMAND_SHIELD_AUTO, .faction = ZERG),
        COMMAND(COMMAND_SHIELD_OFF, .faction = ZERG),
        COMMAND(COMMAND_ALLY, .faction = ZERG, .name = "Zasz"),
        COMMAND(COMMAND_CONCEDE, .faction = ZERG, .battle = "t0-PORT"),
        COMMAND(COMMAND_EXTEND, .until = NOW + 1),
        COMMAND(COMMAND_PAUSE),
        COMMAND(COMMAND_RESUME),
        COMMAND(COMMAND_DISPUTE, .battle = "T0-isle", .replay = 2),
        COMMAND(COMMAND_GIVE, .faction = ZERG, .territory = 3),
        COMMAND(COMMAND_COMMANDER, .faction = ZERG, .name = "Daggoth"),
        COMMAND(COMMAND_ALIAS, .name = "Raynor", .text = "Jim"),
        COMMAND(COMMAND_PIN, .name = "(4)Isle", .text = "ab12"),
    };
    g_autoptr(State) state = begin("armies: {terran: [port], zerg: [port]}");
    for (size_t i = 0; i < G_N_ELEMENTS(commands); i++) {
        assert_int_equal(carry_out(state, &commands[i]), 1);
        assert_int_equal(carry_out(state, &commands[i]), 0);
    }
    expect_refusal(state, &COMMAND(COMMAND_PIN, .name = "(6)Keep", .text = "ab12"), "(4)Isle");
}

static void test_commands_out_of_bounds_are_refused(void **fixture G_GNUC_UNUSED)
{
    g_autoptr(State) state = begin("armies: {terran: [port], zerg: [port]}");
    expect_refusal(state, &COMMAND(COMMAND_EXTEND, .until = NOW), "already past");
    expect_refusal(state, &COMMAND(COMMAND_ARMY, .faction = 2), "needs a faction");
    expect_refusal(state, &COMMAND(COMMAND_GARRISON, .faction = ZERG), "needs a faction");
    expect_refusal(state, &COMMAND(COMMAND_UPHOLD, .battle = "T9-isle"), "not disputed");
    expect_refusal(state, &COMMAND(COMMAND_RESULT, .battle = "T0-isle"), "Name T0-port");
    expect_refusal(state, &COMMAND(COMMAND_RESULT, .battle = "T0-port"), "terran and zerg");
    expect_refusal(state,
                   &COMMAND(COMMAND_RESULT, .battle = "T0-port", .faction = ZERG, .seats = {1, 2}),
                   "S24");
    for (int i = 0; i < QUEUED_MAX; i++)
        carry_out(state, &COMMAND(COMMAND_ARMY, .faction = ZERG));
    expect_refusal(state, &COMMAND(COMMAND_ARMY, .faction = ZERG), "No more than 64");
    struct command ally = COMMAND(COMMAND_ALLY, .faction = ZERG);
    for (int i = 0; i < ALLIES_MAX; i++) {
        TEXT_PRINT(ally.name, "Guest%d", i);
        carry_out(state, &ally);
    }
    TEXT_SET(ally.name, "One more");
    expect_refusal(state, &ally, "at most 16");
}

static void expect_orders(const struct state *state, const char *expected)
{
    g_autoptr(GArray) orders = rules_legal_orders(state, TERRAN);
    g_autoptr(GString) written = g_string_new(NULL);
    for (guint i = 0; i < orders->len; i++) {
        g_autofree char *order =
            order_write(state->setup, &g_array_index(orders, struct command, i));
        g_string_append_printf(written, "%s; ", order);
    }
    assert_string_equal(written->str, expected);
}

static void test_legal_orders_follow_the_phase(void **fixture G_GNUC_UNUSED)
{
    g_autoptr(State) state = begin("credits: {terran: 30, zerg: 99}, control: {terran: [port]}");
    expect_orders(
        state, "move korhal -> port; garrison korhal; garrison port; spaceport korhal -> isle; ");
    carry_out(state, &COMMAND(COMMAND_ADVANCE));
    carry_out(state, &COMMAND(COMMAND_GARRISON, .faction = TERRAN, .territory = 0));
    expect_orders(state, "spaceport korhal -> isle; ");
    carry_out(state, &COMMAND(COMMAND_ADVANCE));
    expect_orders(state, "");
    carry_out(state, &COMMAND(COMMAND_ADVANCE));
    carry_out(state, &COMMAND(COMMAND_ARENA, .faction = TERRAN, .name = "triad"));
    expect_orders(state, "move korhal -> port; spaceport korhal -> isle; stake 15; pass; ");
}

static void test_official_maps_are_in_the_folders_of_the_game(void **fixture G_GNUC_UNUSED)
{
    assert_string_equal(official_map_find(&(struct map){"(8)Big Game Hunters", 8})->folder,
                        "BroodWar/WebMaps");
    assert_string_equal(official_map_find(&(struct map){"(6)Grand Canyon", 6})->folder,
                        "BroodWar/Allied");
    g_autoptr(State) state = begin("");
    size_t count = 0;
    const struct official_map *rows = official_maps(&count);
    int32_t barred = 0;
    for (size_t i = 0; i < count; i++) {
        if (strstr(rows[i].folder, "Allied") == NULL && strstr(rows[i].folder, "WebMaps") == NULL)
            continue;
        struct map map;
        assert_true(g_str_has_prefix(rows[i].folder, "BroodWar/"));
        assert_false(arena_map_find(state->setup, rows[i].map.name, &map, NULL));
        barred++;
    }
    assert_int_equal(barred, 39);
}

static void test_each_order_is_whole_and_in_the_manual(void **fixture G_GNUC_UNUSED)
{
    g_autofree char *manual = NULL;
    assert_true(g_file_get_contents(SOURCE_DIR "/docs/orders.md", &manual, NULL, NULL));
    g_autoptr(State) state = begin("");
    for (enum command_kind kind = 0; kind < COMMAND_KINDS; kind++) {
        const struct command_type *type = &COMMAND_TYPES[kind];
        assert_int_equal(command_has(kind, TRAIT_ORDER), type->words[0] != NULL);
        if (!command_has(kind, TRAIT_ORDER))
            continue;
        assert_non_null(type->effect);
        assert_true(type->operands != TAKES_ROUTE || type->label != NULL);
        assert_true(!command_has(kind, TRAIT_PURCHASE) ||
                    (type->label != NULL && type->citation != NULL && type->cause != CAUSE_NONE));
        assert_contains(manual, type->words[LANGUAGE_ENGLISH]);
        assert_contains(manual, type->words[LANGUAGE_FRENCH]);
        /* No other order has taken one of its words. */
        for (size_t i = 0; i < G_N_ELEMENTS(type->words) && type->words[i] != NULL; i++) {
            struct command read;
            assert_int_equal(order_parse(state, ZERG, type->words[i], &read, NULL),
                             type->operands == TAKES_NOTHING || type->operands == TAKES_ORDER);
            assert_int_equal(read.kind, kind);
        }
    }
}

static void test_an_order_that_waited_is_refused_by_a_code(void **fixture G_GNUC_UNUSED)
{
    g_autoptr(State) state = begin("armies: {terran: [korhal], zerg: [char]}");
    carry_out(state, &COMMAND(COMMAND_ARMY, .faction = ZERG));
    carry_out(state, &COMMAND(COMMAND_REBUILD, .faction = ZERG));
    static const char *const CODES[] = {"too_few_credits", NULL, "rebuild_has_army"};
    for (size_t phase = 0; phase < G_N_ELEMENTS(CODES); phase++) {
        g_autoptr(GArray) events = events_new();
        assert_true(rules_decide(state, &COMMAND(COMMAND_ADVANCE), NOW, events, NULL));
        apply_all(state, events);
        const struct event *refused = events_find(events, EVENT_ORDER_REFUSED);
        assert_int_equal(refused != NULL, CODES[phase] != NULL);
        if (refused != NULL)
            assert_string_equal(refused->message.sentence->code, CODES[phase]);
    }
}

static void test_a_refusal_leaves_the_command_to_its_remedy(void **fixture G_GNUC_UNUSED)
{
    g_autoptr(State) state = begin("");
    g_autoptr(GArray) events = events_new();
    g_autoptr(GError) error = NULL;
    assert_false(
        rules_decide(state, &COMMAND(COMMAND_UPHOLD, .battle = "T9-isle"), NOW, events, &error));
    assert_null(strstr(error->message, "bwledger"));
    assert_string_equal(error_details(error)->message.sentence->code, "not_disputed");
    assert_string_equal(error_details(error)->remedies[0].action, "review");
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(test_a_board_edit_strands_nothing),
        cmocka_unit_test(test_the_open_arena_keeps_its_map_off_the_board),
        cmocka_unit_test(test_prices_change_with_the_next_turn),
        cmocka_unit_test(test_the_latest_word_on_a_commander_stands),
        cmocka_unit_test(test_asking_twice_acts_once),
        cmocka_unit_test(test_commands_out_of_bounds_are_refused),
        cmocka_unit_test(test_legal_orders_follow_the_phase),
        cmocka_unit_test(test_official_maps_are_in_the_folders_of_the_game),
        cmocka_unit_test(test_each_order_is_whole_and_in_the_manual),
        cmocka_unit_test(test_an_order_that_waited_is_refused_by_a_code),
        cmocka_unit_test(test_a_refusal_leaves_the_command_to_its_remedy),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
