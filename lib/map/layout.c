#include "map/layout.h"

#include <math.h>
#include <string.h>

enum {
    PITCHES_MAX = 200, /* from the origin, whatever an `at:` says */
    NUDGE = 12,
    ROUNDS_MAX = 200,
};

#define BORDER_PITCHES 1.3

/* Where a territory should go if there is room, in any unit. */
struct target {
    int32_t territory;
    double x, y;
};

#define TARGET_AT(targets, index) (&g_array_index(targets, struct target, index))

static bool is_free(const struct layout *layout, const struct setup *setup, struct point spot)
{
    for (int32_t i = 0; i < setup->territory_count; i++) {
        if (layout->known[i] && ABS(layout->centres[i].x - spot.x) < PITCH_X &&
            ABS(layout->centres[i].y - spot.y) < PITCH_Y)
            return false;
    }
    return true;
}

/* At the nearest free spot, sought on wider and wider rings. */
static void settle(struct layout *layout, const struct setup *setup, int32_t territory,
                   struct point wanted)
{
    enum {
        RAYS = 24
    };
    struct point spot = wanted;
    for (int32_t attempt = RAYS; !is_free(layout, setup, spot); attempt++) {
        const int32_t radius = attempt / RAYS * NUDGE;
        const double angle = 2 * G_PI * attempt / RAYS;
        spot.x = wanted.x + (int32_t)lround(radius * cos(angle));
        spot.y = wanted.y + (int32_t)lround(radius * sin(angle));
    }
    layout->centres[territory] = spot;
    layout->known[territory] = true;
}

static struct point point_of(double pitches_x, double pitches_y)
{
    return (struct point){
        (int32_t)lround(fmax(-PITCHES_MAX, fmin(pitches_x, PITCHES_MAX)) * (PITCH_X + 2)),
        (int32_t)lround(fmax(-PITCHES_MAX, fmin(pitches_y, PITCHES_MAX)) * (PITCH_Y + 2))};
}

static gint compare_doubles(gconstpointer one, gconstpointer other)
{
    const double difference = *(const double *)one - *(const double *)other;
    return (difference > 0) - (difference < 0);
}

/* Pitches to the unit, such that three territories in four need no nudge; 0 if all coincide. */
static double fitting_scale(const GArray *targets)
{
    g_autoptr(GArray) gaps = g_array_new(FALSE, FALSE, sizeof(double));
    double extent = 0;
    for (guint i = 0; i < targets->len; i++) {
        double nearest = INFINITY;
        for (guint j = 0; j < targets->len; j++) {
            const double gap = fmax(fabs(TARGET_AT(targets, i)->x - TARGET_AT(targets, j)->x),
                                    fabs(TARGET_AT(targets, i)->y - TARGET_AT(targets, j)->y));
            extent = fmax(extent, gap);
            nearest = gap > 0 ? fmin(nearest, gap) : nearest;
        }
        g_array_append_val(gaps, nearest);
    }
    if (extent == 0)
        return 0;
    g_array_sort(gaps, compare_doubles);
    /* A few tight clusters must not blow the picture up. */
    const double widest = fmin(targets->len, 2 * sqrt(targets->len));
    return fmin(1 / g_array_index(gaps, double, gaps->len / 4), widest / extent);
}

/* Moves both apart along the axis on which they overlap least. Returns whether they did overlap. */
static bool push_apart(struct target *one, struct target *other)
{
    const double across = other->x - one->x;
    const double down = other->y - one->y;
    if (fabs(across) >= 1 || fabs(down) >= 1)
        return false;
    const bool sideways = fabs(across) >= fabs(down);
    const double gap = sideways ? across : down;
    const double push = copysign(1.01 - fabs(gap), gap) / 2;
    *(sideways ? &one->x : &one->y) -= push;
    *(sideways ? &other->x : &other->y) += push;
    return true;
}

/* Targets are in pitches. They first make room for each other, which keeps the board's shape. */
static void place_all(struct layout *layout, const struct setup *setup, GArray *targets)
{
    bool crowded = true;
    for (int32_t round = 0; round < ROUNDS_MAX && crowded; round++) {
        crowded = false;
        for (guint i = 0; i < targets->len; i++) {
            for (guint j = i + 1; j < targets->len; j++)
                crowded |= push_apart(TARGET_AT(targets, i), TARGET_AT(targets, j));
        }
    }
    for (guint i = 0; i < targets->len; i++) {
        const struct target *target = TARGET_AT(targets, i);
        settle(layout, setup, target->territory, point_of(target->x, target->y));
    }
}

/* Where only some have an `at:`, the scale that leaves room for the land between them. */
static double roomy_scale(const struct setup *setup, const GArray *targets)
{
    const struct target *first = TARGET_AT(targets, 0);
    int32_t steps[TERRITORIES_MAX] = {0};
    int32_t queue[TERRITORIES_MAX] = {first->territory};
    bool partly = false;
    for (int32_t next = 0, count = 1; next < count; next++) {
        const struct territory *territory = &setup->territories[queue[next]];
        partly |= !territory->placed;
        for (int32_t i = 0; i < territory->border_count; i++) {
            const int32_t neighbour = territory->borders[i];
            if (steps[neighbour] == 0 && neighbour != first->territory) {
                steps[neighbour] = steps[queue[next]] + 1;
                queue[count++] = neighbour;
            }
        }
    }
    double pitches = 0;
    double units = 0;
    for (guint i = 1; i < targets->len; i++) {
        pitches += BORDER_PITCHES * steps[TARGET_AT(targets, i)->territory];
        units += hypot(TARGET_AT(targets, i)->x - first->x, TARGET_AT(targets, i)->y - first->y);
    }
    return partly && units > 0 ? pitches / units : 0;
}

static void pin(struct layout *layout, const struct setup *setup)
{
    g_autoptr(GArray) targets = g_array_new(FALSE, FALSE, sizeof(struct target));
    for (int32_t i = 0; i < setup->territory_count; i++) {
        const struct target target = {i, setup->territories[i].x, setup->territories[i].y};
        if (setup->territories[i].placed && !layout->known[i])
            g_array_append_val(targets, target);
    }
    if (targets->len > 0 && layout->scale == 0) {
        layout->scale = fmax(fitting_scale(targets), roomy_scale(setup, targets));
        layout->origin_x = TARGET_AT(targets, 0)->x;
        layout->origin_y = TARGET_AT(targets, 0)->y;
    }
    for (guint i = 0; i < targets->len; i++) {
        struct target *target = TARGET_AT(targets, i);
        target->x = (target->x - layout->origin_x) * layout->scale;
        target->y = (target->y - layout->origin_y) * layout->scale;
    }
    place_all(layout, setup, targets);
}

static void put_number(GString *out, double number)
{
    char digits[G_ASCII_DTOSTR_BUF_SIZE];
    g_string_append(out, g_ascii_dtostr(digits, sizeof digits, number));
    g_string_append_c(out, '\t');
}

/* The memo is one run of cells: the scale and the origin, then these for each territory. */
enum cell {
    CELL_ID,
    CELL_AT_X,
    CELL_AT_Y,
    CELL_X,
    CELL_Y,
    CELLS
};
enum {
    HEAD_CELLS = 3
};

char *layout_memo(const struct layout *layout, const struct setup *setup)
{
    GString *memo = g_string_new(NULL);
    put_number(memo, layout->scale);
    put_number(memo, layout->origin_x);
    put_number(memo, layout->origin_y);
    for (int32_t i = 0; i < setup->territory_count; i++) {
        const struct territory *territory = &setup->territories[i];
        g_string_append_printf(memo, territory->placed ? "%s\t" : "%s\t\t\t", territory->id);
        if (territory->placed) {
            put_number(memo, territory->x);
            put_number(memo, territory->y);
        }
        g_string_append_printf(memo, "%d\t%d\t", layout->centres[i].x, layout->centres[i].y);
    }
    return g_string_free(memo, FALSE);
}

static bool has_same_at(const struct territory *territory, char *const *cells)
{
    if (!territory->placed)
        return cells[CELL_AT_X][0] == '\0';
    return cells[CELL_AT_X][0] != '\0' && g_ascii_strtod(cells[CELL_AT_X], NULL) == territory->x &&
           g_ascii_strtod(cells[CELL_AT_Y], NULL) == territory->y;
}

static bool read_memo(struct layout *layout, const struct setup *setup, const char *memo)
{
    g_auto(GStrv) all = g_strsplit_set(memo, "\t", -1);
    const int32_t count = (int32_t)g_strv_length(all);
    if (count < HEAD_CELLS)
        return false;
    layout->scale = g_ascii_strtod(all[0], NULL);
    layout->origin_x = g_ascii_strtod(all[1], NULL);
    layout->origin_y = g_ascii_strtod(all[2], NULL);
    char *const *cells = all + HEAD_CELLS;
    for (int32_t i = 0; i < setup->territory_count; i++) {
        const struct territory *territory = &setup->territories[i];
        if (cells + CELLS > all + count || strcmp(cells[CELL_ID], territory->id) != 0) {
            /* A newcomer's `at:` means nothing among places that had no scale. */
            if (territory->placed && layout->scale == 0)
                return false;
            continue;
        }
        if (!territory->retired && !has_same_at(territory, cells))
            return false;
        layout->centres[i] = (struct point){(int32_t)g_ascii_strtoll(cells[CELL_X], NULL, 10),
                                            (int32_t)g_ascii_strtoll(cells[CELL_Y], NULL, 10)};
        layout->known[i] = true;
        cells += CELLS;
    }
    return true;
}

struct layout *layout_recall(const struct setup *setup, const char *memo)
{
    struct layout *layout = g_new0(struct layout, 1);
    if (!read_memo(layout, setup, memo))
        memset(layout, 0, sizeof *layout);
    pin(layout, setup);
    return layout;
}

static bool is_anchored(const struct layout *layout)
{
    return memchr(layout->known, true, sizeof layout->known) != NULL;
}

char *layout_graph(const struct layout *layout, const struct setup *setup)
{
    bool wanted = false;
    for (int32_t i = 0; i < setup->territory_count; i++)
        wanted |= !layout->known[i] && !setup->territories[i].retired;
    if (!wanted)
        return NULL;
    /* Nodes are numbers, so that nothing of the GM's reaches Graphviz. An inch is a pitch, and
     * positions are given in hundredths of one. */
    GString *graph =
        g_string_new("graph {\nnotranslate=true; inputscale=100\n"
                     "node [shape=point]; edge [len=" G_STRINGIFY(BORDER_PITCHES) "]\n");
    /* The default mode lets pins drift. Without pins, this start folds a board least often. */
    g_string_append(graph, is_anchored(layout) ? "mode=KK\n" : "start=self\n");
    for (int32_t i = 0; i < setup->territory_count; i++) {
        const struct territory *territory = &setup->territories[i];
        if (layout->known[i] && !territory->retired)
            g_string_append_printf(graph, "%d [pos=\"%d,%d!\"]\n", i,
                                   100 * layout->centres[i].x / PITCH_X,
                                   100 * layout->centres[i].y / PITCH_Y);
        for (int32_t j = 0; j < territory->border_count; j++) {
            if (territory->borders[j] > i)
                g_string_append_printf(graph, "%d -- %d\n", i, territory->borders[j]);
        }
    }
    return g_string_free(g_string_append(graph, "}\n"), FALSE);
}

static GArray *read_plain(const struct layout *layout, const struct setup *setup, const char *plain)
{
    GArray *targets = g_array_new(FALSE, FALSE, sizeof(struct target));
    for (const char *at = plain; (at = strstr(at, "\nnode ")) != NULL;) {
        char *end = NULL;
        struct target target = {.territory =
                                    (int32_t)g_ascii_strtoll(at + strlen("\nnode "), &end, 10)};
        target.x = g_ascii_strtod(end, &end);
        target.y = g_ascii_strtod(end, &end);
        if (target.territory >= 0 && target.territory < setup->territory_count &&
            !layout->known[target.territory])
            g_array_append_val(targets, target);
        at = end;
    }
    return targets;
}

/* Returns false if none of its neighbours has a place. */
static bool settle_among_neighbours(struct layout *layout, const struct setup *setup, int32_t index)
{
    const struct territory *territory = &setup->territories[index];
    struct point sum = {0, 0};
    int32_t count = 0;
    for (int32_t i = 0; i < territory->border_count; i++) {
        if (layout->known[territory->borders[i]]) {
            sum.x += layout->centres[territory->borders[i]].x;
            sum.y += layout->centres[territory->borders[i]].y;
            count++;
        }
    }
    if (count > 0)
        settle(layout, setup, index, (struct point){sum.x / count, sum.y / count});
    return count > 0;
}

void layout_finish(struct layout *layout, const struct setup *setup, const char *plain)
{
    g_autoptr(GArray) targets = read_plain(layout, setup, plain);

    const double scale = is_anchored(layout) ? 1 : fitting_scale(targets);
    for (guint i = 0; i < targets->len; i++) {
        TARGET_AT(targets, i)->x *= scale;
        TARGET_AT(targets, i)->y *= scale;
    }
    place_all(layout, setup, targets);
    for (int32_t first = 0; first < setup->territory_count; first++) {
        if (layout->known[first])
            continue;
        if (!settle_among_neighbours(layout, setup, first))
            settle(layout, setup, first, (struct point){0, 0});
        for (bool spreading = true; spreading;) {
            spreading = false;
            for (int32_t i = first; i < setup->territory_count; i++)
                spreading |= !layout->known[i] && settle_among_neighbours(layout, setup, i);
        }
    }
}
