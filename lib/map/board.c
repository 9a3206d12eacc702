#include "map/board.h"

#include "base/text.h"
#include "game/board.h"
#include "map/glyphs.h"
#include "map/label.h"
#include "map/land.h"
#include "map/routes.h"
#include "text/html.h"

extern const char board_css[];

enum {
    MARGIN = 26,
    /* A narrower screen scrolls sideways, so that names can still be read. */
    SCALE_MIN_PERCENT = 70,
    WIDE = 1300, /* may not fit on a desktop either */
    FILE_WIDTH_MIN = 560,
    HEADING_HEIGHT = 44,
    HEADING_SIZE = 24,
    KEY_LINE_HEIGHT = 26,
    KEY_SIZE = 13,
};

static const struct {
    enum glyph glyph;
    const char *meaning;
} KEY[] = {
    {GLYPH_ARMY, N_("Army")},           {GLYPH_GARRISON, N_("Garrison")},
    {GLYPH_CAPITAL, N_("Capital")},     {GLYPH_BATTLE, N_("Battle")},
    {GLYPH_SHIELD, N_("Shield")},       {GLYPH_XELNAGA, N_("Xel'Naga")},
    {GLYPH_SPACEPORT, N_("Spaceport")}, {GLYPH_ARROW, N_("Move")},
    {GLYPH_JUMP, N_("Bonus move")},     {GLYPH_START, N_("Where an army set out")},
};

struct board_picture board_of_turn(const struct turn_view *view, const struct layout *layout)
{
    const bool past = view->closing->turn > view->turn;
    return (struct board_picture){past ? view->before_closing : view->closing, layout,
                                  view->entries, NULL};
}

/* Returns the room that it takes. */
static struct box draw(GString *out, const char *root, const struct board_picture *picture)
{
    const struct setup *setup = picture->state->setup;
    struct box bounds = {INT32_MAX, INT32_MAX, INT32_MIN, INT32_MIN};
    for (int32_t i = 0; i < setup->territory_count; i++) {
        if (!setup->territories[i].retired)
            box_take_in(&bounds, picture->layout->centres[i], CARD_WIDTH / 2 + MARGIN,
                        CARD_HEIGHT / 2 + MARGIN);
    }
    svg_routes(out, picture, &bounds);
    svg_lands(out, root, picture);
    return bounds;
}

static void open_svg(GString *out, struct box box, int32_t percent)
{
    const int32_t width = box.right - box.left;
    const int32_t height = box.bottom - box.top;
    g_string_append_printf(out,
                           "<svg xmlns=\"http://www.w3.org/2000/svg\" class=\"board\" "
                           "viewBox=\"%d %d %d %d\" width=\"%d\" height=\"%d\">\n",
                           box.left, box.top, width, height, width * percent / 100,
                           height * percent / 100);
    g_string_append(out, "<pattern id=\"hatch\" width=\"12\" height=\"12\" "
                         "patternUnits=\"userSpaceOnUse\" patternTransform=\"rotate(45)\">"
                         "<path class=\"hatch\" d=\"M6 0v12\"/></pattern>\n");
}

/* How much a reader wants to see a territory first. */
static int32_t interest(const struct board_picture *picture, int32_t territory)
{
    const struct state *state = picture->state;
    const int32_t highlight =
        picture->marks != NULL ? (int32_t)picture->marks[territory].highlight : 0;
    int32_t seats[FACTIONS_MAX];
    const int32_t sides = board_seats(state, territory, seats);
    return highlight * 100 + MIN(sides, 2) * 10 + (state->lands[territory].battles_won > 0) * 15 +
           (board_capital_of(state, territory) == NONE);
}

/* A box that ends on the territory where a map that scrolls should open. Pages allow no inline
 * style, so an empty picture gives it its size. */
static void put_focus(GString *out, const struct board_picture *picture, struct box bounds)
{
    struct point focus = {bounds.left, bounds.top};
    int32_t best = -1;
    for (int32_t i = 0; i < picture->state->setup->territory_count; i++) {
        const int32_t score =
            picture->state->setup->territories[i].retired ? -1 : interest(picture, i);
        if (score > best) {
            best = score;
            focus = picture->layout->centres[i];
        }
    }
    g_string_append_printf(
        out,
        "<div class=\"focus\"><svg width=\"%d\" height=\"%d\" aria-hidden=\"true\"></svg></div>",
        (focus.x - bounds.left) * SCALE_MIN_PERCENT / 100,
        (focus.y - bounds.top) * SCALE_MIN_PERCENT / 100);
}

void html_board(GString *out, const char *root, const struct board_picture *picture)
{
    g_autoptr(GString) drawing = g_string_new(NULL);
    const struct box bounds = draw(drawing, root, picture);
    html_put(out,
             "<figure class=\"%s\" id=\"" WHOLE_MAP "\"><p class=\"zoom\">"
             "<a class=\"if-close\" href=\"#" WHOLE_MAP "\">%s</a>"
             "<a class=\"if-whole\" href=\"#close-up\">%s</a></p>"
             "<div class=\"scroll\" tabindex=\"0\" role=\"group\" aria-label=\"%s\">",
             bounds.right - bounds.left > WIDE ? "map wide" : "map",
             _("Fit the whole map on the screen"), _("Enlarge the map"), _("Map of the war"));
    put_focus(out, picture, bounds);
    open_svg(out, bounds, SCALE_MIN_PERCENT);
    g_string_append(out, drawing->str);
    g_string_append(out, "</svg></div>\n<figcaption>");
    const struct setup *setup = picture->state->setup;
    for (int32_t i = 0; i < setup->faction_count; i++)
        html_faction(out, setup, i);
    for (size_t i = 0; i < G_N_ELEMENTS(KEY); i++) {
        html_glyph(g_string_append(out, "<span>"), KEY[i].glyph);
        html_put(out, "%s</span>", _(KEY[i].meaning));
    }
    html_put(out, "<span>%s</span></figcaption></figure>\n", _("+5: credits each turn"));
}

/* Writes the words of one item of the key at `pen`, and returns the place for its symbol. */
static struct point put_caption(GString *out, const char *words, struct box room, struct point *pen)
{
    g_autofree char *clean = text_line(words);
    const int32_t width = 2 * KEY_SIZE + 8 + label_width(clean, KEY_SIZE);
    if (pen->x > room.left + MARGIN && pen->x + width > room.right)
        *pen = (struct point){room.left + MARGIN, pen->y + KEY_LINE_HEIGHT};
    const struct point symbol = {pen->x + 8, pen->y};
    html_put(out, "\n<text x=\"%d\" y=\"%d\" font-size=\"%d\">%s</text>", pen->x + 22, pen->y + 5,
             KEY_SIZE, clean);
    pen->x += width;
    return symbol;
}

static void put_key(GString *out, const struct setup *setup, struct box *bounds)
{
    struct point pen = {bounds->left + MARGIN, bounds->bottom + KEY_LINE_HEIGHT / 2};
    for (int32_t i = 0; i < setup->faction_count; i++)
        svg_emblem(out, i, put_caption(out, setup->factions[i].name, *bounds, &pen));
    pen = (struct point){bounds->left + MARGIN, pen.y + KEY_LINE_HEIGHT};
    for (size_t i = 0; i < G_N_ELEMENTS(KEY); i++)
        svg_glyph(out, KEY[i].glyph, put_caption(out, _(KEY[i].meaning), *bounds, &pen));
    bounds->bottom = pen.y + MARGIN;
}

static void put_heading(GString *out, const struct state *state, struct box *bounds)
{
    g_autofree char *name = text_line(state->setup->name);
    g_autofree char *heading = g_strdup_printf(_("%s, turn %d"), name, state->turn);
    const int32_t room = bounds->right - bounds->left - 2 * MARGIN;
    html_put(out, "\n<text class=\"heading\" x=\"%d\" y=\"%d\" font-size=\"%d\">%s</text>",
             bounds->left + MARGIN, bounds->top - 4,
             MIN(HEADING_SIZE, HEADING_SIZE * room / label_width(heading, HEADING_SIZE)), heading);
    bounds->top -= HEADING_HEIGHT;
}

char *svg_board(const struct board_picture *picture)
{
    g_autoptr(GString) drawing = g_string_new(NULL);
    struct box bounds = draw(drawing, NULL, picture);
    const struct point middle = {(bounds.left + bounds.right) / 2, bounds.bottom};
    box_take_in(&bounds, middle, FILE_WIDTH_MIN / 2, 0);
    put_heading(drawing, picture->state, &bounds);
    put_key(drawing, picture->state->setup, &bounds);

    GString *out = g_string_new("<?xml version=\"1.0\" encoding=\"UTF-8\"?>\n");
    open_svg(out, bounds, 100);
    g_string_append_printf(
        out,
        "<style>\n%s</style>\n"
        "<rect class=\"ground\" x=\"%d\" y=\"%d\" width=\"%d\" height=\"%d\"/>\n",
        board_css, bounds.left, bounds.top, bounds.right - bounds.left, bounds.bottom - bounds.top);
    g_string_append(out, drawing->str);
    return g_string_free(g_string_append(out, "\n</svg>\n"), FALSE);
}
