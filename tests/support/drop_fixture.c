#include "support/drop_fixture.h"

#include <ftw.h>
#include <stdio.h>

#include "game/words.h"
#include "ledger/queries.h"
#include "share/share.h"
#include "support/replay_writer.h"

static const char CAMPAIGN[] =
    "name: Test war\n"
    "factions:\n"
    "  - {id: terran, race: terran, commander: Raynor}\n"
    "  - {id: zerg, race: zerg, commander: Kerrigan}\n"
    "territories:\n"
    "  - {id: korhal, map: (6)Korhal, capital_of: terran, borders: [dust]}\n"
    "  - {id: char, map: (8)Char, capital_of: zerg, borders: [dust]}\n"
    "  - {id: dust, map: (5)Dust Bowl}\n"
    "start: {turn: 4, phase: battles, time: 2001-01-01 00:00,\n"
    "        armies: {terran: [dust], zerg: [dust]}}\n";

static const char *keep(struct drop *drop, char *text)
{
    g_ptr_array_add(drop->scraps, text);
    return text;
}

static void on_judged(G_GNUC_UNUSED const struct replay_file *file, void *context)
{
    ((struct drop *)context)->reported++;
}

static void on_warning(const char *text, void *context)
{
    g_string_append_printf(((struct drop *)context)->warnings, "%s\n", text);
}

void drop_restart(struct drop *drop)
{
    inbox_free(drop->inbox);
    drop->inbox = inbox_new(drop->campaign, (struct inbox_listener){on_judged, on_warning, drop});
}

int drop_setup(void **fixture)
{
    g_autoptr(GError) error = NULL;
    struct drop *drop = *fixture = g_new0(struct drop, 1);
    drop->now_ms = 1;
    drop->warnings = g_string_new("");
    drop->scraps = g_ptr_array_new_with_free_func(g_free);
    drop->games = g_ptr_array_new_with_free_func((GDestroyNotify)g_bytes_unref);
    assert_ok(drop->folder = g_dir_make_tmp("bwledger-drop-XXXXXX", &error), error);
    g_autofree char *yaml = g_build_filename(drop->folder, "campaign.yaml", NULL);
    assert_ok(g_file_set_contents(yaml, CAMPAIGN, -1, &error), error);
    g_autoptr(Effects) effects =
        campaign_init(drop->folder, false, DUEL_START, &(struct request){.actor = "test"}, &error);
    assert_ok(effects, error);
    assert_ok(drop->campaign = campaign_open(drop->folder, &error), error);
    assert_ok(share_make(drop->campaign, &error), error);
    drop_restart(drop);
    return 0;
}

static int remove_entry(const char *path, G_GNUC_UNUSED const struct stat *status,
                        G_GNUC_UNUSED int kind, G_GNUC_UNUSED struct FTW *place)
{
    return remove(path);
}

int drop_teardown(void **fixture)
{
    struct drop *drop = *fixture;
    inbox_free(drop->inbox);
    campaign_close(drop->campaign);
    const int result = nftw(drop->folder, remove_entry, 32, FTW_DEPTH | FTW_PHYS);
    g_string_free(drop->warnings, TRUE);
    g_ptr_array_unref(drop->scraps);
    g_ptr_array_unref(drop->games);
    g_free(drop->folder);
    g_free(drop);
    return result;
}

int64_t drop_run(struct drop *drop, int64_t after_ms)
{
    drop->now_ms += after_ms;
    for (int32_t steps = 0; steps < 100; steps++) {
        g_autoptr(GError) error = NULL;
        const int64_t delay_ms = inbox_step(drop->inbox, drop->now_ms, &error);
        assert_ok(delay_ms >= 0, error);
        if (delay_ms > 0)
            return delay_ms;
    }
    fail_msg("the inbox never rests");
    return 0;
}

GBytes *drop_duel(struct drop *drop, const char *winner, int32_t number)
{
    GBytes *bytes = replay_generate(
        "{'start_time': %d, 'map': {'title': 'Dust Bowl', 'slots': 5}, 'saver': 0,"
        " 'players': [{'name': '%s', 'slot': 0, 'race': 'terran'},"
        "             {'name': 'Kerrigan', 'slot': 1, 'race': 'zerg', 'left_at': 19800}],"
        " 'chat': [{'frame': 19700, 'slot': 1, 'text': 'gg'},"
        "          {'frame': 500, 'slot': 0, 'text': 'private words'}]}",
        DUEL_START + number, winner);
    g_ptr_array_add(drop->games, bytes);
    return bytes;
}

GBytes *drop_text(struct drop *drop, const char *text)
{
    GBytes *bytes = g_bytes_new(text, strlen(text));
    g_ptr_array_add(drop->games, bytes);
    return bytes;
}

const char *drop_path(struct drop *drop, const char *path)
{
    return keep(drop, g_build_filename(drop->folder, "share", path, NULL));
}

static void write_part(struct drop *drop, const char *path, const char *mode, GBytes *bytes,
                       size_t from, size_t to)
{
    g_autofree char *folder = g_path_get_dirname(drop_path(drop, path));
    assert_int_equal(g_mkdir_with_parents(folder, 0777), 0);
    FILE *file = fopen(drop_path(drop, path), mode);
    assert_non_null(file);
    if (to > from)
        fwrite((const char *)g_bytes_get_data(bytes, NULL) + from, 1, to - from, file);
    assert_int_equal(fclose(file), 0);
}

void drop_put(struct drop *drop, const char *path, GBytes *bytes)
{
    write_part(drop, path, "w", bytes, 0, g_bytes_get_size(bytes));
}

void drop_append(struct drop *drop, const char *path, GBytes *bytes, size_t from, size_t to)
{
    write_part(drop, path, "a", bytes, from, to);
}

static int by_name(const void *one, const void *other)
{
    return strcmp(*(char *const *)one, *(char *const *)other);
}

static const char *joined(struct drop *drop, GPtrArray *items)
{
    g_ptr_array_add(items, NULL);
    return keep(drop, g_strjoinv("|", (char **)items->pdata));
}

const char *drop_list(struct drop *drop, const char *folder)
{
    g_autoptr(GPtrArray) names = g_ptr_array_new_with_free_func(g_free);
    g_autoptr(GDir) listing = g_dir_open(drop_path(drop, folder), 0, NULL);
    for (const char *name; listing != NULL && (name = g_dir_read_name(listing)) != NULL;)
        g_ptr_array_add(names, g_strdup(name));
    g_ptr_array_sort(names, by_name);
    return joined(drop, names);
}

const char *drop_read(struct drop *drop, const char *path)
{
    g_autoptr(GError) error = NULL;
    char *text = NULL;
    assert_ok(g_file_get_contents(drop_path(drop, path), &text, NULL, &error), error);
    return keep(drop, text);
}

bool drop_holds(struct drop *drop, const char *path, GBytes *bytes)
{
    g_autofree char *content = NULL;
    size_t size = 0;
    return g_file_get_contents(drop_path(drop, path), &content, &size, NULL) &&
           size == g_bytes_get_size(bytes) &&
           memcmp(content, g_bytes_get_data(bytes, NULL), size) == 0;
}

const char *drop_outcomes(struct drop *drop)
{
    g_autoptr(GError) error = NULL;
    struct store *store = campaign_read_begin(drop->campaign, &error);
    assert_ok(store, error);
    g_autoptr(GArray) files = history_replay_files(store, 0, G_MAXINT32);
    assert_ok(campaign_read_end(drop->campaign, &error), error);
    g_autoptr(GPtrArray) items = g_ptr_array_new_with_free_func(g_free);
    for (guint i = 0; i < files->len; i++) {
        const struct replay_file *file = &g_array_index(files, struct replay_file, i);
        g_ptr_array_add(items,
                        g_strconcat(file->name, ":", OUTCOME_CODES[file->judgment.outcome], NULL));
    }
    return joined(drop, items);
}
