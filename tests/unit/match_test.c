#include "base/text.h"
#include "config/campaign_file.h"
#include "game/board.h"
#include "game/official_maps.h"
#include "game/words.h"
#include "referee/match.h"
#include "rules/rules.h"
#include "support/replay_writer.h"
#include "support/testing.h"
#include "text/remedy.h"

enum {
    BEGAN = 1700000000,
    LATER = BEGAN + 7200,
    TERRAN = 0,
    ZERG = 1,
};

/* A duel on Dunes and on Sandstorm, two against one on Marsh, and three factions on Crater. */
static const char CAMPAIGN[] =
    "name: Test\n"
    "factions:\n"
    "  - {id: terran, name: Dominion, race: terran, commander: Raynor, deputies: [Duke]}\n"
    "  - {id: zerg, name: Swarm, race: zerg, commander: Zoé}\n"
    "  - {id: protoss, name: Aiur, race: protoss, commander: Fenix}\n"
    "aliases: {Raynor: [Jim]}\n"
    "territories:\n"
    "  - {id: t, map: (6)Home T, capital_of: terran, borders: [dunes, marsh, crater, sand]}\n"
    "  - {id: z, map: (6)Home Z, capital_of: zerg, borders: [dunes]}\n"
    "  - {id: p, map: (6)Home P, capital_of: protoss, borders: [dunes]}\n"
    "  - {id: dunes, map: (4)Dunes Dorées}\n"
    "  - {id: marsh, map: (4)Marsh}\n"
    "  - {id: crater, map: (3)Crater}\n"
    "  - {id: sand, map: (5)Sandstorm}\n"
    "start:\n"
    "  turn: 4\n"
    "  phase: battles\n"
    "  armies: {terran: [dunes, marsh, marsh, crater, sand], zerg: [dunes, marsh, crater, sand],\n"
    "           protoss: [crater]}\n";

#define ON(title, slots) "'map':{'title':'" title "', 'slots':" #slots "}"
#define DUNES ON("DUNES dorees", 4)
#define MARSH ON("Marsh", 4)
#define PLAYERS(...) ", 'players':[" __VA_ARGS__ "]"
#define WINS(name, race) "{'name':'" name "', 'race':'" #race "'}"
#define LOSES(name, race) "{'name':'" name "', 'race':'" #race "', 'left_at':19900}"
#define WITH(name, race, more) "{'name':'" name "', 'race':'" #race "', " more "}"
#define DUEL PLAYERS(WINS("Raynor", terran) "," LOSES("Zoé", zerg))
#define UNFINISHED PLAYERS(WINS("Raynor", terran) "," WINS("Zoé", zerg))
#define ALLIED(one, other)                                                                         \
    ", 'alliances':[{'slot':" #one ", 'allies':[" #other "]}, {'slot':" #other ", 'allies':[" #one \
    "]}]"
#define ACCEPT(battle, winner)                                                                     \
    "bwledger accept r7 --battle " battle " --winner " winner " --reason \"...\""

static int open_campaign(void **fixture)
{
    g_autoptr(GBytes) bytes = g_bytes_new_static(CAMPAIGN, strlen(CAMPAIGN));
    g_autoptr(GError) error = NULL;
    g_autoptr(CampaignFile) file = campaign_file_parse("test", bytes, NULL, BEGAN, &error);
    assert_ok(file != NULL, error);
    struct state *state = state_new(file->setup);
    g_autoptr(GArray) events = g_array_new(FALSE, FALSE, sizeof(struct event));
    rules_begin(file->setup, &file->position, events);
    for (guint i = 0; i < events->len; i++)
        assert_ok(state_apply(state, &g_array_index(events, struct event, i), BEGAN, &error),
                  error);
    *fixture = state;
    return 0;
}

static int close_campaign(void **fixture)
{
    state_free(*fixture);
    return 0;
}

static void give(struct state *state, int64_t time, struct command command)
{
    g_autoptr(GArray) events = g_array_new(FALSE, FALSE, sizeof(struct event));
    g_autoptr(GError) error = NULL;
    assert_ok(rules_decide(state, &command, time, events, &error), error);
    for (guint i = 0; i < events->len; i++)
        assert_ok(state_apply(state, &g_array_index(events, struct event, i), time, &error), error);
}

static struct replay *game(int start, const char *plan)
{
    return replay_generate_parsed("{'start_time':%d, %s}", start, plan);
}

/* Takes over the replays; `second` may be NULL. */
static struct match *file_copies(const struct state *state, struct submission submission,
                                 const char *battle, struct replay *first, struct replay *second)
{
    g_autoptr(GPtrArray) copies = g_ptr_array_new_with_free_func((GDestroyNotify)replay_free);
    g_ptr_array_add(copies, first);
    if (second != NULL)
        g_ptr_array_add(copies, second);
    submission.copies = copies;
    submission.replay = 7;
    submission.arrived_at = BEGAN + 86400;
    return match_game(state, &submission, battle != NULL ? board_battle(state, battle) : NULL);
}

static struct match *file(const struct state *state, int start, const char *plan)
{
    return file_copies(state, (struct submission){0}, NULL, game(start, plan), NULL);
}

/* `expected` is the outcome, reason, battle and winner, then "!" if the turn waits for it. */
static void assert_match(const struct state *state, struct match *match, const char *expected,
                         const char *remedy)
{
    const int32_t winner = match->result.faction;
    g_autofree char *found =
        g_strdup_printf("%s %s %s %s%s", OUTCOME_CODES[match->judgment.outcome],
                        REASON_CODES[match->judgment.reason], match->judgment.battle,
                        winner != NONE ? state->setup->factions[winner].id : "?",
                        match->judgment.holds_up ? "!" : "");
    assert_string_equal(found, expected);
    g_autofree char *words = message_words(&match->judgment.message);
    g_autofree char *command = remedy_command(&match->judgment.remedy);
    assert_true(g_str_has_suffix(words, "."));
    if (remedy != NULL)
        assert_string_equal(command, remedy);
    match_free(match);
}

static void expect(const struct state *state, const char *plan, const char *expected,
                   const char *remedy)
{
    assert_match(state, file(state, LATER, plan), expected, remedy);
}

static void names_are_matched_and_never_guessed(void **fixture)
{
    expect(*fixture, DUNES DUEL, "counted  T4-dunes terran", "");
    expect(*fixture,
           DUNES ", 'format':'legacy'" PLAYERS(LOSES("JIM", terran) "," WINS("Zoé", zerg)),
           "counted  T4-dunes zerg", "");
    expect(*fixture,
           DUNES PLAYERS(WINS("duke", terran) "," LOSES("zoe", zerg) "," WITH("Raynor", zerg,
                                                                              "'watcher':true")),
           "counted  T4-dunes terran", "");
    expect(*fixture, DUNES PLAYERS(WINS("[x]Ray", terran) "," LOSES("Zoé", zerg)),
           "held unknown_player T4-dunes terran!", "bwledger alias Raynor '[x]Ray'");
    expect(*fixture, DUNES PLAYERS(WINS("-R-", terran) "," LOSES("Zoé", zerg)),
           "held unknown_player T4-dunes terran!", "bwledger alias -- Raynor -R-");
    expect(*fixture, DUNES PLAYERS(WINS("?????", terran) "," LOSES("Zoé", zerg)),
           "held unknown_player T4-dunes terran!", ACCEPT("T4-dunes", "terran"));
    expect(*fixture, DUNES PLAYERS(WINS("Raynor", terran) "," LOSES("Raynor", zerg)),
           "held unknown_player T4-dunes ?!", ACCEPT("T4-dunes", "FACTION"));
    expect(*fixture,
           DUNES PLAYERS(WINS("Raynor", terran) "," LOSES("Zoé", zerg) "," WITH("Raynor", zerg,
                                                                                "'watcher':true")),
           "held ambiguous_name T4-dunes terran!", NULL);
    expect(*fixture, DUNES PLAYERS(WINS("X", terran) "," LOSES("Y", zerg)),
           "held unknown_player T4-dunes ?", "bwledger alias Raynor X");
}

static void maps_are_known_by_hash_title_or_pin(void **fixture)
{
    struct state *state = *fixture;
    expect(state, ON("Sandstorm", 5) DUEL, "held map_differs T4-sand terran!",
           "bwledger pin-map r7");
    expect(state, ON("(4)Dunes Dorées", 4) DUEL, "counted  T4-dunes terran", "");
    expect(state, ON("| league | Marsh 1.2", 8) DUEL, "held wrong_map T4-marsh terran",
           "bwledger pin-map r7");
    expect(state, ON("Elsewhere", 4) DUEL, "held wrong_map T4-dunes terran",
           ACCEPT("T4-dunes", "terran"));
    expect(state, ON("Elsewhere", 8) DUEL, "rejected wrong_map T4-dunes terran", NULL);
    expect(state, ON("Elsewhere", 4) PLAYERS(WINS("X", terran) "," LOSES("Y", zerg)),
           "rejected no_battle  ?", "");

    const struct map *sand = battle_map(state, board_battle(state, "T4-sand"));
    struct replay *official = game(LATER, ON("Renamed", 5) DUEL);
    TEXT_SET(official->map_sha256, official_map_find(sand)->sha256);
    assert_match(state, file_copies(state, (struct submission){0}, NULL, official, NULL),
                 "counted  T4-sand terran", "");
    struct replay *disguised = game(LATER, DUNES DUEL);
    TEXT_SET(disguised->map_sha256, official_map_find(sand)->sha256);
    assert_match(state, file_copies(state, (struct submission){0}, "T4-dunes", disguised, NULL),
                 "held wrong_map T4-dunes terran", ACCEPT("T4-dunes", "terran"));

    g_autoptr(Replay) edition = game(LATER, ON("Sandstorm", 5) DUEL);
    struct command pin = COMMAND(COMMAND_PIN, .name = "(5)Sandstorm");
    TEXT_SET(pin.text, edition->map_sha256);
    give(state, LATER, pin);
    expect(state, ON("Sandstorm", 5) DUEL, "counted  T4-sand terran", "");
    state->pins[state->pin_count++] = state->pins[0];
    TEXT_SET(state->pins[0].map, "(4)Dunes Dorées");
    expect(state, ON("Sandstorm", 5) DUEL, "held ambiguous_battle T4-dunes terran!", NULL);
}

static void old_and_future_games_are_held(void **fixture)
{
    const struct state *state = *fixture;
    assert_match(state, file(state, BEGAN - 600, DUNES DUEL), "counted  T4-dunes terran", "");
    assert_match(state, file(state, BEGAN - 601, DUNES DUEL), "held too_old T4-dunes terran", NULL);
    assert_match(
        state, file(state, BEGAN - 601, DUNES PLAYERS(WINS("Raynor", terran) "," LOSES("Y", zerg))),
        "rejected no_battle  ?", "");
    assert_match(
        state, file(state, BEGAN - 601, DUNES PLAYERS(WINS("Raynor", zerg) "," LOSES("Zoé", zerg))),
        "rejected no_battle  ?", "");
    assert_match(state, file(state, BEGAN + 87001, DUNES DUEL), "held in_future T4-dunes terran!",
                 NULL);
}

static void seats_must_be_filled_exactly(void **fixture)
{
#define GUEST_LAST                                                                                 \
    PLAYERS(WITH("Raynor", terran, "'left_at':9000") "," WINS("G", zerg) "," LOSES("Zoé", zerg))
#define GUEST_TOO PLAYERS(WINS("Raynor", terran) "," WINS("G", zerg) "," LOSES("Zoé", zerg))
    g_autoptr(Match) match = file(*fixture, LATER, MARSH GUEST_LAST ALLIED(0, 1));
    assert_int_equal(match->judgment.outcome, OUTCOME_COUNTED);
    assert_int_equal(match->result.seats[TERRAN], 2);
    assert_int_equal(match->result.player_count, 3);
    assert_int_equal(match->result.players[1].faction, TERRAN);
    assert_true(match->result.players[1].guest && !match->result.players[0].guest);

    expect(*fixture, MARSH GUEST_TOO, "counted  T4-marsh terran", "");
    expect(*fixture, MARSH GUEST_LAST, "held sides_unclear T4-marsh ?!", NULL);
    give(*fixture, BEGAN, COMMAND(COMMAND_ALLY, .faction = TERRAN, .name = "g"));
    expect(*fixture, MARSH GUEST_LAST, "counted  T4-marsh terran", "");
    expect(*fixture, MARSH GUEST_TOO ALLIED(1, 2), "rejected too_many_players T4-marsh terran",
           NULL);
    expect(*fixture, DUNES GUEST_TOO ALLIED(0, 1), "rejected too_many_players T4-dunes terran",
           NULL);
    expect(*fixture, DUNES GUEST_TOO, "rejected too_many_players T4-dunes ?", NULL);
    expect(*fixture, MARSH DUEL, "held too_few_players T4-marsh terran!",
           ACCEPT("T4-marsh", "terran"));
    expect(*fixture,
           MARSH PLAYERS(WINS("Raynor", terran) "," LOSES("Zoé", zerg) "," WITH("AI", zerg,
                                                                                "'computer':true")),
           "held computer_player T4-marsh terran!", NULL);
    expect(*fixture, DUNES PLAYERS(WINS("Raynor", protoss) "," LOSES("Zoé", zerg)),
           "held off_race T4-dunes terran!", NULL);
}

static void three_factions_have_one_winner(void **fixture)
{
#define CRATER(fenix)                                                                              \
    ON("Crater", 3) PLAYERS(WINS("Raynor", terran) "," LOSES("Zoé", zerg) "," fenix)
    expect(*fixture, CRATER(WITH("Fenix", protoss, "'left_at':9000")), "counted  T4-crater terran",
           "");
    expect(*fixture, CRATER(WINS("Fenix", protoss)) ALLIED(0, 2),
           "held factions_allied T4-crater ?!", NULL);
    give(*fixture, LATER, COMMAND(COMMAND_CONCEDE, .faction = ZERG, .battle = "T4-crater"));
    expect(*fixture, CRATER(WINS("Fenix", protoss)), "held unclear_result T4-crater ?!", NULL);
    give(*fixture, LATER, COMMAND(COMMAND_CONCEDE, .faction = TERRAN, .battle = "T4-crater"));
    expect(*fixture, CRATER(WINS("Fenix", protoss)), "counted  T4-crater protoss", "");
}

static void a_concession_settles_only_a_doubt(void **fixture)
{
#define DROP                                                                                       \
    PLAYERS(WINS("Raynor", terran) "," WITH("Zoé", zerg, "'left_at':19900, 'dropped':true"))
#define SHORT PLAYERS(WINS("Raynor", terran) "," WITH("Zoé", zerg, "'left_at':2000"))
    struct state *state = *fixture;
    expect(state, DUNES UNFINISHED, "held unclear_result T4-dunes ?!",
           ACCEPT("T4-dunes", "FACTION"));
    expect(state, DUNES DROP, "held disconnection T4-dunes terran!", NULL);
    expect(state, DUNES SHORT, "held too_short T4-dunes terran!", NULL);
    assert_match(
        state,
        file_copies(state, (struct submission){0}, NULL, game(LATER, DUNES DROP),
                    game(LATER, DUNES PLAYERS(WITH(
                                    "Raynor", terran,
                                    "'left_at':19900, 'dropped':true") "," WINS("Zoé", zerg)))),
        "held copies_disagree T4-dunes ?!", NULL);
    give(state, LATER, COMMAND(COMMAND_CONCEDE, .faction = TERRAN, .battle = "T4-dunes"));
    expect(state, DUNES UNFINISHED, "counted  T4-dunes zerg", "");
    expect(state, DUNES DROP, "counted  T4-dunes zerg", "");
    expect(state, DUNES DUEL, "held winner_conceded T4-dunes terran!", NULL);
    assert_match(state, file(state, BEGAN - 9000, DUNES UNFINISHED), "held too_old T4-dunes zerg",
                 NULL);
}

static void both_sides_needs_the_loser(void **fixture)
{
    struct state *state = *fixture;
    ((struct setup *)state->setup)->replays.confirm = CONFIRM_BOTH_SIDES;
    assert_match(state,
                 file_copies(state, (struct submission){.uploaded[TERRAN] = true}, NULL,
                             game(LATER, DUNES DUEL), NULL),
                 "held unconfirmed T4-dunes terran!", NULL);
    assert_match(state,
                 file_copies(state, (struct submission){.uploaded[ZERG] = true}, NULL,
                             game(LATER, DUNES DUEL), NULL),
                 "counted  T4-dunes terran", "");
    give(state, LATER, COMMAND(COMMAND_CONCEDE, .faction = ZERG, .battle = "T4-dunes"));
    expect(state, DUNES DUEL, "counted  T4-dunes terran", "");
}

static void a_second_game_is_shown_to_the_gm_or_disputes_the_first(void **fixture)
{
    g_autoptr(Match) first = file(*fixture, LATER, DUNES DUEL);
    give(*fixture, LATER, first->result);
    struct battle_record won = {
        "T4-dunes",  .map = "(4)Dunes Dorées", .began_at = BEGAN, .seats = {1, 1},
        .replay = 1, .game_started_at = LATER, .closed_turn = 4};
    const struct submission settled = {.settled = &(GArray){(char *)&won, 1}};
#define SETTLED(start, plan, ...)                                                                  \
    assert_match(*fixture, file_copies(*fixture, settled, NULL, game(start, plan), NULL),          \
                 __VA_ARGS__)
    SETTLED(LATER + 1, DUNES DUEL, "held battle_settled T4-dunes ?",
            "bwledger reject r7 --reason \"...\"");
    SETTLED(LATER - 1, DUNES DUEL, "held played_first T4-dunes ?",
            "bwledger uphold T4-dunes --reason \"...\"");
    SETTLED(LATER - 1, DUNES UNFINISHED, "held played_first T4-dunes ?", NULL);
    SETTLED(LATER - 1, DUNES SHORT, "held battle_settled T4-dunes ?", NULL);
    SETTLED(BEGAN - 601, DUNES DUEL, "rejected no_battle  ?", "");
}

static void strays_in_a_folder_trouble_nobody(void **fixture)
{
#define IN_BULK(plan, expected)                                                                    \
    assert_match(*fixture,                                                                         \
                 file_copies(*fixture, (struct submission){.in_bulk = true}, NULL,                 \
                             game(LATER, plan), NULL),                                             \
                 expected, NULL)
    IN_BULK(DUNES DUEL, "counted  T4-dunes terran");
    IN_BULK(DUNES PLAYERS(WINS("X", terran) "," LOSES("Y", zerg)), "rejected no_battle  ?");
    IN_BULK(DUNES PLAYERS(WINS("Raynor", terran) "," LOSES("Y", protoss)),
            "rejected unknown_player T4-dunes terran");
    IN_BULK(DUNES PLAYERS(WINS("Raynor", terran) "," LOSES("Y", zerg)),
            "held unknown_player T4-dunes terran!");
    IN_BULK(ON("Elsewhere", 4) DUEL, "rejected wrong_map T4-dunes terran");
}

static void a_name_in_another_code_page_is_not_offered_as_an_alias(void **fixture)
{
    g_autoptr(Match) match = file(*fixture, LATER,
                                  DUNES ", 'format':'legacy', 'encoding':'CP949'" PLAYERS(
                                      WINS("임요환", terran) "," LOSES("Zoe", zerg)));
    g_autofree char *words = message_words(&match->judgment.message);
    assert_non_null(strstr(words, "legacy_encoding"));
    assert_string_equal(match->judgment.remedy.action, "reconfigure");
    expect(*fixture,
           DUNES ", 'format':'legacy'" PLAYERS(WINS("Rémi", terran) "," LOSES("Zoé", zerg)),
           "held unknown_player T4-dunes terran!", "bwledger alias Raynor 'Rémi'");
}

static void an_early_game_waits_for_its_battle(void **fixture)
{
    struct state *state = *fixture;
    const int32_t dunes = setup_territory(state->setup, "dunes");
    const int32_t home = setup_territory(state->setup, "z");
    give(state, BEGAN,
         COMMAND(COMMAND_RESULT, .faction = TERRAN, .battle = "T4-dunes", .cause = CAUSE_BATTLE));
    give(state, BEGAN, COMMAND(COMMAND_ADVANCE));
    expect(state, ON("Home Z", 6) DUEL, "held no_battle_yet  ?", NULL);
    give(state, LATER, COMMAND(COMMAND_MOVE, .faction = TERRAN, .from = dunes, .territory = home));
    expect(state, ON("Home Z", 6) DUEL, "held battles_not_open T5-z terran!", NULL);
    expect(state, MARSH GUEST_TOO, "counted  T4-marsh terran", "");
    give(state, LATER, COMMAND(COMMAND_ADVANCE));
    give(state, LATER, COMMAND(COMMAND_ADVANCE));
    expect(state, ON("Home Z", 6) DUEL, "counted  T5-z terran", "");
}

static void a_game_counts_for_the_line_up_of_its_time(void **fixture)
{
    struct state *state = *fixture;
    give(state, BEGAN, COMMAND(COMMAND_ADVANCE));
    give(state, LATER,
         COMMAND(COMMAND_PLACE, .faction = TERRAN,
                 .territory = setup_territory(state->setup, "dunes")));
    static const struct {
        int start;
        const char *plan;
        int32_t seats; /* 0 if it does not count */
    } games[] = {
        {LATER - 700, DUNES DUEL, 1}, {LATER - 700, DUNES GUEST_TOO, 0},
        {LATER + 500, DUNES DUEL, 1}, {LATER - 500, DUNES GUEST_TOO, 2},
        {LATER + 700, DUNES DUEL, 0}, {LATER + 700, DUNES GUEST_TOO, 2},
    };
    for (size_t i = 0; i < G_N_ELEMENTS(games); i++) {
        g_autoptr(Match) match = file(state, games[i].start, games[i].plan);
        assert_int_equal(match->judgment.outcome == OUTCOME_COUNTED ? match->result.seats[TERRAN]
                                                                    : 0,
                         games[i].seats);
    }
}

static void the_arena_has_no_allies(void **fixture)
{
    struct state *state = *fixture;
    give(state, BEGAN, COMMAND(COMMAND_ADVANCE));
    give(state, BEGAN,
         COMMAND(COMMAND_ARENA, .faction = state->arena.chooser, .name = "(3)Ice Mountain"));
    const int32_t poorest = state->arena.poorest;
    give(state, BEGAN, COMMAND(COMMAND_STAKE, .faction = poorest, .credits = 1));
    give(state, BEGAN, COMMAND(COMMAND_FOLLOW, .faction = poorest == TERRAN ? ZERG : TERRAN));
    g_autoptr(Replay) edition = game(LATER, ON("Ice Mountain", 3) DUEL);
    struct command pin = COMMAND(COMMAND_PIN, .name = "(3)Ice Mountain");
    TEXT_SET(pin.text, edition->map_sha256);
    give(state, BEGAN, pin);
    expect(state, ON("Ice Mountain", 3) DUEL, "counted  T4-arena terran", "");
    expect(state, ON("Ice Mountain", 3) GUEST_TOO ALLIED(0, 1),
           "rejected too_many_players T4-arena terran", NULL);
}

#define IN_CAMPAIGN(test) cmocka_unit_test_setup_teardown(test, open_campaign, close_campaign)

int main(void)
{
    const struct CMUnitTest tests[] = {
        IN_CAMPAIGN(names_are_matched_and_never_guessed),
        IN_CAMPAIGN(maps_are_known_by_hash_title_or_pin),
        IN_CAMPAIGN(old_and_future_games_are_held),
        IN_CAMPAIGN(seats_must_be_filled_exactly),
        IN_CAMPAIGN(three_factions_have_one_winner),
        IN_CAMPAIGN(a_concession_settles_only_a_doubt),
        IN_CAMPAIGN(both_sides_needs_the_loser),
        IN_CAMPAIGN(a_second_game_is_shown_to_the_gm_or_disputes_the_first),
        IN_CAMPAIGN(strays_in_a_folder_trouble_nobody),
        IN_CAMPAIGN(a_name_in_another_code_page_is_not_offered_as_an_alias),
        IN_CAMPAIGN(an_early_game_waits_for_its_battle),
        IN_CAMPAIGN(a_game_counts_for_the_line_up_of_its_time),
        IN_CAMPAIGN(the_arena_has_no_allies),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
