#include "map/layout.h"

#include "base/text.h"
#include "support/testing.h"

enum {
    BOARDS = 60
};

/* Each borders an earlier one. Any `at:` is on a coarse grid, so that many coincide. */
static void add_territory(struct setup *setup, GRand *chance, bool placed, double unit)
{
    const int32_t index = setup->territory_count++;
    struct territory *territory = &setup->territories[index];
    TEXT_PRINT(territory->id, "t%d", index);
    territory->placed = placed;
    territory->x = placed ? g_rand_int_range(chance, -3, 4) * unit : 0;
    territory->y = placed ? g_rand_int_range(chance, -3, 4) * unit : 0;
    if (index == 0)
        return;
    const int32_t other = g_rand_int_range(chance, 0, index);
    territory->borders[territory->border_count++] = other;
    setup->territories[other].borders[setup->territories[other].border_count++] = index;
}

static struct layout *arrange(const struct setup *setup, const char *memo)
{
    struct layout *layout = layout_recall(setup, memo);
    layout_finish(layout, setup, "");
    for (int32_t i = 0; i < setup->territory_count; i++) {
        for (int32_t j = 0; j < i; j++)
            assert_true(ABS(layout->centres[i].x - layout->centres[j].x) >= PITCH_X ||
                        ABS(layout->centres[i].y - layout->centres[j].y) >= PITCH_Y);
    }
    return layout;
}

static void test_cards_never_overlap_and_stay_put(void **fixture G_GNUC_UNUSED)
{
    static const double UNITS[] = {0, 1e-9, 0.1, 25, 1e12};
    g_autoptr(GRand) chance = g_rand_new_with_seed(1);
    for (int32_t board = 0; board < BOARDS; board++) {
        AUTO_SETUP struct setup *setup = setup_new();
        const double unit = UNITS[board % 5];
        for (int32_t count = g_rand_int_range(chance, 2, 40); count > 0; count--)
            add_territory(setup, chance, g_rand_int_range(chance, 0, 2) < board % 3, unit);
        g_autofree struct layout *before = arrange(setup, "");
        g_autofree char *memo = layout_memo(before, setup);
        const size_t bytes = (size_t)setup->territory_count * sizeof(struct point);

        add_territory(setup, chance, false, unit);
        add_territory(setup, chance, before->scale != 0, unit);
        g_autofree struct layout *after = arrange(setup, memo);
        assert_memory_equal(before->centres, after->centres, bytes);
    }
}

static void test_a_crowd_keeps_its_order(void **fixture G_GNUC_UNUSED)
{
    static const double ACROSS[] = {0, 50, 100, 150, 200, 250, 300, 350, 400, 450, 500, 251};
    g_autoptr(GRand) chance = g_rand_new_with_seed(2);
    AUTO_SETUP struct setup *setup = setup_new();
    for (size_t i = 0; i < G_N_ELEMENTS(ACROSS); i++) {
        add_territory(setup, chance, true, 0);
        setup->territories[i].x = ACROSS[i];
    }
    g_autofree struct layout *layout = arrange(setup, "");
    for (size_t i = 0; i < G_N_ELEMENTS(ACROSS); i++) {
        for (size_t j = 0; j < i; j++)
            assert_int_equal(ACROSS[i] > ACROSS[j], layout->centres[i].x > layout->centres[j].x);
    }
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(test_cards_never_overlap_and_stay_put),
        cmocka_unit_test(test_a_crowd_keeps_its_order),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
