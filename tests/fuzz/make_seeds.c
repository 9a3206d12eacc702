/* make_seeds FOLDER: generated seeds for the binary targets, in FOLDER/replay and FOLDER/explode.
 */
#include <string.h>

#include "support/implode.h"
#include "support/replay_writer.h"

static const char *const GAMES[] = {
    "'players': [{'name': 'Raynor'}, {'name': 'Kerrigan', 'left_at': 3500}], 'saver': 0,"
    "'chat': [{'frame': 3490, 'slot': 1, 'text': 'gg'}]",

    "'game_type': 15, 'players': [{'name': 'Zoé', 'team': 1}, {'name': 'b', 'team': 1, 'left_at': "
    "900, 'dropped': true}, {'name': 'c', 'team': 2, 'left_at': 3000}, {'name': 'd', 'team': 2, "
    "'left_at': 3300, 'silent_from': 2000}]",

    "'players': [{'name': 'a'}, {'name': 'b'}, {'name': 'c', 'left_at': 3000}, {'name': 'd', "
    "'watcher': true}, {'name': 'e', 'computer': true}], 'alliances': [{'frame': 500, 'slot': 0, "
    "'allies': [1]}, {'frame': 600, 'slot': 1, 'allies': [0]}]",
};

static void save(const char *folder, const char *target, const void *bytes, size_t size)
{
    g_autofree char *name = g_compute_checksum_for_data(G_CHECKSUM_SHA1, bytes, size);
    g_autofree char *path = g_build_filename(folder, target, name, NULL);
    g_autoptr(GError) error = NULL;
    g_file_set_contents_full(path, bytes, (gssize)size, G_FILE_SET_CONTENTS_NONE, 0644, &error);
    g_assert_no_error(error);
}

static void save_imploded(const char *folder, const uint8_t *plain, size_t size)
{
    g_autoptr(GByteArray) packed = implode(plain, size);
    const uint8_t head[] = {(uint8_t)(size - 1), (uint8_t)((size - 1) >> 8)};
    g_byte_array_prepend(packed, head, sizeof head);
    save(folder, "explode", packed->data, packed->len);
}

int main(int argc, char **argv)
{
    static const char *const formats[] = {"legacy", "1.18", "1.21"};
    g_assert(argc == 2);
    for (size_t game = 0; game < G_N_ELEMENTS(GAMES); game++) {
        save_imploded(argv[1], (const uint8_t *)GAMES[game], strlen(GAMES[game]));
        for (size_t i = 0; i < 2 * G_N_ELEMENTS(formats); i++) {
            g_autoptr(GBytes) replay = replay_generate(
                "{'format': '%s', 'stored': %s, 'start_time': 1700000000, 'frames': 3600, "
                "'pace': 100, %s}",
                formats[i / 2], i % 2 == 0 ? "true" : "false", GAMES[game]);
            size_t size = 0;
            const uint8_t *bytes = g_bytes_get_data(replay, &size);
            save(argv[1], "replay", bytes, size);
            save_imploded(argv[1], bytes, MIN(size, 1000));
        }
    }
    return 0;
}
