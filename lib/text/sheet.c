#include "text/sheet.h"

#include "base/text.h"
#include "game/board.h"
#include "game/calendar.h"
#include "game/official_maps.h"
#include "game/roster.h"
#include "text/status.h"
#include "text/story.h"

static void describe_map(struct document *document, const struct map *map)
{
    const struct official_map *official = official_map_find(map);
    if (official == NULL) {
        document_item(document,
                      _("Map: %s. It does not come with the game: ask the GM for the file."),
                      map->name);
        return;
    }
    const bool at_top = g_str_equal(official->folder, "Maps");
    g_autofree char *folder = g_strconcat(at_top ? "" : "Maps/", official->folder, NULL);
    document_item(document, _("Map: %s, in the game's folder %s."), official->file,
                  g_strdelimit(folder, "/", '\\'));
}

/* S41 and S42. Only two sides can be teams in the lobby, which a computer needs. */
static void describe_seats(struct document *document, const struct rules *rules, int32_t sides,
                           int32_t seats)
{
    const bool short_handed = seats > sides && rules->short_handed == TOLERANCE_ALLOW;
    const bool computers = seats > sides && sides == 2 && rules->computers == TOLERANCE_ALLOW;
    if (!short_handed && !computers) {
        document_item(document,
                      P_("%d player takes a seat, and no computer.",
                         "%d players take a seat, and no computer.", seats),
                      seats);
        return;
    }
    document_item(document,
                  short_handed ? _("There are %d seats. Those of the guests may stay empty (S41).")
                               : _("There are %d seats, and each must be taken."),
                  seats);
    document_words(document, TONE_PLAIN, "%s",
                   computers ? _("Computers may stand in for guests, in their side's team. A side "
                                 "is out once its humans are (S42).")
                             : _("No computer may play."));
}

/* Teams set in the lobby leave the referee no doubt about the sides. */
static void describe_game_type(struct document *document, const struct rules *rules,
                               const struct lineup *lineup)
{
    int32_t sides = 0;
    int32_t players = 0;
    for (int32_t i = 0; i < FACTIONS_MAX; i++) {
        sides += lineup->seats[i] > 0;
        players += lineup->seats[i];
    }
    if (players <= 2)
        document_item(document, _("Game type: Melee, one against one."));
    else if (sides == 2)
        document_item(document, _("Game type: Top vs Bottom, with one faction in each team."));
    else if (sides == players)
        document_item(document, _("Game type: Free For All."));
    else
        document_item(document,
                      _("Game type: Melee. Ally with your own side as soon as the game starts."));
    describe_seats(document, rules, sides, players);
}

static void describe_side(struct document *document, const struct state *state,
                          const struct battle *battle, int32_t index, int32_t seats)
{
    const struct faction *faction = &state->setup->factions[index];
    const struct faction_state *faction_state = &state->factions[index];
    document_item(document, P_("%s: %d seat. %s plays %s.", "%s: %d seats. %s plays %s.", seats),
                  faction->name, seats, state_commander(state, index), story_race(faction->race));
    if (faction->deputy_count > 0) {
        g_autofree char *deputies =
            story_names(faction->deputies, faction->deputy_count, text_list_or);
        document_words(document, TONE_PLAIN, _("%s may command instead."), deputies);
    }
    if (seats > 1 && state->rules.short_handed == TOLERANCE_ALLOW)
        document_words(document, TONE_PLAIN,
                       P_("%d guest of any race may join.", "Up to %d guests of any race may join.",
                          seats - 1),
                       seats - 1);
    else if (seats > 1)
        document_words(document, TONE_PLAIN,
                       P_("%d guest of any race completes the side.",
                          "%d guests of any race complete the side.", seats - 1),
                       seats - 1);
    if (seats > 1 && faction_state->ally_count > 0) {
        g_autofree char *allies =
            story_names(faction_state->allies, faction_state->ally_count, text_list_and);
        document_words(document, TONE_PLAIN,
                       P_("Named ally: %s.", "Named allies: %s.", faction_state->ally_count),
                       allies);
    }
    if (battle->territory != NONE && board_capital_of(state, battle->territory) == index)
        document_words(document, TONE_PLAIN,
                       _("The capital's free garrison is one of these seats."));
    if (faction_state->resigning)
        document_words(document, TONE_PLAIN,
                       _("This faction has resigned: unless it takes that back, it leaves the "
                         "battle when the turn ends (S35)."));
    if (battle->conceded_at[index] != 0)
        document_words(document, TONE_PLAIN, _("%s has conceded."), faction->name);
}

void sheet_describe(struct document *document, const struct state *state,
                    const struct battle *battle)
{
    const struct lineup lineup = battle_lineup(state, battle);
    g_autofree char *deadline = deadline_words(state, calendar_last_phase(state, battle));
    document_heading(document, _("The game to host"));
    if (!battle->ready)
        document_item(document,
                      _("Wait for the battles to open: until then the sides may change."));
    document_item(document, "%s", deadline);
    describe_map(document, battle_map(state, battle));
    describe_game_type(document, &state->rules, &lineup);
    document_heading(document, _("Sides"));
    for (int32_t i = 0; i < state->setup->faction_count; i++) {
        if (lineup.seats[i] > 0)
            describe_side(document, state, battle, i, lineup.seats[i]);
    }
    document_heading(document, _("After the game"));
    document_item(document, _("The losers type gg and leave first."));
    document_item(document, "%s",
                  state->setup->discord.channel[0] != '\0'
                      ? _("Everyone attaches their replay to a message in the Discord channel.")
                      : _("Everyone copies their replay into the folder called drop."));
    if (state->setup->replays.confirm == CONFIRM_BOTH_SIDES)
        document_item(document, _("The losers confirm the result with this order: !concede %s"),
                      battle->id);
}
