#include "referee/verdict.h"
#include "support/replay_writer.h"
#include "support/testing.h"

/* A game is its players, named after their slots, then the rest of a plan. */
#define TWO(a, b) "'players':[{'name':'A'" a "}, {'name':'B'" b "}]"
#define THREE(a, b, c) "'players':[{'name':'A'" a "}, {'name':'B'" b "}, {'name':'C'" c "}]"
#define FOUR(a, b, c, d)                                                                           \
    "'players':[{'name':'A', 'team':1" a "}, {'name':'B', 'team':1" b "},"                         \
    " {'name':'C', 'team':2" c "}, {'name':'D', 'team':2" d "}]"
#define LEFT(frame) ", 'left_at':" #frame
#define DROPPED(frame) LEFT(frame) ", 'dropped':true"
#define RAZED ", 'silent_from':19500"
#define QUIET(frame) ", 'silent_from':" #frame
#define SHIELDBATTERY(chat_id) ", 'shieldbattery':'11.0.0', 'chat_id':" #chat_id
#define WATCHES ", 'watcher':true"
#define NO_BUILDS ", 'builds':false"
#define TYPE(number) ", 'game_type':" #number
#define ENDS(frame) ", 'frames':" #frame
#define SAYS(slot, frame, text) "{'slot':" #slot ", 'frame':" #frame ", 'text':'" text "'}"
#define CHAT(saver, ...) ", 'saver':" #saver ", 'chat':[" __VA_ARGS__ "]"
#define SAVER(slot) CHAT(slot, SAYS(0, 50, "gl hf"))
#define ALLIES(slot, frame, with) "{'slot':" #slot ", 'frame':" #frame ", 'allies':[" with "]}"
#define PAIR(one, other, frame) ALLIES(one, frame, #other) "," ALLIES(other, frame, #one)
#define ALLIANCES(...) ", 'alliances':[" __VA_ARGS__ "]"
#define SENDS(slot, bytes) ", 'commands':[{'frame':7000, 'slot':" #slot ", 'bytes':[" bytes "]}]"
#define SELECTS(slot, frame) ", 'commands':[{'frame':" #frame ", 'slot':" #slot ", 'bytes':[99,0]}]"

static const struct trial {
    const char *name;
    const char *expected; /* grade, winners, sides, then the first doubt */
    const char *copies[3];
} TRIALS[] = {
    {"the loser leaves", "clear A of A B", {TWO("", LEFT(19900))}},
    {"the loser saves", "clear A of A B", {TWO("", "") SAVER(1)}},
    {"nobody leaves or talks", "unknown  of A B no_side_left", {TWO("", "")}},
    {"nobody ever builds", "clear A of A B", {TWO(NO_BUILDS, NO_BUILDS LEFT(19900))}},
    {"an observer sees both go", "clear B of A B", {TWO(LEFT(19800), LEFT(19900))}},
    {"both go in one frame", "unknown  of A B left_together", {TWO(LEFT(19900), LEFT(19900))}},
    {"an observer hears gg",
     "likely A of A B no_side_left",
     {TWO("", "") CHAT("observer", SAYS(1, 19900, "GG"))}},

    {"razed: the loser's copy", "unknown  of A B silent", {TWO(LEFT(19900), RAZED) SAVER(1)}},
    {"razed: the winner's copy", "unknown  of A B silent", {TWO("", RAZED) SAVER(0)}},
    {"razed: both copies",
     "unknown  of A B silent",
     {TWO(LEFT(19900), RAZED) SAVER(1), TWO("", RAZED) SAVER(0) ENDS(19895)}},
    {"razed, and the winner answers gg",
     "likely A of A B silent",
     {TWO(LEFT(19900), RAZED) CHAT(1, SAYS(1, 19600, "gg") "," SAYS(0, 19880, "gg"))}},
    {"razed, and the winner taunts",
     "unknown  of A B silent",
     {TWO(LEFT(19900), RAZED) CHAT(1, SAYS(0, 19800, "no gg") "," SAYS(0, 19880, "gg?"))}},
    {"razed, after a gg in greeting",
     "unknown  of A B silent",
     {TWO(LEFT(19900), RAZED) CHAT(1, SAYS(0, 40, "gg"))}},
    {"a silent winner, conceded to",
     "unknown  of A B silent",
     {TWO(LEFT(19900), RAZED) CHAT(1, SAYS(0, 19800, "ㅈㅈ") "," SAYS(1, 19850, "gg"))}},
    {"the one who stays says gg first",
     "likely B of A B stayer_conceded",
     {TWO(LEFT(19900), "") CHAT(1, SAYS(1, 19800, "gg wp") "," SAYS(0, 19850, "gg"))}},
    {"the winner says gg early and plays on",
     "likely B of A B stayer_conceded",
     {TWO(LEFT(19900), "") CHAT(1, SAYS(1, 19000, "gg") "," SAYS(0, 19850, "gg"))}},
    {"razed, after a partner of the winner said gg",
     "unknown  of AB CD silent",
     {FOUR(LEFT(18500), LEFT(19900), RAZED, RAZED) TYPE(15) CHAT(2, SAYS(0, 18490, "gg"))}},

    {"the winner answers a concession in other words",
     "clear B of A B",
     {TWO(LEFT(19900), "") CHAT(1, SAYS(0, 19800, "t trop fort") "," SAYS(1, 19850, "gg"))}},
    {"the winner asks for a gg",
     "clear B of A B",
     {TWO(LEFT(19900), "") CHAT(1, SAYS(1, 19800, "say gg"))}},
    {"the winner pauses, and gave the last command",
     "clear A of A B",
     {TWO(QUIET(19830), QUIET(19000) LEFT(19900))}},
    {"the same with the leaver's copy",
     "unknown  of A B silent",
     {TWO(QUIET(19830), QUIET(19000) LEFT(19900)), TWO(QUIET(19830), QUIET(19000)) ENDS(19895)}},
    {"the winner pauses, and plays on after the leave",
     "clear A of A B",
     {TWO(QUIET(19830), LEFT(19900)) SELECTS(0, 19950)}},
    {"razed long ago, and clicking after the leave",
     "unknown  of A B silent",
     {TWO(RAZED, LEFT(19900)) SELECTS(0, 19950)}},
    {"razed, and the partner quits just before the winners go",
     "unknown  of AB CD silent",
     {FOUR(LEFT(19900), LEFT(19900), LEFT(19890), RAZED) TYPE(15)}},

    {"ShieldBattery: chat with id 8",
     "unknown  of A B no_side_left",
     {TWO("", "") SAVER(1) SHIELDBATTERY(8)}},
    {"ShieldBattery: chat with id 0, which is a player's",
     "unknown  of A F no_side_left",
     {TWO("", ", 'slot':5") SAVER(0) SHIELDBATTERY(0)}},
    {"ShieldBattery 10 names the saver",
     "clear A of A F",
     {TWO("", ", 'slot':5") SAVER(5) ", 'shieldbattery':'10.4.1'"}},
    {"ShieldBattery: a surrender",
     "clear A of A B",
     {TWO("", LEFT(19900)) SHIELDBATTERY(8), TWO("", "") ENDS(19895) SHIELDBATTERY(8)}},
    {"ShieldBattery: each winner sees the other leave",
     "clear AB of AB CD",
     {FOUR("", LEFT(19860), LEFT(9000), LEFT(19800)) TYPE(15) SHIELDBATTERY(8),
      FOUR(LEFT(19860), "", LEFT(9000), LEFT(19800)) TYPE(15) SHIELDBATTERY(8),
      FOUR("", "", LEFT(9000), "") TYPE(15) ENDS(19795) SHIELDBATTERY(8)}},
    {"the same without ShieldBattery",
     "unknown  of AB CD copies_disagree",
     {FOUR("", LEFT(19860), LEFT(9000), LEFT(19800)) TYPE(15) SHIELDBATTERY(8),
      FOUR(LEFT(19860), "", LEFT(9000), LEFT(19800)) TYPE(15)}},
    {"ShieldBattery: both copies of a razing",
     "clear A of A B",
     {TWO("", RAZED LEFT(19900)) ENDS(19905) SHIELDBATTERY(8),
      TWO(LEFT(19903), RAZED) SHIELDBATTERY(8)}},
    {"ShieldBattery: winners differ before the end",
     "unknown  of AB CD copies_disagree",
     {FOUR("", LEFT(19700), LEFT(9000), LEFT(19800)) TYPE(15) SHIELDBATTERY(8),
      FOUR(LEFT(19700), "", LEFT(9000), LEFT(19800)) TYPE(15) SHIELDBATTERY(8)}},
    {"ShieldBattery: a forged leave",
     "unknown  of A B copies_disagree",
     {TWO("", LEFT(19900)) SHIELDBATTERY(8), TWO(LEFT(19900), "") SHIELDBATTERY(8)}},
    {"ShieldBattery: a leave forged in a lull",
     "unknown  of A B copies_disagree",
     {TWO(QUIET(9000), "") SELECTS(0, 19000) SHIELDBATTERY(8),
      TWO(QUIET(9000) LEFT(9500), "") SHIELDBATTERY(8)}},
    {"ShieldBattery: a forged leave against a drop",
     "unknown  of A B copies_disagree",
     {TWO(RAZED, DROPPED(19900)) SHIELDBATTERY(8), TWO(RAZED LEFT(19900), "") SHIELDBATTERY(8)}},
    {"ShieldBattery: a command forged after the copies part",
     "unknown  of A B silent",
     {TWO(RAZED, RAZED LEFT(19900)) SHIELDBATTERY(8),
      TWO(RAZED LEFT(19950), RAZED) SELECTS(1, 19940) SHIELDBATTERY(8)}},

    {"one leave on each side",
     "unknown  of AB CD no_side_left",
     {FOUR("", LEFT(15000), "", LEFT(19000)) TYPE(15)}},
    {"one leave in all",
     "likely AB of AB CD no_side_left",
     {FOUR("", "", "", LEFT(19000)) TYPE(15)}},
    {"an ally drops and the other wins",
     "clear AB of AB CD",
     {FOUR(DROPPED(3000), "", LEFT(19000), LEFT(19900)) TYPE(15)}},
    {"an ally quits and the other wins",
     "clear AB of AB CD",
     {FOUR(LEFT(400), "", LEFT(19000), LEFT(19900)) TYPE(15)}},
    {"a drop puts a side out", "likely A of A B side_dropped", {TWO("", DROPPED(19900))}},
    {"shared control",
     "clear AB of AB CD",
     {FOUR("", NO_BUILDS, LEFT(19000), NO_BUILDS LEFT(19900)) TYPE(11)}},
    {"lobby opponents ally",
     "likely AB of AB CD opponents_allied",
     {FOUR("", "", LEFT(19000), LEFT(19900)) TYPE(15) ALLIANCES(PAIR(0, 2, 900))}},
    {"lobby partners fall out",
     "likely AB of AB CD partners_split",
     {FOUR("", "", LEFT(19000), LEFT(19900)) TYPE(15)
          ALLIANCES(ALLIES(0, 9, "") "," ALLIES(1, 9, ""))}},

    {"pairs ally late",
     "clear AC of AC BD",
     {FOUR("", LEFT(19000), "", LEFT(19900)) ALLIANCES(PAIR(0, 2, 6000) "," PAIR(1, 3, 7000))}},
    {"an ally who left is struck off",
     "clear AB of AB C",
     {THREE("", LEFT(9000), LEFT(19900)) ALLIANCES(PAIR(0, 1, 100) "," ALLIES(0, 9500, ""))}},
    {"free for all", "clear B of A B C", {THREE(LEFT(9000), "", LEFT(19900)) TYPE(3)}},
    {"an alliance ends in time",
     "clear B of A B C",
     {THREE(LEFT(9000), "", LEFT(19900))
          ALLIANCES(PAIR(1, 2, 100) "," ALLIES(1, 5000, "") "," ALLIES(2, 5000, ""))}},
    {"winners fall out afterwards",
     "likely B of A B C alliances_unclear",
     {THREE(LEFT(9000), "", LEFT(19900)) ALLIANCES(PAIR(1, 2, 100) "," ALLIES(1, 9500, ""))}},
    {"an alliance is not returned",
     "likely B of A B C alliances_unclear",
     {THREE(LEFT(9000), "", LEFT(19900)) ALLIANCES(ALLIES(1, 100, "2"))}},
    {"duellists ally",
     "likely A of A B opponents_allied",
     {TWO("", LEFT(19900)) ALLIANCES(PAIR(0, 1, 19000))}},

    {"a watcher leaves last", "clear A of A B", {THREE(LEFT(19900), LEFT(19800), WATCHES)}},
    {"a watcher trains a worker",
     "clear A of A B",
     {THREE(LEFT(19900), LEFT(19800), WATCHES) SENDS(2, "31,7,0")}},
    {"a watcher saves early", "unknown  of A B no_side_left", {THREE("", "", WATCHES) SAVER(2)}},
    {"only an idler stays", "likely B of A B barely_played", {TWO(LEFT(19900), WATCHES)}},
    {"opponents in one force",
     "clear A of A B",
     {FOUR("", LEFT(19900), WATCHES, WATCHES) TYPE(10)}},
    {"two forces", "clear CD of AB CD", {FOUR(LEFT(19000), LEFT(19900), "", "") TYPE(10)}},
    {"two players with one name", "clear B of A B", {TWO(LEFT(19900), ", 'name':'A'")}},
    {"against a computer", "unknown  of A B computer", {TWO("", ", 'computer':true") SAVER(0)}},
    {"beside a computer",
     "likely A of A B C computer",
     {THREE("", LEFT(19900), ", 'computer':true")}},
    {"a cheat", "likely A of A B cheat", {TWO("", LEFT(19900)) SENDS(0, "18,1,0,0,0")}},
    {"a mod's command",
     "likely A of A B unreadable_commands",
     {TWO("", LEFT(19900)) SENDS(1, "238")}},
    {"a game of Greed", "likely A of A B other_goal", {TWO("", LEFT(19900)) TYPE(6)}},

    {"a second copy settles it", "clear A of A B", {TWO("", "") ENDS(19895), TWO("", LEFT(19900))}},
    {"three copies agree",
     "clear AB of AB CD",
     {FOUR("", "", LEFT(9000), LEFT(19900)) TYPE(15) SAVER(0),
      FOUR("", "", LEFT(9000), "") TYPE(15) SAVER(3) ENDS(19895),
      FOUR("", "", "", "") TYPE(15) SAVER(2) ENDS(8995)}},
    {"each sees the other drop",
     "unknown  of A B copies_disagree",
     {TWO("", DROPPED(19900)), TWO(DROPPED(19900), "")}},
    {"the copy of one who was cut off",
     "clear AB of AB CD",
     {FOUR(DROPPED(3000), "", LEFT(9000), LEFT(9900)) TYPE(15) ENDS(10000),
      FOUR("", DROPPED(3000), DROPPED(3000), DROPPED(3000)) TYPE(15) ENDS(90000)}},
    {"a forged leave",
     "unknown  of A B copies_disagree",
     {TWO("", LEFT(19900)), TWO(LEFT(19900), "")}},
    {"a forged leave against a drop",
     "unknown  of A B copies_disagree",
     {TWO("", DROPPED(19900)), TWO(LEFT(19900), "")}},
    {"a forged saver",
     "unknown  of A B copies_disagree",
     {TWO("", LEFT(19900)) SAVER(0), TWO("", "") SAVER(0) ENDS(19000)}},
    {"a forged game type",
     "unknown  of A B copies_disagree",
     {TWO("", LEFT(19900)), TWO("", LEFT(19900)) TYPE(4)}},
};

static void append_slots(GString *out, uint8_t slots)
{
    g_string_append_c(out, ' ');
    for (int32_t slot = 0; slot < REPLAY_SLOTS; slot++) {
        if (slots_have(slots, slot))
            g_string_append_c(out, (char)('A' + slot));
    }
}

static char *summary(const struct verdict *verdict)
{
    GString *out = g_string_new(grade_code(verdict->grade));
    append_slots(out, verdict->winners);
    g_string_append(out, " of");
    for (int32_t i = 0; i < verdict->side_count; i++)
        append_slots(out, verdict->sides[i]);
    if (verdict_doubt(verdict) != NULL)
        g_string_append_printf(out, " %s", verdict_doubt(verdict)->code);
    return g_string_free(out, FALSE);
}

static char *all_evidence(const struct verdict *verdict)
{
    GString *out = g_string_new(NULL);
    for (guint i = 0; i < verdict->evidence->len; i++) {
        g_autofree char *words =
            message_words(&g_array_index(verdict->evidence, struct evidence, i).message);
        g_string_append(out, words);
    }
    return g_string_free(out, FALSE);
}

/* As the ledger keeps them: each compared with those before it, packed, and without its file. */
static GPtrArray *from_a_cache(const GPtrArray *copies)
{
    GPtrArray *cached = g_ptr_array_new_with_free_func((GDestroyNotify)replay_free);
    for (guint i = 0; i < copies->len; i++) {
        for (guint earlier = 0; earlier < i; earlier++)
            replay_compare(copies->pdata[i], copies->pdata[earlier]);
        g_autoptr(GBytes) packed = replay_pack(copies->pdata[i]);
        assert_in_range(g_bytes_get_size(packed), 1, 2000);
        g_ptr_array_add(cached, replay_unpack(packed));
    }
    return cached;
}

static void run_trial(void **fixture)
{
    const struct trial *trial = *fixture;
    g_autoptr(GPtrArray) copies = g_ptr_array_new_with_free_func((GDestroyNotify)replay_free);
    for (size_t i = 0; i < G_N_ELEMENTS(trial->copies) && trial->copies[i] != NULL; i++)
        g_ptr_array_add(copies, replay_generate_parsed("{%s}", trial->copies[i]));
    g_autofree char *first_telling = NULL;
    /* Swapping the first pair and the last pair by turns gives every order of up to three. */
    for (guint order = 0; order < (copies->len == 3 ? 6 : copies->len); order++) {
        g_autoptr(Verdict) verdict = verdict_judge(copies, NULL);
        g_autofree char *found = summary(verdict);
        g_autofree char *telling = all_evidence(verdict);
        assert_string_equal(found, trial->expected);
        assert_int_equal(verdict->copies_disagree, strstr(found, "copies_disagree") != NULL);
        if (first_telling == NULL)
            first_telling = g_strdup(telling);
        assert_string_equal(telling, first_telling);
        const guint at = copies->len == 3 ? order % 2 : 0;
        if (copies->len > 1)
            g_ptr_array_insert(copies, (int)at, g_ptr_array_steal_index(copies, at + 1));
    }
    g_autoptr(GPtrArray) cached = from_a_cache(copies);
    g_autoptr(Verdict) verdict = verdict_judge(cached, NULL);
    g_autofree char *found = summary(verdict);
    g_autofree char *telling = all_evidence(verdict);
    assert_string_equal(found, trial->expected);
    assert_string_equal(telling, first_telling);
}

static void a_held_game_names_whose_copy_could_settle_it(void **fixture G_GNUC_UNUSED)
{
    static const char *const cases[][3] = {
        {" ", TWO("", LEFT(19900))},
        {" AB", TWO("", "")},
        {" BCD", FOUR("", "", "", "") TYPE(15) SAVER(0)},
        {" BC", FOUR("", "", "", LEFT(9000)) TYPE(15) SAVER(0)},
        {" A", TWO(LEFT(19900), RAZED)},
        {" B", TWO("", RAZED) SAVER(0)},
        {" ", TWO(LEFT(19900), RAZED), TWO("", RAZED) ENDS(19895)},
        {" ", TWO("", DROPPED(19900))},
        {" ", TWO("", "") SENDS(0, "18,1,0,0,0")},
        {" ", TWO("", LEFT(19900)), TWO(LEFT(19900), "")},
    };
    for (size_t i = 0; i < G_N_ELEMENTS(cases); i++) {
        g_autoptr(GPtrArray) copies = g_ptr_array_new_with_free_func((GDestroyNotify)replay_free);
        for (size_t copy = 1; copy < 3 && cases[i][copy] != NULL; copy++)
            g_ptr_array_add(copies, replay_generate_parsed("{%s}", cases[i][copy]));
        g_autoptr(Verdict) verdict = verdict_judge(copies, NULL);
        g_autoptr(GString) awaited = g_string_new(NULL);
        append_slots(awaited, verdict->awaited_copies);
        assert_string_equal(awaited->str, cases[i][0]);
    }
}

static void a_cache_is_not_trusted_beyond_what_it_holds(void **fixture G_GNUC_UNUSED)
{
    g_autoptr(Replay) one = replay_generate_parsed("{%s}", TWO("", LEFT(19900)));
    g_autoptr(Replay) other = replay_generate_parsed("{%s}", TWO("", "") ENDS(19895));
    g_autofree char *sha256 = g_compute_checksum_for_bytes(G_CHECKSUM_SHA256, one->bytes);
    assert_string_equal(one->sha256, sha256);
    g_autoptr(GBytes) packed = replay_pack(one);
    g_autoptr(Replay) never_compared = replay_unpack(packed);
    assert_int_equal(replay_divergence(never_compared, other), 0);

    size_t size = 0;
    const char *bytes = g_bytes_get_data(packed, &size);
    g_autoptr(GBytes) cut = g_bytes_new(bytes, size - 1);
    assert_null(replay_unpack(cut));
    char *edited = g_memdup2(bytes, size);
    edited[0]++;
    g_autoptr(GBytes) of_another_release = g_bytes_new_take(edited, size);
    assert_null(replay_unpack(of_another_release));
}

int main(void)
{
    struct CMUnitTest tests[2 + G_N_ELEMENTS(TRIALS)] = {
        cmocka_unit_test(a_held_game_names_whose_copy_could_settle_it),
        cmocka_unit_test(a_cache_is_not_trusted_beyond_what_it_holds)};
    for (size_t i = 0; i < G_N_ELEMENTS(TRIALS); i++)
        tests[2 + i] =
            (struct CMUnitTest){TRIALS[i].name, run_trial, .initial_state = (void *)&TRIALS[i]};
    return cmocka_run_group_tests(tests, NULL, NULL);
}
