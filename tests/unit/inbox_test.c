/* The ways in which files really reach a shared folder. */
#include <fcntl.h>
#include <stdio.h>
#include <sys/inotify.h>
#include <sys/stat.h>
#include <unistd.h>

#include "share/claim.h"
#include "share/folder.h"
#include "share/lock.h"
#include "share/share.h"
#include "support/drop_fixture.h"

#define SIZE(bytes) g_bytes_get_size(bytes)

static void a_whole_file_is_taken_with_no_wait(void **fixture)
{
    struct drop *drop = *fixture;
    GBytes *game = drop_duel(drop, "Raynor", 0);
    drop_put(drop, "drop/a.rep", game);
    assert_int_equal(drop_run(drop, 0), RESCAN_MS);
    assert_string_equal(drop_list(drop, "receipts"), "a.rep - r1 - counted.txt");
    assert_true(drop_holds(drop, "replays/counted/T4-dust - r1 - a.rep", game));
    assert_string_equal(drop_list(drop, "drop"), "");
    assert_string_equal(drop_list(drop, SHARE_CLAIMS), "");
}

static void a_file_written_in_pieces_is_taken_once_when_whole(void **fixture)
{
    struct drop *drop = *fixture;
    GBytes *game = drop_duel(drop, "Raynor", 0);
    const size_t cuts[] = {0, 0, 7, 30, SIZE(game) / 2, SIZE(game) - 1};
    for (size_t i = 1; i < G_N_ELEMENTS(cuts); i++) {
        drop_append(drop, "drop/a.rep", game, cuts[i - 1], cuts[i]);
        drop_run(drop, 0);
        drop_run(drop, PATIENCE_MS - 1);
        assert_string_equal(drop_outcomes(drop), "");
    }
    drop_append(drop, "drop/a.rep", game, SIZE(game) - 1, SIZE(game));
    drop_run(drop, 0);
    assert_string_equal(drop_outcomes(drop), "a.rep:counted");
}

static void a_file_sized_before_it_is_filled_waits(void **fixture)
{
    struct drop *drop = *fixture;
    GBytes *game = drop_duel(drop, "Raynor", 0);
    for (size_t filled = 0; filled < SIZE(game); filled += SIZE(game) / 2 + 1) {
        drop_append(drop, "drop/a.rep", game, 0, 0);
        assert_int_equal(truncate(drop_path(drop, "drop/a.rep"), 0), 0);
        drop_append(drop, "drop/a.rep", game, 0, filled);
        assert_int_equal(truncate(drop_path(drop, "drop/a.rep"), (off_t)SIZE(game)), 0);
        drop_run(drop, 0);
        drop_run(drop, PATIENCE_MS / 3);
        assert_string_equal(drop_outcomes(drop), "");
    }
    drop_put(drop, "drop/a.rep", game);
    drop_run(drop, PATIENCE_MS);
    assert_string_equal(drop_outcomes(drop), "a.rep:counted");
}

static void a_cut_file_is_refused_when_patience_ends(void **fixture)
{
    struct drop *drop = *fixture;
    drop_append(drop, "drop/a.rep", drop_duel(drop, "Raynor", 0), 0, 500);
    drop_run(drop, 0);
    assert_int_equal(drop_run(drop, PATIENCE_MS - 1), 1);
    assert_string_equal(drop_outcomes(drop), "");
    drop_run(drop, 1);
    assert_contains(drop_read(drop, "receipts/a.rep - r1 - rejected.txt"), "truncated");
    assert_string_equal(drop_list(drop, "replays/rejected"), "r1 - a.rep");
}

static void a_writer_is_waited_for_but_not_for_ever(void **fixture)
{
    struct drop *drop = *fixture;
    drop_put(drop, "drop/a.rep", drop_duel(drop, "Raynor", 0));
    drop_put(drop, "drop/b.rep", drop_duel(drop, "Raynor", 0));
    const int polite = open(drop_path(drop, "drop/a.rep"), O_WRONLY);
    AUTO_FD const int stubborn = open(drop_path(drop, "drop/b.rep"), O_WRONLY);
    assert_true(drop_run(drop, 0) < 10);
    assert_string_equal(drop_outcomes(drop), "");
    close(polite);
    drop_run(drop, 0);
    assert_string_equal(drop_outcomes(drop), "a.rep:counted");
    drop_run(drop, PATIENCE_MS);
    assert_string_equal(drop_outcomes(drop), "a.rep:counted|b.rep:duplicate");
}

static void late_tagged_sections_get_no_receipt_of_their_own(void **fixture)
{
    struct drop *drop = *fixture;
    GBytes *game = drop_duel(drop, "Raynor", 0);
    /* Eight zero bytes of bug-fix flags, stored raw under their checksum. */
    static const char SECTION[] = "BFIX\x14\0\0\0\x96\x20\xdd\x9a\1\0\0\0\x08\0\0\0\0\0\0\0\0\0\0";
    g_autoptr(GBytes) tail = g_bytes_new_static(SECTION, sizeof SECTION);
    drop_put(drop, "drop/a.rep", game);
    drop_run(drop, 0);
    drop_append(drop, "drop/a.rep", tail, 0, 10);
    drop_run(drop, 0);
    drop_run(drop, PATIENCE_MS / 2);
    drop_append(drop, "drop/a.rep", tail, 10, sizeof SECTION);
    drop_run(drop, 0);
    assert_string_equal(drop_list(drop, "drop"), "");
    assert_string_equal(drop_list(drop, "receipts"), "a.rep - r1 - counted.txt");
    assert_int_equal(drop->reported, 1);
}

static void a_temporary_name_is_left_alone_until_its_rename(void **fixture)
{
    struct drop *drop = *fixture;
    const char *const names[] = {"drop/a.rep.part", "drop/a.rep.filepart", "drop/a.rep.CRDOWNLOAD",
                                 "drop/.syncthing.a.rep.tmp", "drop/~syncthing~a.rep.tmp"};
    for (size_t i = 0; i < G_N_ELEMENTS(names); i++)
        drop_put(drop, names[i], drop_duel(drop, "Raynor", 0));
    drop_run(drop, 0);
    drop_run(drop, PATIENCE_MS);
    assert_string_equal(drop_outcomes(drop), "");
    assert_int_equal(rename(drop_path(drop, names[0]), drop_path(drop, "drop/a.rep")), 0);
    drop_run(drop, 0);
    assert_string_equal(drop_outcomes(drop), "a.rep:counted");
}

static void the_same_bytes_under_any_name_count_once(void **fixture)
{
    struct drop *drop = *fixture;
    const char *const names[] = {"drop/GAME.REP", "drop/game", "drop/game.rep.txt", "drop/game"};
    for (size_t i = 0; i < G_N_ELEMENTS(names); i++) {
        drop_put(drop, names[i], drop_duel(drop, "Raynor", 0));
        drop_run(drop, 0);
        drop_restart(drop);
        drop_run(drop, 0);
    }
    assert_string_equal(drop_outcomes(drop),
                        "GAME.REP:counted|game:duplicate|game.rep.txt:duplicate|game:duplicate");
    assert_int_equal(drop->reported, 4);
    assert_contains(drop_list(drop, "replays/duplicate"), "r2 - game.rep|");
}

static void what_is_ignored_or_waiting_is_not_read_again(void **fixture)
{
    struct drop *drop = *fixture;
    const char *const names[] = {"drop/._a.rep",     "drop/.DS_Store",         "drop/Thumbs.db",
                                 "drop/desktop.ini", "drop/.stversions/a.rep", "drop/__MACOSX/a"};
    for (size_t i = 0; i < G_N_ELEMENTS(names); i++)
        drop_put(drop, names[i], drop_duel(drop, "Raynor", 0));
    drop_append(drop, "drop/cut.rep", drop_duel(drop, "Raynor", 0), 0, 500);
    drop_run(drop, 0);
    AUTO_FD const int spy = inotify_init1(IN_NONBLOCK);
    assert_true(inotify_add_watch(spy, drop_path(drop, "drop"), IN_OPEN) >= 0);
    drop_run(drop, RESCAN_MS);
    _Alignas(struct inotify_event) char events[4096];
    const ssize_t size = read(spy, events, sizeof events);
    assert_true(size > 0);
    for (const char *at = events; at < events + size; at += sizeof(struct inotify_event))
        assert_int_equal(((const struct inotify_event *)at)->len, 0); /* the folder itself */
    assert_string_equal(drop_outcomes(drop), "");
    assert_string_equal(drop->warnings->str, "");
}

static void a_folder_that_is_copied_slowly_is_judged_whole(void **fixture)
{
    struct drop *drop = *fixture;
    assert_int_equal(mkdir(drop_path(drop, "drop/20261229"), 0777), 0);
    static const char *const PATHS[] = {"drop/20261229/c.rep", "drop/20261229/b.rep"};
    for (int32_t i = 0; i < 2; i++) {
        drop_put(drop, PATHS[i], drop_duel(drop, "Raynor", 2 - i));
        drop_run(drop, 0);
        drop_run(drop, INBOX_MOMENT_MS / 2);
    }
    GBytes *first = drop_duel(drop, "Raynor", 0);
    for (size_t part = 0; part < 4; part++) {
        drop_append(drop, "drop/20261229/a.rep", first, SIZE(first) * part / 4,
                    SIZE(first) * (part + 1) / 4);
        drop_run(drop, 0);
        drop_run(drop, INBOX_MOMENT_MS / 2);
    }
    drop_run(drop, INBOX_MOMENT_MS);
    assert_contains(drop_outcomes(drop), "a.rep:counted");
    assert_null(strstr(drop_outcomes(drop), "held"));
}

static void folders_are_searched_to_a_limit(void **fixture)
{
    struct drop *drop = *fixture;
    g_autoptr(GString) folder = g_string_new("drop");
    for (int32_t depth = 0; depth < DROP_DEPTH_MAX; depth++)
        g_string_append(folder, "/d");
    g_autofree char *deepest = g_strconcat(folder->str, "/a.rep", NULL);
    g_autofree char *too_deep = g_strconcat(folder->str, "/d/b.rep", NULL);
    drop_put(drop, deepest, drop_duel(drop, "Raynor", 0));
    drop_put(drop, too_deep, drop_duel(drop, "Raynor", 1));
    drop_run(drop, 0);
    drop_run(drop, INBOX_MOMENT_MS);
    assert_string_equal(drop_outcomes(drop), "a.rep:counted");
    assert_contains(drop->warnings->str, "more than 16 folders deep");
}

static void links_and_special_files_are_left_with_one_warning(void **fixture)
{
    struct drop *drop = *fixture;
    drop_put(drop, "../private/a.rep", drop_duel(drop, "Raynor", 0));
    assert_int_equal(symlink("../../private/a.rep", drop_path(drop, "drop/file")), 0);
    assert_int_equal(symlink("../../private", drop_path(drop, "drop/folder")), 0);
    assert_int_equal(mkfifo(drop_path(drop, "drop/pipe.rep"), 0666), 0);
    drop_run(drop, 0);
    assert_contains(drop->warnings->str, "drop/file is left alone");
    assert_contains(drop->warnings->str, "drop/folder is left alone");
    assert_contains(drop->warnings->str, "drop/pipe.rep is left alone");
    g_string_truncate(drop->warnings, 0);
    drop_run(drop, PATIENCE_MS);
    assert_string_equal(drop->warnings->str, "");
    assert_string_equal(drop_outcomes(drop), "");
}

static void another_kind_of_file_is_told_what_it_is(void **fixture)
{
    struct drop *drop = *fixture;
    const char *const kinds[][2] = {{"PK\3\4 and the rest of an archive", "archive"},
                                    {"\x89PNG\r\n\x1a\n and the rest", "picture"},
                                    {"MPQ\x1b and the rest of it", "StarCraft II"},
                                    {"MPQ\x1a and the rest of it", "map"}};
    for (int i = 0; i < (int)G_N_ELEMENTS(kinds); i++) {
        drop_put(drop, "drop/x", drop_text(drop, kinds[i][0]));
        assert_int_equal(drop_run(drop, 0), INBOX_MOMENT_MS);
        drop_run(drop, INBOX_MOMENT_MS);
        g_autofree char *receipt = g_strdup_printf("receipts/x - r%d - rejected.txt", i + 1);
        assert_contains(drop_read(drop, receipt), kinds[i][1]);
    }
}

static void a_file_too_large_for_the_ledger_is_itself_kept(void **fixture)
{
    struct drop *drop = *fixture;
    drop_put(drop, "drop/film.rep", drop_duel(drop, "Raynor", 0));
    assert_int_equal(truncate(drop_path(drop, "drop/film.rep"), REPLAY_BYTES_MAX + 100), 0);
    drop_run(drop, 0);
    drop_run(drop, INBOX_MOMENT_MS);
    assert_contains(drop_read(drop, "receipts/film.rep - r1 - rejected.txt"), "too_large");
    struct stat kept;
    assert_int_equal(stat(drop_path(drop, "replays/rejected/r1 - film.rep"), &kept), 0);
    assert_int_equal(kept.st_size, REPLAY_BYTES_MAX + 100);
}

/* Reads the one file in the drop folder, lets a player write, then claims it. */
static void race(struct drop *drop, void (*player)(struct drop *drop))
{
    g_autoptr(GError) error = NULL;
    drop_put(drop, "drop/LastReplay.rep", drop_duel(drop, "Raynor", 0));
    g_autoptr(Share) share = share_open(drop->campaign, &error);
    g_autoptr(Scan) scan = scan_share(share, &error);
    g_autoptr(Claim) claim =
        claim_read(share, campaign_state(drop->campaign)->setup, scan->files->pdata[0]);
    player(drop);
    claim_take(share, claim);
    assert_true(claim->look_again);
    assert_string_equal(drop_list(drop, "drop"), "LastReplay.rep");
}

static void write_another_game(struct drop *drop)
{
    drop_put(drop, "drop/LastReplay.rep", drop_duel(drop, "Nobody", 1));
}

static void begin_another_game(struct drop *drop)
{
    assert_int_equal(truncate(drop_path(drop, "drop/LastReplay.rep"), 0), 0);
    drop_append(drop, "drop/LastReplay.rep", drop_duel(drop, "Nobody", 1), 0, 100);
}

static void add_to_the_end(struct drop *drop)
{
    drop_append(drop, "drop/LastReplay.rep", drop_text(drop, "\r\n"), 0, 2);
}

static void both_games_survive_an_overwrite_between_read_and_claim(void **fixture)
{
    struct drop *drop = *fixture;
    race(drop, write_another_game);
    drop_run(drop, 0);
    assert_contains(drop_outcomes(drop), "LastReplay.rep:counted|LastReplay.rep:");
    assert_true(drop_holds(drop, "replays/counted/T4-dust - r1 - LastReplay.rep",
                           drop_duel(drop, "Raynor", 0)));
    assert_string_equal(drop_list(drop, SHARE_CLAIMS), "");
}

static void an_overwrite_under_way_may_finish(void **fixture)
{
    struct drop *drop = *fixture;
    race(drop, begin_another_game);
    drop_run(drop, 0);
    assert_string_equal(drop_outcomes(drop), "LastReplay.rep:counted");
    GBytes *second = drop_duel(drop, "Nobody", 1);
    drop_append(drop, "drop/LastReplay.rep", second, 100, SIZE(second));
    drop_run(drop, 0);
    assert_contains(drop_outcomes(drop), "LastReplay.rep:counted|LastReplay.rep:");
}

static void a_file_that_grows_between_read_and_claim_is_reported_once(void **fixture)
{
    struct drop *drop = *fixture;
    race(drop, add_to_the_end);
    drop_run(drop, 0);
    assert_string_equal(drop_outcomes(drop), "LastReplay.rep:counted");
}

static void an_absent_share_is_not_made_again_and_work_resumes(void **fixture)
{
    struct drop *drop = *fixture;
    drop_put(drop, "drop/a.rep", drop_duel(drop, "Raynor", 0));
    g_autofree char *away = g_build_filename(drop->folder, "away", NULL);
    assert_int_equal(rename(drop_path(drop, ""), away), 0);
    for (int32_t has_mount_point = 0; has_mount_point < 2; has_mount_point++) {
        g_autoptr(GError) error = NULL;
        assert_int_equal(inbox_step(drop->inbox, drop->now_ms, &error), -1);
        assert_contains(error->message, "missing or empty");
        assert_null(share_take(drop->campaign, NULL, NULL));
        assert_false(share_update(drop->campaign, NULL));
        assert_int_equal(mkdir(drop_path(drop, ""), 0755), has_mount_point ? -1 : 0);
    }
    assert_int_equal(rename(away, drop_path(drop, "")), 0);
    drop_run(drop, 0);
    assert_string_equal(drop_outcomes(drop), "a.rep:counted");
}

static void a_command_takes_what_is_whole_and_names_what_is_not(void **fixture)
{
    struct drop *drop = *fixture;
    g_autoptr(GError) error = NULL;
    drop_put(drop, "drop/a.rep", drop_duel(drop, "Raynor", 0));
    drop_put(drop, "drop/notes.txt", drop_text(drop, "These are not the replays."));
    drop_append(drop, "drop/cut.rep", drop_duel(drop, "Raynor", 1), 0, 500);
    AUTO_FD const int writer = open(drop_path(drop, "drop/a.rep"), O_WRONLY);
    g_autoptr(GPtrArray) warnings = g_ptr_array_new_with_free_func(g_free);
    g_autoptr(GArray) taken = share_take(drop->campaign, warnings, &error);
    assert_ok(taken, error);
    assert_int_equal(taken->len, 2);
    assert_string_equal(drop_list(drop, "receipts"),
                        "a.rep - r1 - counted.txt|notes.txt - r2 - rejected.txt");
    assert_int_equal(warnings->len, 1);
    assert_contains(warnings->pdata[0], "drop/cut.rep is left for now");
}

static void the_daemon_stands_back_while_a_command_takes_files(void **fixture)
{
    struct drop *drop = *fixture;
    drop_put(drop, "drop/a.rep", drop_duel(drop, "Raynor", 0));
    g_autoptr(Lock) lock = lock_take(drop->campaign, LOCK_INBOX, NULL);
    assert_true(drop_run(drop, 0) < 1000);
    assert_string_equal(drop_outcomes(drop), "");
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        DROP_TEST(a_whole_file_is_taken_with_no_wait),
        DROP_TEST(a_file_written_in_pieces_is_taken_once_when_whole),
        DROP_TEST(a_file_sized_before_it_is_filled_waits),
        DROP_TEST(a_cut_file_is_refused_when_patience_ends),
        DROP_TEST(a_writer_is_waited_for_but_not_for_ever),
        DROP_TEST(late_tagged_sections_get_no_receipt_of_their_own),
        DROP_TEST(a_temporary_name_is_left_alone_until_its_rename),
        DROP_TEST(the_same_bytes_under_any_name_count_once),
        DROP_TEST(what_is_ignored_or_waiting_is_not_read_again),
        DROP_TEST(a_folder_that_is_copied_slowly_is_judged_whole),
        DROP_TEST(folders_are_searched_to_a_limit),
        DROP_TEST(links_and_special_files_are_left_with_one_warning),
        DROP_TEST(another_kind_of_file_is_told_what_it_is),
        DROP_TEST(a_file_too_large_for_the_ledger_is_itself_kept),
        DROP_TEST(both_games_survive_an_overwrite_between_read_and_claim),
        DROP_TEST(an_overwrite_under_way_may_finish),
        DROP_TEST(a_file_that_grows_between_read_and_claim_is_reported_once),
        DROP_TEST(an_absent_share_is_not_made_again_and_work_resumes),
        DROP_TEST(a_command_takes_what_is_whole_and_names_what_is_not),
        DROP_TEST(the_daemon_stands_back_while_a_command_takes_files),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
