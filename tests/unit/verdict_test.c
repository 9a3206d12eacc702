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
     "clear B of A B",
     {TWO(LEFT(19900), RAZED) CHAT(1, SAYS(0, 19800, "ㅈㅈ") "," SAYS(1, 19850, "gg"))}},
    {"the one who stays says gg first",
     "likely B of A B stayer_conceded",
     {TWO(LEFT(19900), "") CHAT(1, SAYS(1, 19800, "gg wp") "," SAYS(0, 19850, "gg"))}},
    {"the winner says gg early and plays on",
     "clear B of A B",
     {TWO(LEFT(19900), "") CHAT(1, SAYS(1, 19000, "gg") "," SAYS(0, 19850, "gg"))}},
    {"razed, after a partner of the winner said gg",
     "unknown  of AB CD silent",
     {FOUR(LEFT(18500), LEFT(19900), RAZED, RAZED) TYPE(15) CHAT(2, SAYS(0, 18490, "gg"))}},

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
    for (guint i = 0; i < verdict->evidence->len; i++)
        g_string_append(out, g_array_index(verdict->evidence, struct evidence, i).text);
    return g_string_free(out, FALSE);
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
}

int main(void)
{
    struct CMUnitTest tests[G_N_ELEMENTS(TRIALS)];
    for (size_t i = 0; i < G_N_ELEMENTS(TRIALS); i++)
        tests[i] =
            (struct CMUnitTest){TRIALS[i].name, run_trial, .initial_state = (void *)&TRIALS[i]};
    return cmocka_run_group_tests(tests, NULL, NULL);
}
