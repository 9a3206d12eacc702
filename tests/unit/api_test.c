#include <bwledger/bwledger.h>

#include "support/replay_writer.h"
#include "support/testing.h"

static bwl_replay *generated(int start_time, const char *more_players)
{
    g_autoptr(GBytes) bytes = replay_generate(
        "{'format':'1.18', 'start_time':%d, 'map':{'title':'Dunes', 'slots':6},"
        " 'chat':[{'frame':9, 'slot':0, 'text':'hi'}], 'players':[{'name':'Ann', 'race':'zerg'},"
        " {'slot':3, 'name':'Bob', 'left_at':19900} %s]}",
        start_time, more_players);
    return bwl_replay_parse(g_bytes_get_data(bytes, NULL), g_bytes_get_size(bytes), NULL, NULL);
}

static void a_replay_gives_its_facts(void **fixture G_GNUC_UNUSED)
{
    bwl_replay *replay = generated(77, ", {'slot':4, 'computer':true},"
                                       " {'slot':5, 'name':'Cy', 'left_at':900, 'dropped':true}");
    assert_string_equal(bwl_version(), BWL_VERSION);
    assert_string_equal(bwl_replay_format(replay), "1.18");
    assert_int_equal(bwl_replay_start_time(replay), 77);
    assert_int_equal(bwl_replay_frames(replay), 20000);
    assert_int_equal(bwl_replay_game_type(replay), 2);
    assert_string_equal(bwl_replay_map_title(replay), "Dunes");
    assert_int_equal(bwl_replay_map_slots(replay), 6);
    assert_int_equal(strlen(bwl_replay_map_sha256(replay)), 64);
    assert_int_equal(bwl_replay_saver(replay), 0);
    assert_int_equal(bwl_replay_players(replay), 0x39);
    assert_int_equal(bwl_replay_computers(replay), 0x10);
    assert_int_equal(bwl_replay_dropped(replay), 0x20);
    assert_string_equal(bwl_player_name(replay, 3), "Bob");
    assert_string_equal(bwl_player_race(replay, 0), "zerg");
    assert_int_equal(bwl_player_left_at(replay, 3), 19900);
    assert_int_equal(bwl_player_left_at(replay, 0), -1);
    assert_null(bwl_player_name(replay, 1));
    assert_null(bwl_player_race(replay, 99));
    bwl_replay_free(replay);
}

static void a_verdict_needs_one_game_and_outlives_it(void **fixture G_GNUC_UNUSED)
{
    bwl_replay *games[] = {generated(1, ", {'slot':5, 'watcher':true}"), generated(2, "")};
    assert_string_not_equal(bwl_replay_game_key(games[0]), bwl_replay_game_key(games[1]));
    assert_null(bwl_verdict_judge(games, 0));
    assert_null(bwl_verdict_judge(games, 2));
    bwl_verdict *verdict = bwl_verdict_judge(games, 1);
    bwl_replay_free(games[0]);
    bwl_replay_free(games[1]);
    assert_int_equal(bwl_verdict_grade(verdict), BWL_CLEAR);
    assert_int_equal(bwl_verdict_winners(verdict), 0x01);
    assert_int_equal(bwl_verdict_watchers(verdict), 0x20);
    assert_int_equal(bwl_verdict_side(verdict, 1), 0x08);
    assert_int_equal(bwl_verdict_side(verdict, 2), 0);
    assert_string_equal(bwl_verdict_evidence_code(verdict, 0), "watcher");
    assert_string_equal(bwl_verdict_evidence_text(verdict, 1), "Bob left at 13:55.");
    assert_null(bwl_verdict_evidence_code(verdict, 99));
    bwl_verdict_free(verdict);
}

static void assert_error(const bwl_replay *replay, bwl_error **error, const char *code,
                         const char *words)
{
    assert_null(replay);
    assert_string_equal(bwl_error_code(*error), code);
    assert_contains(bwl_error_text(*error), words);
    bwl_error_free(*error);
}

static void failures_have_a_code_and_a_sentence(void **fixture G_GNUC_UNUSED)
{
    bwl_error *error = NULL;
    assert_error(bwl_replay_open(SOURCE_DIR "/none", NULL, &error), &error, "unreadable", "such");
    assert_error(bwl_replay_open(SOURCE_DIR, NULL, &error), &error, "unreadable", "directory");
    assert_error(bwl_replay_open(SOURCE_DIR "/CMakeLists.txt", NULL, &error), &error,
                 "not_a_replay", ".rep");
    assert_error(bwl_replay_parse(NULL, 0, NULL, &error), &error, "truncated", "empty");
    assert_error(bwl_replay_parse("", 0, "Klingon", &error), &error, "unreadable", "encoding");
    assert_null(bwl_replay_parse("x", 1, NULL, NULL));
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_replay_gives_its_facts),
        cmocka_unit_test(a_verdict_needs_one_game_and_outlives_it),
        cmocka_unit_test(failures_have_a_code_and_a_sentence),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
