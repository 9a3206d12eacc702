/* Writing in the share: files, names and receipts. */
#include <sys/stat.h>
#include <unistd.h>

#include "base/text.h"
#include "share/files.h"
#include "share/names.h"
#include "share/share.h"
#include "support/act.h"
#include "support/drop_fixture.h"

static void no_write_goes_through_a_link(void **fixture)
{
    struct drop *drop = *fixture;
    g_autoptr(GError) error = NULL;
    drop_put(drop, "../private/page", drop_text(drop, "secret"));
    const char *const links[][2] = {{"../private", "folder"},
                                    {"../private/page", "file"},
                                    {"../private/page", ".file.tmp"},
                                    {"../../private", "replays/inner"}};
    for (size_t i = 0; i < G_N_ELEMENTS(links); i++)
        assert_int_equal(symlink(links[i][0], drop_path(drop, links[i][1])), 0);
    assert_int_equal(mkfifo(drop_path(drop, "pipe"), 0666), 0);
    assert_int_equal(mkdir(drop_path(drop, "blocked"), 0777), 0);
    g_autoptr(Share) share = share_open(drop->campaign, &error);
    const char *const paths[] = {"folder/page", "file", "replays/inner/page", "pipe", "blocked"};
    assert_ok(share_remove(share, "folder/page", &error), error);
    for (size_t i = 0; i < G_N_ELEMENTS(paths); i++) {
        assert_false(share_has(share, paths[i]));
        assert_ok(share_write(share, paths[i], "ours", 4, &error), error);
        assert_string_equal(drop_read(drop, paths[i]), "ours");
    }
    assert_false(share_write(share, "../private/page", "ours", 4, NULL));
    assert_string_equal(drop_list(drop, "../private"), "page");
    assert_string_equal(drop_read(drop, "../private/page"), "secret");
}

static struct stat status_of(struct drop *drop, const char *path)
{
    struct stat status;
    assert_int_equal(stat(drop_path(drop, path), &status), 0);
    return status;
}

static void a_file_is_replaced_only_when_it_differs(void **fixture)
{
    struct drop *drop = *fixture;
    g_autoptr(Share) share = share_open(drop->campaign, NULL);
    assert_true(share_write(share, "page", "long", 4, NULL));
    const ino_t first = status_of(drop, "page").st_ino;
    assert_true(share_write(share, "page", "long", 4, NULL));
    assert_int_equal(status_of(drop, "page").st_ino, first);
    assert_true(share_write(share, "page", "lo", 2, NULL));
    assert_int_not_equal(status_of(drop, "page").st_ino, first);
    assert_string_equal(drop_read(drop, "page"), "lo");
}

static void the_group_may_write_whatever_the_umask(void **fixture)
{
    struct drop *drop = *fixture;
    g_autoptr(Share) share = share_open(drop->campaign, NULL);
    const mode_t usual = umask(077);
    assert_true(share_write(share, "new/page", "", 0, NULL));
    umask(usual);
    assert_int_equal(status_of(drop, "new").st_mode & 02070, 02070);
    assert_int_equal(status_of(drop, "new/page").st_mode & 0070, 0060);
}

static void any_name_becomes_one_that_windows_can_show(G_GNUC_UNUSED void **fixture)
{
    const char *const cases[][2] = {
        {"Partie gagnée 1.rep", "Partie gagnée 1.rep"},
        {"gagne\xCC\x81"
         "e.rep",
         "gagnée.rep"},
        {"two\nlines\t.rep", "two lines .rep"},
        {"caf\xE9.rep", "caf\xEF\xBF\xBD.rep"},
        {"a<b>:\"c\\d|e?*/.rep", "a_b___c_d_e___.rep"},
        {"CON.rep", "_CON.rep"},
        {"lpt1", "_lpt1"},
        {"console.rep", "console.rep"},
        {" .. end. . ", "end"},
        {"...", "_"},
    };
    for (size_t i = 0; i < G_N_ELEMENTS(cases); i++) {
        g_autofree char *safe = name_safe(cases[i][0]);
        assert_string_equal(safe, cases[i][1]);
    }
    g_autoptr(GString) long_name = g_string_new("");
    for (int32_t i = 0; i < 80; i++)
        g_string_append(long_name, "전");
    g_autofree char *safe = name_safe(g_string_append(long_name, ".rep")->str);
    assert_true(g_utf8_validate(safe, -1, NULL));
    assert_in_range(strlen(safe), 90, 100);
    assert_true(g_str_has_suffix(safe, "전~.rep"));
}

static void odd_names_are_taken_and_answered(void **fixture)
{
    struct drop *drop = *fixture;
    g_autofree char *filler = g_strnfill(251, 'x');
    g_autofree char *longest = g_strconcat("drop/", filler, ".rep", NULL);
    const char *const names[] = {"drop/nul.rep", "drop/é\n\xFF?.rep", longest};
    for (size_t i = 0; i < G_N_ELEMENTS(names); i++) {
        drop_put(drop, names[i], drop_duel(drop, "Raynor", 0));
        drop_run(drop, 0);
    }
    assert_string_equal(drop_list(drop, "drop"), "");
    assert_contains(drop_list(drop, "receipts"), "_nul.rep - r1 - counted.txt");
    assert_contains(drop_list(drop, "receipts"), "é \xEF\xBF\xBD_.rep - r2 - duplicate.txt");
    assert_contains(drop_list(drop, "receipts"), "xxx~ - r3 - duplicate.txt");
}

static void assert_suits_notepad(const char *text)
{
    assert_true(g_str_has_prefix(text, "\xEF\xBB\xBF"));
    g_auto(GStrv) lines = g_strsplit(text, "\r\n", -1);
    for (char **line = lines; *line != NULL; line++) {
        assert_null(strpbrk(*line, "\r\n"));
        assert_true(text_width(*line) <= 76 || g_str_has_prefix(*line, "  bwledger "));
    }
}

static void a_receipt_gives_the_outcome_then_why_then_what_to_do(void **fixture)
{
    struct drop *drop = *fixture;
    drop_put(drop, "drop/a.rep", drop_duel(drop, "Raynor", 0));
    drop_run(drop, 0);
    const char *receipt = drop_read(drop, "receipts/a.rep - r1 - counted.txt");
    assert_suits_notepad(receipt);
    assert_true(g_regex_match_simple("^.COUNTED.*Why.*What the replay shows.*Kerrigan.*What to do "
                                     "next.*r1.*T4-dust",
                                     receipt, G_REGEX_DOTALL, 0));
    assert_null(strstr(receipt, "private words"));
}

static void the_guide_teaches_the_habits(void **fixture)
{
    const char *guide = drop_read(*fixture, "README.txt");
    assert_suits_notepad(guide);
    assert_contains(guide, "The loser types gg and leaves first");
    assert_contains(guide, "Everyone drops their copy");
    assert_contains(guide, "LastReplay.rep");
}

static void a_new_outcome_replaces_the_receipt_and_moves_the_file(void **fixture)
{
    struct drop *drop = *fixture;
    g_autoptr(GError) error = NULL;
    GBytes *game = drop_duel(drop, "Jimmy", 0);
    drop_put(drop, "drop/a.rep", game);
    drop_run(drop, 0);
    const char *receipt = drop_read(drop, "receipts/a.rep - r1 - held.txt");
    assert_suits_notepad(receipt);
    assert_contains(receipt, "bwledger alias Raynor Jimmy");
    assert_true(drop_holds(drop, "replays/held/T4-dust - r1 - a.rep", game));

    g_autoptr(Effects) effects = ACT(drop->campaign, &(struct request){.actor = "gm"}, &error,
                                     "alias", "name", "Raynor", "other", "Jimmy");
    assert_ok(effects, error);
    assert_ok(share_update(drop->campaign, &error), error);
    assert_string_equal(drop_list(drop, "receipts"), "a.rep - r1 - counted.txt");
    assert_string_equal(drop_list(drop, "replays/held"), "");
    assert_true(drop_holds(drop, "replays/counted/T4-dust - r1 - a.rep", game));
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(any_name_becomes_one_that_windows_can_show),
        DROP_TEST(no_write_goes_through_a_link),
        DROP_TEST(a_file_is_replaced_only_when_it_differs),
        DROP_TEST(the_group_may_write_whatever_the_umask),
        DROP_TEST(odd_names_are_taken_and_answered),
        DROP_TEST(a_receipt_gives_the_outcome_then_why_then_what_to_do),
        DROP_TEST(the_guide_teaches_the_habits),
        DROP_TEST(a_new_outcome_replaces_the_receipt_and_moves_the_file),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
