#include "replay/explode.h"
#include "support/implode.h"
#include "support/testing.h"

static const uint8_t PLAIN[] = {0x00, 0x04, 0xc2, 0x88, 0x19, 0x4b, 0x17, 0x21, 0x01, 0xff};

static void known_streams_decode(void **fixture G_GNUC_UNUSED)
{
    static const uint8_t coded[] = {0x01, 0x04, 0x0e, 0x93, 0x91, 0x2e, 0xa0, 0x0c, 0xf8, 0x07};
    static const uint8_t zeros[] = {0, 4, 0, 0x02, 0xfc, 0x87, 0xa0, 0x3a, 0x04, 0xfc, 0x03};
    uint8_t out[633];
    assert_true(explode(PLAIN, sizeof PLAIN, out, 13));
    assert_memory_equal(out, "abcabcabcabc!", 13);
    memset(out, 1, sizeof out);
    assert_true(explode(coded, sizeof coded, out, 13));
    assert_memory_equal(out, "abcabcabcabc!", 13);
    assert_true(explode(zeros, sizeof zeros, out, sizeof out));
    assert_memory_equal(out, (uint8_t[sizeof out]){0}, sizeof out);
}

static void faulty_streams_are_refused(void **fixture G_GNUC_UNUSED)
{
    uint8_t out[16];
    assert_false(explode(PLAIN, sizeof PLAIN, out, 12));
    assert_false(explode(PLAIN, sizeof PLAIN, out, 14));
    for (size_t size = 0; size < sizeof PLAIN; size++)
        assert_false(explode(PLAIN, size, out, 13));
    assert_false(explode((const uint8_t[]){2, 4, 0x01, 0xff}, 4, out, 0));
    assert_false(explode((const uint8_t[]){0, 7, 0x01, 0xff}, 4, out, 0));
    /* A match before any output. */
    assert_false(explode((const uint8_t[]){0, 4, 0x1f, 0x02, 0xfe, 0x01}, 6, out, 3));
}

/* Exact allocations, so that the sanitizer sees any step outside them. */
static void any_data_survives_a_round_trip(void **fixture G_GNUC_UNUSED)
{
    g_autoptr(GRand) random = g_rand_new_with_seed(7);
    for (int round = 0; round < 200; round++) {
        const int32_t size = g_rand_int_range(random, 1, 8193);
        const int32_t period = g_rand_int_range(random, 1, 1 << (1 + round % 11));
        g_autofree uint8_t *data = g_malloc((size_t)size);
        for (int32_t i = 0; i < size; i++) {
            const bool repeats = i >= period && g_rand_int_range(random, 0, 2 + 3 * round) != 0;
            data[i] = repeats ? data[i - period] : (uint8_t)g_rand_int(random);
        }
        g_autoptr(GByteArray) packed = implode(data, (size_t)size);
        g_autofree uint8_t *exact = g_memdup2(packed->data, packed->len);
        g_autofree uint8_t *out = g_malloc((size_t)size);
        assert_true(explode(exact, packed->len, out, (size_t)size));
        assert_memory_equal(out, data, (size_t)size);
        assert_false(explode(exact, packed->len - 1, out, (size_t)size));
    }
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(known_streams_decode),
        cmocka_unit_test(faulty_streams_are_refused),
        cmocka_unit_test(any_data_survives_a_round_trip),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
