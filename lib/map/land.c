#include "map/land.h"

#include "game/board.h"
#include "map/glyphs.h"
#include "map/label.h"
#include "text/html.h"
#include "text/paths.h"
#include "text/story.h"

enum {
    HALF_WIDTH = CARD_WIDTH / 2,
    HALF_HEIGHT = CARD_HEIGHT / 2,
    BADGES_Y = -HALF_HEIGHT + 14,
    BADGE_PITCH = 21,
    PIECE_PITCH = 25,
};

/* What stands on each territory, gathered in one pass over the state. */
struct contents {
    uint8_t units[FACTIONS_MAX][2]; /* by kind */
    int32_t unit_count;
    const char *battle; /* open, or else settled this turn */
    bool contested;
};

static struct contents *gather(const struct state *state)
{
    struct contents *all = g_new0(struct contents, (size_t)state->setup->territory_count);
    for (int32_t i = 0; i < state->unit_count; i++) {
        const struct unit *unit = &state->units[i];
        all[unit->territory].units[unit->faction][unit->kind]++;
        all[unit->territory].unit_count++;
    }
    for (int32_t i = 0; i < state->result_count; i++) {
        if (state->results[i].territory != NONE)
            all[state->results[i].territory].battle = state->results[i].id;
    }
    for (int32_t i = 0; i < state->battle_count; i++) {
        if (state->battles[i].territory != NONE) {
            all[state->battles[i].territory].battle = state->battles[i].id;
            all[state->battles[i].territory].contested = true;
        }
    }
    return all;
}

/* For the pointer, and for screen readers. */
static void put_description(GString *out, const struct state *state, int32_t index,
                            const struct contents *contents)
{
    const struct setup *setup = state->setup;
    const struct territory *territory = &setup->territories[index];
    const int32_t owner = state->lands[index].owner;
    g_autofree char *place = story_place(setup, index, territory->map.name);
    html_put(out, "<title>%s\n", place);
    if (contents->contested || owner == NONE)
        html_put(out, "%s", contents->contested ? _("Contested") : _("Held by nobody"));
    else
        html_say(out, _("Held by %s"), setup->factions[owner].name);
    for (int32_t i = 0; i < setup->faction_count; i++) {
        const char *name = setup->factions[i].name;
        const int armies = contents->units[i][UNIT_ARMY];
        const int garrisons = contents->units[i][UNIT_GARRISON];
        if (armies > 0)
            html_say(g_string_append_c(out, '\n'), P_("%s: %d army", "%s: %d armies", armies), name,
                     armies);
        if (garrisons > 0)
            html_say(g_string_append_c(out, '\n'),
                     P_("%s: %d garrison", "%s: %d garrisons", garrisons), name, garrisons);
    }
    g_string_append(out, "</title>");
}

static void put_outline(GString *out, const char *class, int32_t margin)
{
    g_string_append_printf(
        out, "<rect class=\"%s\" x=\"%d\" y=\"%d\" width=\"%d\" height=\"%d\" rx=\"%d\"/>", class,
        -HALF_WIDTH - margin, -HALF_HEIGHT - margin, CARD_WIDTH + 2 * margin,
        CARD_HEIGHT + 2 * margin, 8 + margin);
}

static void put_card(GString *out, const struct state *state, int32_t index, bool contested)
{
    const int32_t owner = state->lands[index].owner;
    g_string_append_printf(out, owner == NONE ? "<g>" : "<g class=\"f%d\">", owner);
    if (board_capital_of(state, index) != NONE)
        put_outline(out, "rampart", 4);
    put_outline(out, "card", 0);
    put_outline(out, contested ? "tint contested" : owner == NONE ? "tint neutral" : "tint", 0);
    g_string_append(out, "</g>");
}

static void put_badges(GString *out, const struct state *state, int32_t index,
                       const struct contents *contents)
{
    static const enum glyph BONUSES[] = {[BONUS_SHIELD] = GLYPH_SHIELD,
                                         [BONUS_XELNAGA] = GLYPH_XELNAGA,
                                         [BONUS_SPACEPORT] = GLYPH_SPACEPORT};
    const struct territory *territory = &state->setup->territories[index];
    struct point at = {-HALF_WIDTH + 15, BADGES_Y};
    if (state->lands[index].owner != NONE) {
        svg_emblem(out, state->lands[index].owner, at);
        at.x += BADGE_PITCH;
    }
    if (board_capital_of(state, index) != NONE) {
        svg_glyph(out, GLYPH_CAPITAL, at);
        at.x += BADGE_PITCH;
    }
    if (territory->bonus != BONUS_NONE) {
        svg_glyph(out, BONUSES[territory->bonus], at);
        at.x += BADGE_PITCH;
    }
    if (contents->battle != NULL) {
        g_string_append(out, contents->contested ? "<g class=\"alarm\">" : "<g>");
        svg_glyph(out, GLYPH_BATTLE, at);
        g_string_append(out, "</g>");
    }
    g_string_append_printf(out, "<text class=\"income\" x=\"%d\" y=\"%d\">+%d</text>",
                           HALF_WIDTH - 6, BADGES_Y + 3, territory->map.slots);
}

static void put_pieces(GString *out, const struct contents *contents)
{
    const int32_t pitch = MIN(PIECE_PITCH, (CARD_WIDTH + 24) / MAX(contents->unit_count, 1));
    struct point at = {-(contents->unit_count - 1) * pitch / 2, HALF_HEIGHT + 4};
    for (int32_t faction = 0; faction < FACTIONS_MAX; faction++) {
        const uint8_t *units = contents->units[faction];
        for (int32_t i = 0; i < units[UNIT_ARMY] + units[UNIT_GARRISON]; i++, at.x += pitch)
            svg_unit(out, i < units[UNIT_ARMY] ? UNIT_ARMY : UNIT_GARRISON, faction, at);
    }
}

static void put_land(GString *out, const struct board_picture *picture, int32_t index,
                     const struct contents *contents, enum highlight highlight)
{
    static const char *const CLASSES[] = {"land", "land choice", "land chosen"};
    const struct territory *territory = &picture->state->setup->territories[index];
    const struct point centre = picture->layout->centres[index];
    html_put(out,
             "<g class=\"%s\" data-territory=\"%s\" id=\"land-%s\" transform=\"translate(%d %d)\">",
             CLASSES[highlight], territory->id, territory->id, centre.x, centre.y);
    put_description(out, picture->state, index, contents);
    if (highlight != HIGHLIGHT_NONE)
        put_outline(out, "halo", 10);
    put_card(out, picture->state, index, contents->contested);
    put_badges(out, picture->state, index, contents);
    svg_label(out, setup_territory_name(picture->state->setup, index), (struct point){0, 7},
              CARD_WIDTH - 8);
    put_pieces(out, contents);
    g_string_append(out, "</g>");
}

void svg_lands(GString *out, const char *root, const struct board_picture *picture)
{
    const struct setup *setup = picture->state->setup;
    g_autofree struct contents *all = gather(picture->state);
    for (int32_t i = 0; i < setup->territory_count; i++) {
        if (setup->territories[i].retired)
            continue;
        g_autofree char *battle = NULL;
        struct territory_mark mark = {NULL, HIGHLIGHT_NONE};
        if (root != NULL && picture->marks != NULL)
            mark = picture->marks[i];
        else if (root != NULL && all[i].battle != NULL)
            mark.href = battle = g_strdup_printf("%s" PAGE_BATTLE, root, all[i].battle);
        g_string_append_c(out, '\n');
        if (mark.href != NULL)
            html_put(out, "<a href=\"%s\">", mark.href);
        put_land(out, picture, i, &all[i], mark.highlight);
        if (mark.href != NULL)
            g_string_append(out, "</a>");
    }
}
