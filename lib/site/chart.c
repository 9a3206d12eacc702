#include "site/chart.h"

#include "map/glyphs.h"
#include "site/page.h"

enum {
    WIDTH = 440,
    HEIGHT = 230,
    LEFT = 46,
    RIGHT = WIDTH - 16,
    TOP = 12,
    BOTTOM = HEIGHT - 28,
    STEPS_MAX = 5,
    TICKS_MAX = 10,
    SPREAD = 10,
};

struct chart {
    const GArray *standings;
    bool of_income;
    int32_t first_turn, last_turn;
    int64_t ceiling;
    int32_t faction_count;
};

static int64_t value_of(const struct chart *chart, const struct standing *standing)
{
    return chart->of_income ? standing->income : standing->credits;
}

static struct point place(const struct chart *chart, int32_t turn, int64_t value)
{
    const int32_t turns = chart->last_turn - chart->first_turn + 1;
    return (struct point){LEFT +
                              (2 * (turn - chart->first_turn) + 1) * (RIGHT - LEFT) / (2 * turns),
                          BOTTOM - (int32_t)(value * (BOTTOM - TOP) / chart->ceiling)};
}

/* 1, 2, 5, 10, 20, 50... */
static int64_t round_step(int64_t span, int32_t steps_max)
{
    int64_t step = 1;
    for (int32_t i = 0; step * steps_max < span; i++)
        step = i % 3 == 1 ? step * 5 / 2 : step * 2;
    return step;
}

static void put_axes(GString *out, const struct chart *chart, int64_t step, int32_t turn_step)
{
    for (int64_t value = 0; value <= chart->ceiling; value += step) {
        const int32_t y = place(chart, chart->first_turn, value).y;
        g_string_append_printf(out,
                               "<path class=\"rule\" d=\"M%d %dH%d\"/><text class=\"end\" x=\"%d\" "
                               "y=\"%d\">%" G_GINT64_FORMAT "</text>",
                               LEFT, y, RIGHT, LEFT - 6, y + 4, value);
    }
    for (int32_t turn = chart->last_turn; turn >= chart->first_turn; turn -= turn_step)
        g_string_append_printf(out, "<text x=\"%d\" y=\"%d\">%d</text>", place(chart, turn, 0).x,
                               HEIGHT - 6, turn);
}

static void put_series(GString *out, const struct chart *chart, int32_t faction, int32_t turn_step)
{
    g_autoptr(GString) marks = g_string_new(NULL);
    g_string_append_printf(out, "\n<polyline class=\"f%d\" points=\"", faction);
    for (guint i = 0; i < chart->standings->len; i++) {
        const struct standing *standing = &g_array_index(chart->standings, struct standing, i);
        if (standing->faction != faction)
            continue;
        struct point at = place(chart, standing->turn, value_of(chart, standing));
        /* A little to one side, so that a tie hides nobody. */
        at.x += (2 * faction + 1 - chart->faction_count) * SPREAD / chart->faction_count;
        g_string_append_printf(out, "%d,%d ", at.x, at.y);
        if ((chart->last_turn - standing->turn) % turn_step != 0)
            continue;
        g_string_append_printf(marks, "<g><title>%" G_GINT64_FORMAT "</title>",
                               value_of(chart, standing));
        svg_emblem(marks, faction, at);
        g_string_append(marks, "</g>");
    }
    g_string_append(g_string_append(out, "\"/>"), marks->str);
}

static void put_chart(GString *out, const struct setup *setup, const GArray *standings,
                      bool of_income)
{
    struct chart chart = {standings, of_income, g_array_index(standings, struct standing, 0).turn,
                          0,         1,         setup->faction_count};
    for (guint i = 0; i < standings->len; i++) {
        const struct standing *standing = &g_array_index(standings, struct standing, i);
        chart.ceiling = MAX(chart.ceiling, value_of(&chart, standing));
        chart.last_turn = standing->turn;
    }
    const int64_t step = round_step(chart.ceiling, STEPS_MAX);
    const int32_t turn_step = (int32_t)round_step(chart.last_turn - chart.first_turn, TICKS_MAX);
    chart.ceiling = (chart.ceiling + step - 1) / step * step;

    const char *heading = of_income ? _("Income, turn by turn") : _("Credits, turn by turn");
    html_panel_begin(out, of_income ? "income" : "credits", heading);
    html_put(out,
             "<figure><svg class=\"chart\" viewBox=\"0 0 %d %d\" role=\"img\" aria-label=\"%s\">",
             WIDTH, HEIGHT, heading);
    put_axes(out, &chart, step, turn_step);
    for (int32_t i = 0; i < setup->faction_count; i++)
        put_series(out, &chart, i, turn_step);
    g_string_append(out, "</svg>\n<figcaption>");
    for (int32_t i = 0; i < setup->faction_count; i++)
        html_faction(out, setup, i);
    g_string_append(out, "</figcaption></figure>");
    html_panel_end(out);
}

void html_charts(GString *out, const struct setup *setup, const GArray *standings)
{
    if (standings->len == 0)
        return;
    g_string_append(out, "<div class=\"columns\">");
    put_chart(out, setup, standings, false);
    put_chart(out, setup, standings, true);
    g_string_append(out, "</div>\n");
}
