/* Generated endings in bulk: no razing crowns its loser, and no word of chat lifts a doubt. */
#include "referee/verdict.h"
#include "support/replay_writer.h"
#include "support/testing.h"

enum {
    END = 6000, /* of the first winner's copy */
    LEAVE_LAG = 5,
    FRAME_MS = 42,
    PAUSE_FRAMES = 5000 / FRAME_MS,
    NO_SHIELDBATTERY = -1,
};

static const char *const WORDS[] = {
    "gg",    "gg wp",       "ㅎㅎ",       "ㅈㅈ요", "gg re?", "ggyo",        "g",
    "no gg", "pas mal, gg", "ok you win", "say gg", "lol",    "t trop fort", "j`abandonne",
};

struct razing {
    int32_t team_size;  /* the winners have the first slots */
    bool partner_quits; /* one of the losers leaves, just before the other is razed */
    int32_t silence;    /* frames from the losers' last command to END */
    bool idle_winners;
    int32_t chat_id; /* of ShieldBattery 11, or NO_SHIELDBATTERY */
    const char *loser_says, *winner_says;
};

static void append_player(GString *plan, const struct razing *razing, int32_t slot, int32_t saver)
{
    const bool wins = slot < razing->team_size;
    const bool writes_leaves = razing->chat_id != NO_SHIELDBATTERY && saver < razing->team_size;
    g_string_append_printf(plan, "%s{'name':'P%d', 'team':%d", slot > 0 ? "," : "", slot, wins);
    if (!wins || razing->idle_winners)
        g_string_append_printf(plan, ", 'silent_from':%d", END - razing->silence - wins * 100);
    if (razing->partner_quits && slot == 3)
        g_string_append_printf(plan, ", 'left_at':%d", END - 30);
    else if (writes_leaves)
        g_string_append_printf(plan, ", 'left_at':%d", END);
    else if (wins)
        g_string_append_printf(plan, ", 'left_at':%d", END + LEAVE_LAG + slot * 10);
    g_string_append_c(plan, '}');
}

static struct replay *copy_of(const struct razing *razing, int32_t saver)
{
    int32_t frames = saver < razing->team_size ? END + saver * 10 : END + 200;
    if (razing->partner_quits && saver == 3)
        frames = END - 30 - LEAVE_LAG;
    g_autoptr(GString) plan = g_string_new("'players':[");
    for (int32_t slot = 0; slot < 2 * razing->team_size; slot++)
        append_player(plan, razing, slot, saver);
    g_string_append(plan, "], 'chat':[");
    if (razing->loser_says != NULL)
        g_string_append_printf(plan, "{'slot':%d, 'frame':%d, 'text':'%s'}%s", razing->team_size,
                               END - 45, razing->loser_says, razing->winner_says ? "," : "");
    if (razing->winner_says != NULL)
        g_string_append_printf(plan, "{'slot':%d, 'frame':%d, 'text':'%s'}", razing->team_size - 1,
                               END - 20, razing->winner_says);
    g_string_append_c(plan, ']');
    if (razing->chat_id != NO_SHIELDBATTERY)
        g_string_append_printf(plan, ", 'shieldbattery':'11.0.0', 'chat_id':%d", razing->chat_id);
    /* The last command falls exactly where the silence begins. */
    return replay_generate_parsed(
        "{%s, 'commands':[{'slot':%d, 'frame':%d, 'bytes':[99,0]}], 'game_type':15, 'pace':24,"
        " 'stored':true, 'saver':%d, 'frames':%d}",
        plan->str, razing->team_size, END - razing->silence, saver, frames);
}

/* Judges every choice of copies. Returns how many crown the losers, as a surrender would. */
static int judge_razing(const struct razing *razing)
{
    const unsigned winners = (1U << razing->team_size) - 1;
    g_autoptr(GPtrArray) all = g_ptr_array_new_with_free_func((GDestroyNotify)replay_free);
    for (int32_t saver = 0; saver < 2 * razing->team_size; saver++) {
        g_ptr_array_add(all, copy_of(razing, saver));
        for (int32_t earlier = 0; earlier < saver; earlier++)
            replay_compare(all->pdata[saver], all->pdata[earlier]);
    }
    int like_a_surrender = 0;
    for (unsigned savers = 1; savers < 1U << all->len; savers++) {
        g_autoptr(GPtrArray) copies = g_ptr_array_new();
        for (guint saver = 0; saver < all->len; saver++) {
            if (slots_have(savers, (int32_t)saver))
                g_ptr_array_add(copies, all->pdata[saver]);
        }
        g_autoptr(Verdict) verdict = verdict_judge(copies, NULL);
        assert_false(verdict->copies_disagree);
        if (razing->chat_id != NO_SHIELDBATTERY && !razing->idle_winners && (savers & winners) != 0)
            assert_int_equal(verdict->winners, winners);
        if (verdict->grade != GRADE_CLEAR || verdict->winners == winners)
            continue;
        assert_true(razing->idle_winners);
        assert_int_equal(razing->chat_id, NO_SHIELDBATTERY);
        assert_int_equal(savers & winners, 0);
        assert_true(razing->silence < PAUSE_FRAMES);
        like_a_surrender++;
    }
    return like_a_surrender;
}

static void no_razing_is_clear_for_its_loser(void **fixture G_GNUC_UNUSED)
{
    static const int32_t silences[] = {53, 72, 110, 125, 720, 4286}; /* 2.2 s to 3 minutes */
    static const int32_t chat_ids[] = {NO_SHIELDBATTERY, 8, 0};
    int like_a_surrender = 0;
    for (size_t i = 0; i < G_N_ELEMENTS(silences) * G_N_ELEMENTS(chat_ids) * 2 * 3; i++) {
        struct razing razing = {.silence = silences[i % 6],
                                .chat_id = chat_ids[i / 6 % 3],
                                .idle_winners = i / 18 % 2 == 1,
                                .team_size = i / 36 == 0 ? 1 : 2,
                                .partner_quits = i / 36 == 2};
        like_a_surrender += judge_razing(&razing);
        /* Duels try every spelling, and team games take turns. */
        for (size_t word = 0; word < G_N_ELEMENTS(WORDS); word++) {
            if (razing.team_size > 1 && word % 7 != i % 7)
                continue;
            const char *const chats[][2] = {
                {WORDS[word], NULL}, {NULL, WORDS[word]}, {WORDS[word], "gg"}};
            for (size_t chat = 0; chat < G_N_ELEMENTS(chats); chat++) {
                razing.loser_says = chats[chat][0];
                razing.winner_says = chats[chat][1];
                like_a_surrender += judge_razing(&razing);
            }
        }
    }
    /* docs/verdicts.md owns up to these. */
    assert_true(like_a_surrender > 0);
}

static struct replay *random_ending(GRand *random)
{
    const int32_t count = g_rand_int_range(random, 2, 5);
    g_autoptr(GString) plan = g_string_new("'players':[");
    for (int32_t slot = 0; slot < count; slot++) {
        g_string_append_printf(plan, "{'name':'P%d', 'team':%d", slot, slot % 2);
        if (g_rand_int_range(random, 0, 3) == 0)
            g_string_append_printf(plan, ", 'silent_from':%d",
                                   END - g_rand_int_range(random, 0, 600));
        if (g_rand_boolean(random))
            g_string_append_printf(plan, ", 'left_at':%d", END - g_rand_int_range(random, 0, 300));
        g_string_append(plan, slot < count - 1 ? "}," : "}], 'chat':[");
    }
    for (int32_t lines = g_rand_int_range(random, 1, 6); lines > 0; lines--) {
        const int32_t slot = g_rand_int_range(random, 0, count);
        g_string_append_printf(plan, "{'slot':%d, 'frame':%d, 'text':'hm'}%c", slot,
                               END - g_rand_int_range(random, 0, 2000), lines > 1 ? ',' : ']');
    }
    const bool shieldbattery = g_rand_boolean(random);
    return replay_generate_parsed("{%s, 'frames':%d, 'stored':true, 'game_type':15%s}", plan->str,
                                  END,
                                  shieldbattery ? ", 'shieldbattery':'11.0.0', 'chat_id':8" : "");
}

/* Each line in turn gets a telling word, on top of those before it. */
static void no_word_of_chat_makes_a_game_clear(void **fixture G_GNUC_UNUSED)
{
    g_autoptr(GRand) random = g_rand_new_with_seed(11);
    int clear = 0;
    int doubts_raised = 0;
    for (int game = 0; game < 2000; game++) {
        g_autoptr(Replay) replay = random_ending(random);
        g_autoptr(Verdict) without = verdict_of(replay);
        for (guint i = 0; i < replay->chat->len; i++) {
            struct replay_chat *line = &g_array_index(replay->chat, struct replay_chat, i);
            g_strlcpy(line->text, WORDS[g_rand_int_range(random, 0, G_N_ELEMENTS(WORDS))],
                      sizeof line->text);
            struct verdict *with = verdict_of(replay);
            if (with->grade == GRADE_CLEAR) {
                assert_int_equal(without->grade, GRADE_CLEAR);
                assert_int_equal(without->winners, with->winners);
            }
            clear += with->grade == GRADE_CLEAR;
            doubts_raised += with->grade != GRADE_CLEAR && without->grade == GRADE_CLEAR;
            verdict_free(without);
            without = with;
        }
    }
    assert_true(clear > 500 && doubts_raised > 50);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(no_razing_is_clear_for_its_loser),
        cmocka_unit_test(no_word_of_chat_makes_a_game_clear),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
