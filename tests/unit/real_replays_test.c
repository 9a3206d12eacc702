#include "support/real_replays.h"
#include "support/replay_parts.h"
#include "support/testing.h"
#include "json/inspect.h"

static json_t *lines;

/* Whatever `expected` leaves out is not checked. */
static bool holds(json_t *expected, const json_t *actual)
{
    const char *key = NULL;
    size_t index = 0;
    json_t *part = NULL;
    if (!json_is_object(expected) && !json_is_array(expected))
        return json_equal(expected, actual);
    bool same = json_array_size(expected) == json_array_size(actual);
    json_object_foreach (expected, key, part)
        same &= holds(part, json_object_get(actual, key));
    json_array_foreach (expected, index, part)
        same &= holds(part, json_array_get(actual, index));
    return same;
}

static void every_fact_holds(void **fixture G_GNUC_UNUSED)
{
    size_t index = 0;
    json_t *line = NULL;
    json_array_foreach (lines, index, line) {
        const char *file = json_string_value(json_object_get(line, "file"));
        json_t *facts = json_object_get(line, "facts");
        g_autoptr(GBytes) bytes = real_replay_bytes(line);
        g_autoptr(GError) error = NULL;
        g_autoptr(Replay) replay = replay_parse(bytes, REPLAY_DEFAULT_ENCODING, &error);
        g_autoptr(Verdict) verdict = replay != NULL ? verdict_of(replay) : NULL;
        json_t *shown = replay != NULL ? inspect_json(file, replay, verdict)
                                       : json_pack("{ss}", "error", replay_error_code(error->code));
        if (!holds(facts, shown))
            fail_msg("%s gives %s", file, json_dumps(shown, 0));
        json_decref(shown);
    }
    assert_true(index >= 242);
}

static void the_referee_is_never_wrong_and_mostly_sure(void **fixture G_GNUC_UNUSED)
{
    const struct accuracy figures = real_replays_accuracy(lines);
    assert_int_equal(figures.clear_wrong, 0);
    assert_in_range(figures.known_clear, 19, figures.known);
    assert_in_range(figures.duels_clear, 120, figures.duels);
}

static void the_real_pair_is_one_game(void **fixture G_GNUC_UNUSED)
{
    g_autoptr(GPtrArray) pair = g_ptr_array_new_with_free_func((GDestroyNotify)replay_free);
    size_t index = 0;
    json_t *line = NULL;
    json_array_foreach (lines, index, line) {
        const char *tag = json_string_value(json_array_get(json_object_get(line, "tags"), 0));
        if (g_strcmp0(tag, "same-game-pair") == 0)
            g_ptr_array_add(pair, real_replay(line));
    }
    assert_int_equal(pair->len, 2);
    const struct replay *one = pair->pdata[0];
    const struct replay *other = pair->pdata[1];
    assert_string_equal(one->game_key, other->game_key);
    g_autoptr(Verdict) verdict = verdict_judge(pair, NULL);
    assert_false(verdict->copies_disagree);
    assert_int_equal(verdict_main_copy(pair)->frames, MAX(one->frames, other->frames));
}

/* Returns whether both copies name a clear winner. */
static bool compare_with_cut(struct replay *whole, int32_t slot)
{
    g_autoptr(GBytes) bytes = replay_cut_at_leave(whole, slot);
    g_autoptr(Replay) cut = replay_parse(bytes, REPLAY_DEFAULT_ENCODING, NULL);
    g_autoptr(GPtrArray) both = g_ptr_array_new();
    g_ptr_array_add(both, cut);
    g_ptr_array_add(both, whole);
    g_autoptr(Verdict) of_whole = verdict_of(whole);
    g_autoptr(Verdict) of_cut = verdict_of(cut);
    g_autoptr(Verdict) of_both = verdict_judge(both, NULL);
    assert_string_equal(cut->game_key, whole->game_key);
    assert_false(of_both->copies_disagree);
    /* The leaver's own copy withdraws the benefit of the doubt from a winner who had paused. */
    if (verdict_has(of_both, DOUBT_SILENT) && !verdict_has(of_whole, DOUBT_SILENT)) {
        assert_int_not_equal(of_cut->grade, GRADE_CLEAR);
        return false;
    }
    assert_int_equal(of_both->grade, of_whole->grade);
    assert_int_equal(of_both->winners, of_whole->winners);
    if (of_whole->grade != GRADE_CLEAR || of_cut->grade != GRADE_CLEAR)
        return false;
    assert_int_equal(of_cut->winners, of_whole->winners);
    return true;
}

static void a_copy_cut_at_a_leave_never_crowns_another_side(void **fixture G_GNUC_UNUSED)
{
    int clear_pairs = 0;
    size_t index = 0;
    json_t *line = NULL;
    json_array_foreach (lines, index, line) {
        g_autoptr(Replay) whole = real_replay(line);
        for (int32_t i = 0; whole != NULL && i < whole->player_count; i++) {
            if (whole->players[i].left_at != REPLAY_NEVER)
                clear_pairs += compare_with_cut(whole, whole->players[i].slot);
        }
    }
    assert_true(clear_pairs >= 40);
}

int main(void)
{
    lines = real_replays();
    if (lines == NULL) {
        print_message("Skipped: there are no real replays in ../shared/replays.\n");
        return SKIPPED;
    }
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(every_fact_holds),
        cmocka_unit_test(the_referee_is_never_wrong_and_mostly_sure),
        cmocka_unit_test(the_real_pair_is_one_game),
        cmocka_unit_test(a_copy_cut_at_a_leave_never_crowns_another_side),
    };
    const int failures = cmocka_run_group_tests(tests, NULL, NULL);
    json_decref(lines);
    return failures;
}
