#include "text/sheet.h"

#include "base/text.h"
#include "base/when.h"
#include "game/board.h"
#include "game/calendar.h"
#include "game/official_maps.h"
#include "game/roster.h"
#include "text/story.h"
#include "text/writer.h"

#define SAY(lines, ...) g_ptr_array_add(lines, g_strdup_printf(__VA_ARGS__))

static void tell_deadline(GPtrArray *lines, const struct state *state, const struct battle *battle)
{
    /* S30: the arena runs beside the moves. */
    const enum phase phase = battle->territory == NONE ? PHASE_MOVES : PHASE_BATTLES;
    const int64_t deadline = calendar_deadline(state, phase);
    if (!battle->ready)
        SAY(lines, "%s", _("Wait for the battles to open: until then the sides may change."));
    if (state->paused) {
        SAY(lines, "%s", _("The campaign is paused: no deadline is running."));
    } else if (deadline != 0) {
        g_autofree char *when = when_in_full(deadline, state->setup->timezone);
        SAY(lines, _("Deadline: %s."), when);
    } else {
        SAY(lines, "%s",
            phase == PHASE_MOVES ? _("Deadline: before the GM closes the moves.")
                                 : _("Deadline: before the GM ends the turn."));
    }
}

static void tell_map(GPtrArray *lines, const struct map *map)
{
    const struct official_map *official = official_map_find(map);
    if (official == NULL) {
        SAY(lines, _("Map: %s. It does not come with the game: ask the GM for the file."),
            map->name);
        return;
    }
    const bool at_top = g_str_equal(official->folder, "Maps");
    g_autofree char *folder = g_strconcat(at_top ? "" : "Maps/", official->folder, NULL);
    SAY(lines, _("Map: %s, in the game's folder %s."), official->file,
        g_strdelimit(folder, "/", '\\'));
}

/* Teams set in the lobby leave the referee no doubt about the sides. */
static void tell_game_type(GPtrArray *lines, const struct lineup *lineup)
{
    int32_t sides = 0;
    int32_t players = 0;
    for (int32_t i = 0; i < FACTIONS_MAX; i++) {
        sides += lineup->seats[i] > 0;
        players += lineup->seats[i];
    }
    if (players <= 2)
        SAY(lines, "%s", _("Game type: Melee, one against one."));
    else if (sides == 2)
        SAY(lines, "%s", _("Game type: Top vs Bottom, with one faction in each team."));
    else if (sides == players)
        SAY(lines, "%s", _("Game type: Free For All."));
    else
        SAY(lines, "%s",
            _("Game type: Melee. Ally with your own side as soon as the game starts."));
    SAY(lines,
        P_("%d player takes a seat, and no computer.", "%d players take a seat, and no computer.",
           players),
        players);
}

static char *list_names(const char names[][NAME_BYTES], int32_t count, bool alternatives)
{
    g_autoptr(GPtrArray) items = g_ptr_array_new();
    for (int32_t i = 0; i < count; i++)
        g_ptr_array_add(items, (char *)names[i]);
    return alternatives ? text_list_or(items) : text_list_and(items);
}

static void tell_side(GPtrArray *lines, const struct state *state, const struct battle *battle,
                      int32_t index, int32_t seats)
{
    const struct faction *faction = &state->setup->factions[index];
    const struct faction_state *faction_state = &state->factions[index];
    g_autoptr(GPtrArray) sentences = g_ptr_array_new_with_free_func(g_free);
    SAY(sentences, P_("%s: %d seat. %s plays %s.", "%s: %d seats. %s plays %s.", seats),
        faction->name, seats, state_commander(state, index), story_race(faction->race));
    if (faction->deputy_count > 0) {
        g_autofree char *deputies = list_names(faction->deputies, faction->deputy_count, true);
        SAY(sentences, _("%s may command instead."), deputies);
    }
    if (seats > 1)
        SAY(sentences,
            P_("%d guest of any race completes the side.",
               "%d guests of any race complete the side.", seats - 1),
            seats - 1);
    if (seats > 1 && faction_state->ally_count > 0) {
        g_autofree char *allies =
            list_names(faction_state->allies, faction_state->ally_count, false);
        SAY(sentences, P_("Named ally: %s.", "Named allies: %s.", faction_state->ally_count),
            allies);
    }
    if (battle->territory != NONE && board_capital_of(state, battle->territory) == index)
        SAY(sentences, "%s", _("The capital's free garrison is one of these seats."));
    if (battle->conceded_at[index] != 0)
        SAY(sentences, _("%s has conceded."), faction->name);
    g_ptr_array_add(sentences, NULL);
    g_ptr_array_add(lines, g_strjoinv(" ", (char **)sentences->pdata));
}

const char *sheet_heading(enum sheet_part part)
{
    static const char *const HEADINGS[] = {N_("The game to host"), N_("Sides"),
                                           N_("After the game")};
    return _(HEADINGS[part]);
}

GPtrArray *sheet_lines(const struct state *state, const struct battle *battle, enum sheet_part part)
{
    GPtrArray *lines = g_ptr_array_new_with_free_func(g_free);
    const struct lineup lineup = battle_lineup(state, battle);
    if (part == SHEET_HOSTING) {
        tell_deadline(lines, state, battle);
        tell_map(lines, battle_map(state, battle));
        tell_game_type(lines, &lineup);
    } else if (part == SHEET_SIDES) {
        for (int32_t i = 0; i < state->setup->faction_count; i++) {
            if (lineup.seats[i] > 0)
                tell_side(lines, state, battle, i, lineup.seats[i]);
        }
    } else {
        SAY(lines, "%s", _("The losers type gg and leave first."));
        SAY(lines, "%s", _("Everyone copies their replay into the folder called drop."));
        if (state->setup->replays.confirm == CONFIRM_BOTH_SIDES)
            SAY(lines, _("The losers confirm the result with this order: !concede %s"), battle->id);
    }
    return lines;
}

char *sheet_text(const struct state *state, const struct battle *battle)
{
    struct document *document = document_new();
    document_title(document, _("Battle %s, on %s"), battle->id, battle_map(state, battle)->name);
    for (enum sheet_part part = 0; part < SHEET_PARTS; part++) {
        g_autoptr(GPtrArray) lines = sheet_lines(state, battle, part);
        document_heading(document, "%s", sheet_heading(part));
        for (guint i = 0; i < lines->len; i++)
            document_item(document, "%s", (const char *)lines->pdata[i]);
    }
    char *text = document_write(document, MARKUP_TEXT);
    document_destroy(document);
    return text;
}
