#include "map/glyphs.h"

#include "text/html.h"

static const char *const GLYPHS[] = {
    [GLYPH_CAPITAL] = "M-9-5l4.5 4L0-8l4.5 7L9-5 7 7H-7z",
    [GLYPH_BATTLE] = ("M-9-9h4L5 2l2-2 2 2-2 2 3 3-3 3-3-3-2 2-2-2 2-2L-9-5z"
                      "M9-9v4L-2 5l2 2-2 2-2-2-3 3-3-3 3-3-2-2 2-2 2 2L5-9z"),
    [GLYPH_SHIELD] = "M0-9l8 3v6Q8 6 0 10Q-8 6-8 0v-6zM0-6l-5 2v4q0 4 5 7z",
    [GLYPH_XELNAGA] = "M4-10L-7 2h6l-3 8L7-2H1z",
    [GLYPH_SPACEPORT] = "M0-10Q5-5 4 2l4 4v3L3 6H-3L-8 9V6l4-4Q-5-5 0-10zM-2 7h4L0 11z",
    [GLYPH_ARMY] = "M-11 0A11 11 0 0 1 11 0A11 11 0 0 1-11 0z",
    [GLYPH_GARRISON] = "M-10-12h4.5v4h3.2v-4h4.6v4h3.2v-4H10V10H-10z",
    [GLYPH_ARROW] = "M-10-2H1v-4l9 6-9 6V2H-10z",
    [GLYPH_JUMP] = "M-10-2h3v4h-3zM-5-2h3v4h-3zM1-6l9 6-9 6z",
    [GLYPH_START] = ("M10.8 2.1A11 11 0 0 1 7.2 8.3L5.6 6.4A8.5 8.5 0 0 0 8.3 1.6z"
                     "M3.6 10.4A11 11 0 0 1 -3.6 10.4L-2.8 8A8.5 8.5 0 0 0 2.8 8z"
                     "M-7.2 8.3A11 11 0 0 1 -10.8 2.1L-8.3 1.6A8.5 8.5 0 0 0 -5.6 6.4z"
                     "M-10.8 -2.1A11 11 0 0 1 -7.2 -8.3L-5.6 -6.4A8.5 8.5 0 0 0 -8.3 -1.6z"
                     "M-3.6 -10.4A11 11 0 0 1 3.6 -10.4L2.8 -8A8.5 8.5 0 0 0 -2.8 -8z"
                     "M7.2 -8.3A11 11 0 0 1 10.8 -2.1L8.3 -1.6A8.5 8.5 0 0 0 5.6 -6.4z"),
    [GLYPH_LEAVE] = "M-7-4l3-3 4 4 4-4 3 3-4 4 4 4-3 3-4-4-4 4-3-3 4-4z",
    [GLYPH_ALLIANCE] = "M-1-8H10L7-4l3 4H1v9h-2z",
};

static const char *const EMBLEMS[FACTIONS_MAX] = {
    "M-6-6H6V6H-6z",
    "M0-8L8 6H-8z",
    "M-6.5 0A6.5 6.5 0 0 1 6.5 0A6.5 6.5 0 0 1-6.5 0z",
    "M0-8L8 0 0 8-8 0z",
    "M-3-8h6v5h5v6H3v5h-6V3h-5v-6h5z",
    "M-7-7H7L2 0l5 7H-7l5-7z",
    "M0-9l2.5 6H9L4 2l2 6-6-4-6 4 2-6-5-5h6.5z",
    "M-8-7H8v5H-8zM-8 2H8v5H-8z",
};

static const char INLINE_SVG[] =
    "<svg class=\"icon\" viewBox=\"-12 -12 24 24\" aria-hidden=\"true\">";

void svg_glyph(GString *out, enum glyph glyph, struct point at)
{
    g_string_append_printf(out, "<path class=\"glyph\" transform=\"translate(%d %d)\" d=\"%s\"/>",
                           at.x, at.y, GLYPHS[glyph]);
}

void svg_emblem(GString *out, int32_t faction, struct point at)
{
    g_string_append_printf(out,
                           "<path class=\"emblem f%d\" transform=\"translate(%d %d)\" d=\"%s\"/>",
                           faction, at.x, at.y, EMBLEMS[faction]);
}

void svg_unit(GString *out, enum unit_kind kind, int32_t faction, struct point at)
{
    g_string_append_printf(out,
                           "<g class=\"unit %s f%d\" transform=\"translate(%d %d)\">"
                           "<path class=\"piece\" d=\"%s\"/>"
                           "<path class=\"stamp\" transform=\"scale(.66)\" d=\"%s\"/></g>",
                           kind == UNIT_ARMY ? "army" : "garrison", faction, at.x, at.y,
                           GLYPHS[kind == UNIT_ARMY ? GLYPH_ARMY : GLYPH_GARRISON],
                           EMBLEMS[faction]);
}

void html_glyph(GString *out, enum glyph glyph)
{
    g_string_append(out, INLINE_SVG);
    svg_glyph(out, glyph, (struct point){0, 0});
    g_string_append(out, "</svg>");
}

void html_emblem(GString *out, int32_t faction)
{
    g_string_append(out, INLINE_SVG);
    svg_emblem(out, faction, (struct point){0, 0});
    g_string_append(out, "</svg>");
}

void html_faction(GString *out, const struct setup *setup, int32_t faction)
{
    g_string_append(out, "<span class=\"faction\">");
    html_emblem(out, faction);
    html_put(out, "%s</span>", setup->factions[faction].name);
}
