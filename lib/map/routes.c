#include "map/routes.h"

#include <math.h>

#include "game/board.h"
#include "map/glyphs.h"
#include "text/html.h"

enum {
    CLEARANCE = 7,
    PIECES_OVERHANG = 8, /* below a card */
    SAMPLE_LENGTH = 24,
    LANE_WIDTH = 24,
    HEAD_LENGTH = 16,
    HEAD_HALF_WIDTH = 10,
    BENT_LENGTH_MAX = 8 * PITCH_X, /* no bend gets a longer line past everything */
    GRID_OFFSET = 1 << 20,         /* beyond any layout, to keep cells positive */
};

/* A quadratic Bézier curve. */
struct curve {
    struct point start, control, end;
};

struct router {
    const struct board_picture *picture;
    GHashTable *grid; /* cells of one pitch, so each holds one centre at most */
    struct box *bounds;
};

struct move {
    int32_t faction, from, to;
    bool jump;
    int32_t armies;
};

void box_take_in(struct box *box, struct point centre, int32_t half_width, int32_t half_height)
{
    box->left = MIN(box->left, centre.x - half_width);
    box->right = MAX(box->right, centre.x + half_width);
    box->top = MIN(box->top, centre.y - half_height);
    box->bottom = MAX(box->bottom, centre.y + half_height);
}

static double distance(struct point one, struct point other)
{
    return hypot(other.x - one.x, other.y - one.y);
}

/* From `at`, so far in the direction that leads from `one` to `other`, and so far to its side. */
static struct point shifted(struct point at, struct point one, struct point other, double ahead,
                            double aside)
{
    const double length = fmax(distance(one, other), 1);
    const double x = (other.x - one.x) / length;
    const double y = (other.y - one.y) / length;
    return (struct point){at.x + (int32_t)lround(ahead * x - aside * y),
                          at.y + (int32_t)lround(ahead * y + aside * x)};
}

/* The curve's point at `t` when `u` is the same; else the control point of the part between. */
static struct point blossom(const struct curve *curve, double t, double u)
{
    const double first = (1 - t) * (1 - u);
    const double last = t * u;
    const double middle = 1 - first - last;
    return (struct point){
        (int32_t)lround(first * curve->start.x + middle * curve->control.x + last * curve->end.x),
        (int32_t)lround(first * curve->start.y + middle * curve->control.y + last * curve->end.y)};
}

static bool is_on_card(struct point at, struct point centre)
{
    return ABS(at.x - centre.x) < CARD_WIDTH / 2 + CLEARANCE &&
           centre.y - at.y < CARD_HEIGHT / 2 + CLEARANCE &&
           at.y - centre.y < CARD_HEIGHT / 2 + CLEARANCE + PIECES_OVERHANG;
}

static struct point cell_of(int32_t x, int32_t y)
{
    return (struct point){(x + GRID_OFFSET) / PITCH_X, (y + GRID_OFFSET) / PITCH_Y};
}

static gpointer cell_key(int32_t column, int32_t row)
{
    return GINT_TO_POINTER(column * (2 * GRID_OFFSET / PITCH_Y) + row);
}

/* The centre of the card that covers `at`, or NULL. */
static const struct point *card_over(const struct router *router, struct point at)
{
    const struct point first = cell_of(at.x - PITCH_X / 2, at.y - PITCH_Y / 2);
    for (int32_t i = 0; i < 4; i++) {
        const struct point *centre =
            g_hash_table_lookup(router->grid, cell_key(first.x + i % 2, first.y + i / 2));
        if (centre != NULL && is_on_card(at, *centre))
            return centre;
    }
    return NULL;
}

/* How much of the curve lies under other cards than its own two. */
static int32_t hidden_length(const struct router *router, const struct curve *curve, int32_t from,
                             int32_t to)
{
    const struct point *centres = router->picture->layout->centres;
    const int32_t samples = (int32_t)distance(curve->start, curve->end) / SAMPLE_LENGTH;
    int32_t hidden = 0;
    for (int32_t i = 1; i < samples; i++) {
        const double t = (double)i / samples;
        const struct point *card = card_over(router, blossom(curve, t, t));
        hidden += card != NULL && card != &centres[from] && card != &centres[to];
    }
    return hidden;
}

/* The same line whichever way it is asked for. */
static struct curve route(const struct router *router, int32_t from, int32_t to)
{
    static const int32_t BENDS[] = {0, 50, -50, 100, -100, 160, -160, 240, -240, 340, -340};
    const struct point *centres = router->picture->layout->centres;
    const struct point middle = {(centres[from].x + centres[to].x) / 2,
                                 (centres[from].y + centres[to].y) / 2};
    struct curve best = {centres[from], middle, centres[to]};
    int32_t least = distance(best.start, best.end) > BENT_LENGTH_MAX ? 0 : INT32_MAX;
    for (size_t i = 0; i < G_N_ELEMENTS(BENDS) && least > 0; i++) {
        struct curve curve = best;
        curve.control =
            shifted(middle, centres[MIN(from, to)], centres[MAX(from, to)], 0, BENDS[i]);
        const int32_t hidden = hidden_length(router, &curve, from, to);
        if (hidden < least) {
            least = hidden;
            best = curve;
        }
    }
    return best;
}

static void put_curve(GString *out, const char *class, const struct curve *curve,
                      struct box *bounds)
{
    g_string_append_printf(out, "<path class=\"%s\" d=\"M%d %dQ%d %d %d %d\"/>", class,
                           curve->start.x, curve->start.y, curve->control.x, curve->control.y,
                           curve->end.x, curve->end.y);
    box_take_in(bounds, blossom(curve, 0.5, 0.5), LANE_WIDTH, LANE_WIDTH);
}

/* One wide, faint stroke through a faction's land and the short borders within it. */
static void put_realm(GString *out, const struct board_picture *picture, const int32_t *holders,
                      int32_t faction)
{
    const struct setup *setup = picture->state->setup;
    g_string_append_printf(out, "<path class=\"realm f%d\" d=\"", faction);
    for (int32_t i = 0; i < setup->territory_count; i++) {
        if (holders[i] != faction)
            continue;
        const struct point at = picture->layout->centres[i];
        g_string_append_printf(out, "M%d %dh%d", at.x - CARD_WIDTH / 6, at.y, CARD_WIDTH / 3);
        for (int32_t j = 0; j < setup->territories[i].border_count; j++) {
            const int32_t neighbour = setup->territories[i].borders[j];
            const struct point other = picture->layout->centres[neighbour];
            if (neighbour > i && holders[neighbour] == faction &&
                ABS(other.x - at.x) < 2 * PITCH_X && ABS(other.y - at.y) < 2 * PITCH_Y)
                g_string_append_printf(out, "M%d %dL%d %d", at.x, at.y, other.x, other.y);
        }
    }
    g_string_append(out, "\"/>\n");
}

static void put_realms(GString *out, const struct board_picture *picture)
{
    int32_t holders[TERRITORIES_MAX];
    for (int32_t i = 0; i < picture->state->setup->territory_count; i++)
        holders[i] = board_controller(picture->state, i);
    for (int32_t i = 0; i < picture->state->setup->faction_count; i++)
        put_realm(out, picture, holders, i);
}

static void put_borders(GString *out, const struct router *router)
{
    const struct setup *setup = router->picture->state->setup;
    for (int32_t i = 0; i < setup->territory_count; i++) {
        const struct territory *territory = &setup->territories[i];
        for (int32_t j = 0; j < territory->border_count && !territory->retired; j++) {
            if (territory->borders[j] < i)
                continue;
            const struct curve curve = route(router, i, territory->borders[j]);
            put_curve(out, "border", &curve, router->bounds);
        }
    }
}

/* How far along the curve, from `t` and by `step`, it comes out from under that card. */
static double leave_card(const struct curve *curve, struct point centre, double t, double step)
{
    while (t >= 0 && t <= 1 && is_on_card(blossom(curve, t, t), centre))
        t += step;
    return t;
}

static void put_move(GString *out, const struct router *router, const struct move *move,
                     int32_t lane)
{
    const struct setup *setup = router->picture->state->setup;
    const struct point *centres = router->picture->layout->centres;
    const struct point low = centres[MIN(move->from, move->to)];
    const struct point high = centres[MAX(move->from, move->to)];
    const struct curve line = route(router, move->from, move->to);
    const struct curve whole = {shifted(line.start, low, high, 0, lane),
                                shifted(line.control, low, high, 0, lane),
                                shifted(line.end, low, high, 0, lane)};
    const double unit = 1 / fmax(distance(low, high), 1);
    const double tail = leave_card(&whole, line.start, 0, 2 * unit) + 6 * unit;
    const double tip = leave_card(&whole, line.end, 1, -2 * unit) + 3 * unit;
    const double neck = tip - HEAD_LENGTH * unit;
    const struct curve shaft = {blossom(&whole, tail, tail), blossom(&whole, tail, neck),
                                blossom(&whole, neck, neck)};
    const struct point point = blossom(&whole, tip, tip);
    const struct point left = shifted(shaft.end, shaft.end, point, -1, HEAD_HALF_WIDTH);
    const struct point right = shifted(shaft.end, shaft.end, point, -1, -HEAD_HALF_WIDTH);

    g_autofree char *route = g_strjoin(" → ", setup_territory_name(setup, move->from),
                                       setup_territory_name(setup, move->to), NULL);
    html_put(out, "\n<g class=\"move%s f%d\"><title>", move->jump ? " jump" : "", move->faction);
    html_say(out, _("%s: %s"), setup->factions[move->faction].name, route);
    g_string_append(out, "</title>");
    put_curve(out, "shaft", &shaft, router->bounds);
    g_string_append_printf(out, "<path class=\"head\" d=\"M%d %dL%d %d %d %dz\"/>", point.x,
                           point.y, left.x, left.y, right.x, right.y);
    svg_unit(out, UNIT_ARMY, move->faction, shaft.start);
    g_string_append(out, "</g>");
}

static bool share_a_line(const struct move *one, const struct move *other)
{
    return MIN(one->from, one->to) == MIN(other->from, other->to) &&
           MAX(one->from, one->to) == MAX(other->from, other->to);
}

/* Armies that travel together get one arrow, and a move that was taken back none. */
static void add_move(GArray *moves, const struct event *event)
{
    const bool back = event->cause == CAUSE_CANCELLED;
    const struct move move = {event->faction, back ? event->territory : event->from,
                              back ? event->from : event->territory, event->cause != CAUSE_MARCH,
                              1};
    for (guint i = 0; i < moves->len; i++) {
        struct move *other = &g_array_index(moves, struct move, i);
        if (other->faction != move.faction || other->from != move.from || other->to != move.to)
            continue;
        other->armies += back ? -1 : 1;
        if (other->armies == 0)
            g_array_remove_index(moves, i);
        return;
    }
    g_array_append_val(moves, move);
}

static void put_moves(GString *out, const struct router *router)
{
    const struct board_picture *picture = router->picture;
    const struct territory *territories = picture->state->setup->territories;
    g_autoptr(GArray) moves = g_array_new(FALSE, FALSE, sizeof(struct move));
    for (guint i = 0; picture->entries != NULL && i < picture->entries->len; i++) {
        const struct entry *entry = picture->entries->pdata[i];
        for (guint j = 0; j < entry->events->len; j++) {
            const struct event *event = EVENT_AT(entry->events, j);
            if (event->kind == EVENT_UNIT_MOVED && !territories[event->from].retired &&
                !territories[event->territory].retired)
                add_move(moves, event);
        }
    }
    for (guint i = 0; i < moves->len; i++) {
        const struct move *move = &g_array_index(moves, struct move, i);
        int32_t lane = 0;
        for (guint j = 0; j < moves->len; j++) {
            if (j != i && share_a_line(move, &g_array_index(moves, struct move, j)))
                lane += j < i ? LANE_WIDTH / 2 : -LANE_WIDTH / 2;
        }
        put_move(out, router, move, lane);
    }
}

void svg_routes(GString *out, const struct board_picture *picture, struct box *bounds)
{
    const struct setup *setup = picture->state->setup;
    g_autoptr(GHashTable) grid = g_hash_table_new(NULL, NULL);
    for (int32_t i = 0; i < setup->territory_count; i++) {
        const struct point *centre = &picture->layout->centres[i];
        const struct point cell = cell_of(centre->x, centre->y);
        if (!setup->territories[i].retired)
            g_hash_table_insert(grid, cell_key(cell.x, cell.y), (gpointer)centre);
    }
    const struct router router = {picture, grid, bounds};
    put_realms(out, picture);
    put_borders(out, &router);
    put_moves(out, &router);
}
