/* Small drawings, 20 units across and centred on their place. They are paths because no font can
 * be counted on. A faction has a shape as well as a colour, for those who cannot tell colours. */
#pragma once

#include "game/command.h"
#include "map/layout.h"

enum glyph {
    GLYPH_CAPITAL,
    GLYPH_BATTLE,
    GLYPH_SHIELD,
    GLYPH_XELNAGA,
    GLYPH_SPACEPORT,
    GLYPH_ARMY,
    GLYPH_GARRISON,
    GLYPH_ARROW,
    GLYPH_JUMP,
    GLYPH_START,
    GLYPH_LEAVE,
    GLYPH_ALLIANCE,
};

void svg_glyph(GString *out, enum glyph glyph, struct point at);
void svg_emblem(GString *out, int32_t faction, struct point at);
/* A playing piece that bears its faction's emblem. */
void svg_unit(GString *out, enum unit_kind kind, int32_t faction, struct point at);

/* The same, within a line of text. */
void html_glyph(GString *out, enum glyph glyph);
void html_emblem(GString *out, int32_t faction);
/* A faction's emblem and name. */
void html_faction(GString *out, const struct setup *setup, int32_t faction);
