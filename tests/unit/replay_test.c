#include "support/replay_parts.h"
#include "support/replay_writer.h"
#include "support/testing.h"

#define DUEL "'players':[{'name':'Ann'}, {'name':'Bob'}]"
static const char *const ERAS[] = {"legacy", "1.18", "1.21"};

/* NULL if the bytes are a replay. */
static GError *refusal_of(const void *data, size_t size)
{
    g_autoptr(GBytes) bytes = g_bytes_new(data, size);
    GError *error = NULL;
    replay_free(replay_parse(bytes, "CP1252", &error));
    return error;
}

static void assert_refused(const void *data, size_t size, const char *code, const char *words)
{
    g_autoptr(GError) error = refusal_of(data, size);
    assert_non_null(error);
    assert_string_equal(replay_error_code((enum replay_error)error->code), code);
    assert_contains(error->message, words);
}

static struct replay_parts *empty_game(void)
{
    g_autoptr(Replay) replay = replay_generate_parsed("{'frames':100, " DUEL "}");
    struct replay_parts *parts = replay_parts_of(replay);
    g_byte_array_set_size(parts->commands, 0);
    return parts;
}

static struct replay *repacked(const struct replay_parts *parts)
{
    g_autoptr(GBytes) bytes = replay_parts_pack(parts);
    g_autoptr(GError) error = NULL;
    struct replay *replay = replay_parse(bytes, "CP1252", &error);
    assert_ok(replay != NULL, error);
    return replay;
}

static void every_era_gives_the_same_facts(void **fixture G_GNUC_UNUSED)
{
    for (size_t era = 0; era < G_N_ELEMENTS(ERAS); era++) {
        g_autoptr(Replay) replay = replay_generate_parsed(
            "{'format':'%s', 'frames':48000, 'start_time':4000000000, 'game_type':15,"
            " 'map':{'title':' \\u0007Mer \\u0003gelée ', 'slots':5, 'bytes':30000},"
            " 'players':[{'slot':1, 'name':'Zoé', 'race':'protoss', 'team':2},"
            "  {'slot':4, 'name':'Bob', 'left_at':24000, 'dropped':true}],"
            " 'alliances':[{'frame':50, 'slot':1, 'allies':[4, 6]}],"
            " 'chat':[{'frame':60, 'slot':4, 'text':'à toi'}, {'frame':61, 'text':'hi'}]}",
            ERAS[era]);
        assert_string_equal(replay_format_code(replay->format), ERAS[era]);
        assert_int_equal(replay->start_time, 4000000000);
        assert_int_equal(replay->command_count, 1000 + 500 + 4);
        assert_string_equal(replay->map_title, "Mer gelée");
        assert_int_equal(replay->map_slots, 5);
        assert_string_equal(replay->players[0].name, "Zoé");
        assert_int_equal(replay->players[0].production, 250);
        assert_int_equal(replay->players[1].left_at, 24000);
        assert_true(replay->players[1].dropped);
        assert_int_equal(replay->saver, 1);
        assert_int_equal(g_array_index(replay->alliances, struct replay_alliance, 0).allies,
                         1 << 4);
        assert_string_equal(g_array_index(replay->chat, struct replay_chat, 0).text, "à toi");
        assert_int_equal(g_array_index(replay->chat, struct replay_chat, 1).sender, REPLAY_NOBODY);
        uint32_t first_half = 0;
        for (uint32_t i = 0; i <= 24000 / replay->bucket_frames; i++)
            first_half += replay->players[1].activity[i];
        assert_int_equal(first_half, 500);
    }
}

static void every_prefix_is_truncated_and_damage_changes_no_fact(void **fixture G_GNUC_UNUSED)
{
    for (size_t era = 0; era < G_N_ELEMENTS(ERAS); era++) {
        g_autoptr(Replay) whole =
            replay_generate_parsed("{'format':'%s', 'frames':900, " DUEL "}", ERAS[era]);
        size_t size = 0;
        const uint8_t *data = g_bytes_get_data(whole->bytes, &size);
        const size_t tags_at = whole->format == REPLAY_1_21 ? le32(data + 16) : size;
        for (size_t at = 0; at < size; at++) {
            if (at != tags_at)
                assert_refused(data, at, "truncated", "Copy");
            uint8_t *damaged = g_memdup2(data, size);
            damaged[at] ^= 0x10;
            g_autoptr(GBytes) bytes = g_bytes_new_take(damaged, size);
            g_autoptr(Replay) replay = replay_parse(bytes, "CP1252", NULL);
            if (replay == NULL)
                continue;
            assert_string_equal(replay->game_key, whole->game_key);
            assert_int_equal(replay->command_count, whole->command_count);
            assert_int_equal(replay_divergence(replay, whole), REPLAY_NEVER);
        }
    }
}

static void checksums_are_verified_and_trailing_bytes_ignored(void **fixture G_GNUC_UNUSED)
{
    g_autoptr(GByteArray) file = g_bytes_unref_to_array(replay_generate("{" DUEL "}"));
    const guint checksums[] = {0, 20, le32(file->data + 16) + 8};
    for (size_t i = 0; i < G_N_ELEMENTS(checksums); i++) {
        file->data[checksums[i]] ^= 1;
        assert_refused(file->data, file->len, "corrupt", "damaged");
        file->data[checksums[i]] ^= 1;
    }
    g_byte_array_append(file, (const uint8_t *)"\r\n--boundary--", 14);
    assert_null(refusal_of(file->data, file->len));
}

static void other_files_are_named(void **fixture G_GNUC_UNUSED)
{
    assert_refused("PK\x03\x04 and so on, and on", 20, "not_a_replay", "archive");
    assert_refused("\x89PNG\r\n", 6, "not_a_replay", "screenshot");
    assert_refused("MPQ\x1b....StarCraft II replay", 27, "not_a_replay", "StarCraft II");
    assert_refused("MPQ\x1a ", 5, "not_a_replay", "a map");
    assert_refused("L\0\0\0\x01\x14\x02\0\0", 9, "not_a_replay", "shortcut");
    assert_refused("gg", 2, "not_a_replay", "not a StarCraft");
    assert_refused("....\x01\0\0\0\x04\0\0\0qeRS", 16, "unsupported", "too old");
}

static void oversized_files_are_refused_before_any_decoding(void **fixture G_GNUC_UNUSED)
{
    g_autofree void *large = g_malloc0(REPLAY_BYTES_MAX + 1);
    assert_refused(large, REPLAY_BYTES_MAX + 1, "too_large", "16 MiB");

    g_autoptr(GByteArray) file =
        g_bytes_unref_to_array(replay_generate("{'format':'legacy', 'stored':true, " DUEL "}"));
    uint8_t *size_section = file->data + 16 + 12 + HEADER_BYTES;
    put_le32(size_section + 12, 3000000000U);
    put_le32(size_section, ~(uint32_t)crc32(0, size_section + 12, 4));
    assert_refused(file->data, file->len, "too_large", "128 MiB");
}

static void a_chunk_that_inflates_past_its_size_is_corrupt(void **fixture G_GNUC_UNUSED)
{
    g_autoptr(GByteArray) file = g_bytes_unref_to_array(replay_generate("{" DUEL "}"));
    g_autofree uint8_t *zeros = g_malloc0(500000);
    uLongf size = HEADER_BYTES - 1;
    assert_int_equal(compress(file->data + 32, &size, zeros, 500000), Z_OK);
    put_le32(file->data + 28, (uint32_t)size);
    assert_refused(file->data, file->len, "corrupt", "damaged");
}

static void a_stored_chunk_may_begin_like_a_zlib_stream(void **fixture G_GNUC_UNUSED)
{
    g_autoptr(ReplayParts) parts = empty_game();
    parts->format = REPLAY_LEGACY;
    replay_parts_add_command(parts, 0x9c78, (const uint8_t[]){3, 0x57, 1}, 3);
    g_autoptr(Replay) replay = repacked(parts);
    assert_int_equal(replay->format, REPLAY_LEGACY);
    assert_int_equal(replay->players[0].left_at, 0x9c78);
}

static void odd_commands_and_junk_frames_are_read(void **fixture G_GNUC_UNUSED)
{
    g_autoptr(ReplayParts) parts = empty_game();
    g_autoptr(Replay) empty = repacked(parts);
    assert_int_equal(empty->command_count, 0);

    put_le32(parts->header + 1, 400000000);
    replay_parts_add_command(parts, 10, (const uint8_t[]){3, 0x06, 1, 0, 0, 0, 'a', 0, 3, 0x18},
                             10);
    replay_parts_add_command(parts, 20, (const uint8_t[]){3, 0xEE, 3, 0x57, 1}, 5);
    replay_parts_add_command(parts, 25, (const uint8_t[]){3, 0x63, 200, 1}, 4);
    replay_parts_add_command(parts, 30, (const uint8_t[]){4, 0x57, 0, 4, 0x57, 6, 4}, 7);
    g_autoptr(Replay) replay = repacked(parts);
    assert_int_equal(replay->command_count, 4);
    assert_int_equal(replay->unreadable_at, 20);
    assert_int_equal(replay->frames, 30);
    assert_int_equal(replay->players[0].left_at, REPLAY_NEVER);
    assert_true(replay->players[1].dropped);
}

static void floods_of_chat_and_alliances_are_bounded(void **fixture G_GNUC_UNUSED)
{
    g_autoptr(ReplayParts) parts = empty_game();
    for (uint32_t frame = 0; frame < 5001; frame++) {
        replay_parts_add_command(parts, frame, (const uint8_t[83]){3, 0x5C, 0, 'x'}, 83);
        replay_parts_add_command(parts, frame, (const uint8_t[6]){3, 0x0E, frame % 2 ? 0 : 4}, 6);
    }
    g_autoptr(Replay) replay = repacked(parts);
    assert_int_equal(replay->chat->len, REPLAY_CHAT_MAX);
    assert_int_equal(g_array_index(replay->chat, struct replay_chat, REPLAY_CHAT_MAX - 1).frame,
                     5000);
    assert_int_equal(replay->alliances->len, REPLAY_ALLIANCES_MAX);
    assert_int_equal(replay->at_end.allies[0], 1 << 1);
}

static void append_block(GByteArray *map, const char *tag, int32_t size, const char *data, guint n)
{
    g_byte_array_append(map, (const uint8_t *)tag, 4);
    append_le32(map, (uint32_t)size);
    g_byte_array_append(map, (const uint8_t *)data, n);
}

static void protected_maps_give_their_slots(void **fixture G_GNUC_UNUSED)
{
    g_autoptr(ReplayParts) parts = empty_game();
    g_autofree char *junk = g_malloc0(20000);
    append_block(parts->map, "JUNK", 20000, junk, 20000);
    append_block(parts->map, "OWNR", 12, "\6\5\6\0\6\6\6\6\0\0\0\0", 12);
    append_block(parts->map, "OWNR", 2, "\0\0", 2);
    const guint end = parts->map->len;
    append_block(parts->map, "UNIT", 1000000, "abc", 3);
    g_autoptr(Replay) overlong = repacked(parts);
    assert_int_equal(overlong->map_slots, 3);

    g_byte_array_set_size(parts->map, end);
    append_block(parts->map, "LOOP", -(int32_t)(8 + 10 + 20 + 20008), "", 0);
    g_autoptr(Replay) looping = repacked(parts);
    assert_int_equal(looping->map_slots, 3);
}

static void text_is_always_valid(void **fixture G_GNUC_UNUSED)
{
    g_autoptr(Replay) cut = replay_generate_parsed(
        "{'map':{'title':'가나다라마바사아자차카타'}, 'encoding':'UTF-8', " DUEL "}");
    assert_string_equal(cut->map_title, "가나다라마바사아자차");

    const char *plan = "{'format':'%s', 'encoding':'CP949', 'players':[{'name':'갂투혼'}]}";
    g_autoptr(GBytes) legacy = replay_generate(plan, "legacy");
    g_autoptr(Replay) korean = replay_parse(legacy, "CP949", NULL);
    assert_string_equal(korean->players[0].name, "갂투혼");
    g_autoptr(Replay) western = replay_parse(legacy, "CP1252", NULL);
    assert_string_equal(western->players[0].name, "\uFFFDAÅõÈ¥");
    g_autoptr(Replay) modern = replay_generate_parsed(plan, "1.21");
    assert_string_equal(modern->players[0].name, "갂투혼");
    assert_true(replay_encoding_is_known("cp949"));
    assert_false(replay_encoding_is_known("") || replay_encoding_is_known("Klingon"));
}

static void the_key_tells_games_apart(void **fixture G_GNUC_UNUSED)
{
    static const char *const others[] = {"'start_time':5, " DUEL, "'map':{'edition':1}, " DUEL,
                                         "'players':[{'name':'Ann'}, {'name':'Cy'}]"};
    g_autoptr(Replay) game = replay_generate_parsed("{" DUEL "}");
    g_autoptr(Replay) copy = replay_generate_parsed("{'frames':50, 'saver':1, " DUEL "}");
    assert_string_equal(copy->game_key, game->game_key);
    for (size_t i = 0; i < G_N_ELEMENTS(others); i++) {
        g_autoptr(Replay) other = replay_generate_parsed("{%s}", others[i]);
        assert_string_not_equal(other->game_key, game->game_key);
    }
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(every_era_gives_the_same_facts),
        cmocka_unit_test(every_prefix_is_truncated_and_damage_changes_no_fact),
        cmocka_unit_test(checksums_are_verified_and_trailing_bytes_ignored),
        cmocka_unit_test(other_files_are_named),
        cmocka_unit_test(oversized_files_are_refused_before_any_decoding),
        cmocka_unit_test(a_chunk_that_inflates_past_its_size_is_corrupt),
        cmocka_unit_test(a_stored_chunk_may_begin_like_a_zlib_stream),
        cmocka_unit_test(odd_commands_and_junk_frames_are_read),
        cmocka_unit_test(floods_of_chat_and_alliances_are_bounded),
        cmocka_unit_test(protected_maps_give_their_slots),
        cmocka_unit_test(text_is_always_valid),
        cmocka_unit_test(the_key_tells_games_apart),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
