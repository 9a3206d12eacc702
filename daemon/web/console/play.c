#include "console/play.h"

#include "base/text.h"
#include "console/offers.h"
#include "game/arena_maps.h"
#include "game/board.h"
#include "orders/order.h"
#include "text/status.h"
#include "text/story.h"

static const struct state *state_of(const struct play *play)
{
    return play->console->page.state;
}

static void put_purse(GString *out, const struct play *play)
{
    const struct state *state = state_of(play);
    const int credits = (int)state->credits[play->faction];
    html_faction(g_string_append(out, "<p class=\"panel purse\">"), state->setup, play->faction);
    html_say(g_string_append(out, "<strong id=\"credits\">"),
             P_("%d credit", "%d credits", credits), credits);
    html_say(g_string_append(out, "</strong><span class=\"quiet\">"), _("+%d a turn"),
             board_income(state, play->faction));
    g_string_append(out, "</span>");
    if (!state->factions[play->faction].alive)
        html_tag(out, "bad", _("eliminated"));
    g_string_append(out, "</p>\n");
}

static void put_map_choice(GString *out, const struct play *play)
{
    const struct state *state = state_of(play);
    g_autoptr(GPtrArray) examples = arena_map_examples(state->setup, state->turn);
    g_autofree char *suggestions = text_list_or(examples);
    html_say(g_string_append(out, "<p class=\"quiet\">"), _("Why not %s?"), suggestions);
    g_string_append(out, "</p>");
    offer_form_begin(out, play, COMMAND_ARENA);
    form_select_begin(out, "operand", _("Arena map"));
    for (guint i = 0; i < play->legal->len; i++) {
        const struct command *order = &g_array_index(play->legal, struct command, i);
        if (order->kind == COMMAND_ARENA)
            form_option(out, order->name, order->name);
    }
    form_select_end(out);
    form_submit(out, _("Choose"));
    form_end(out);
}

static void put_arena(GString *out, const struct play *play)
{
    html_panel_begin(out, "arena", _("Arena"));
    g_autoptr(Document) arena = document_new();
    arena_describe(arena, state_of(play));
    page_put(out, &play->console->page, arena, NULL);
    if (offer_find(play, COMMAND_ARENA) != NULL)
        put_map_choice(out, play);
    const struct command *stake = offer_find(play, COMMAND_STAKE);
    if (stake != NULL) {
        offer_form_begin(out, play, COMMAND_STAKE);
        html_say(g_string_append(out, "<label>"), _("Credits, from 1 to %d"), stake->credits);
        html_put(out,
                 "<input name=\"operand\" type=\"number\" min=\"1\" max=\"%d\" required></label>",
                 stake->credits);
        form_submit(out, _("Set the stake"));
        form_end(out);
    }
    form_begin(out, play->console, PATH_ORDER);
    if (offer_find(play, COMMAND_FOLLOW) != NULL)
        offer_button(out, play, COMMAND(COMMAND_FOLLOW), _("Follow the stake"));
    if (offer_find(play, COMMAND_PASS) != NULL)
        offer_button(out, play, COMMAND(COMMAND_PASS), _("Sit this arena out"));
    form_end(out);
    html_panel_end(out);
}

static void begin_battle(GString *out, const struct play *play, const char *id, int32_t territory,
                         const char *map, const int32_t seats[FACTIONS_MAX])
{
    g_autofree char *sides = story_seats(state_of(play)->setup, seats);
    html_put(out, "<article class=\"case\" id=\"%s\"><h3>", id);
    g_autofree char *place = story_place(state_of(play)->setup, territory, map);
    page_link_battle(out, &play->console->page, id, place);
    html_put(out, " <small class=\"quiet\">%s</small>", id);
    if (board_is_disputed(state_of(play), id))
        html_tag(out, "bad", _("disputed"));
    html_put(out, "</h3><p>%s</p>", sides);
}

static void put_open_battle(GString *out, const struct play *play, const struct battle *battle)
{
    const struct state *state = state_of(play);
    const struct lineup lineup = battle_lineup(state, battle);
    if (lineup.seats[play->faction] == 0)
        return;
    begin_battle(out, play, battle->id, battle->territory, battle_map(state, battle)->name,
                 lineup.seats);
    /* The button stays, since a rematch needs a concession of its own. */
    if (battle->conceded_at[play->faction] != 0)
        html_put(out, "<p class=\"quiet\">%s</p>", _("You have conceded this battle."));
    if (!battle->ready) {
        html_put(out, "<p class=\"quiet\">%s</p>", _("It can be played once the battles open."));
    } else {
        struct command order = COMMAND(COMMAND_CONCEDE);
        TEXT_SET(order.battle, battle->id);
        form_begin(out, play->console, PATH_CONCEDE);
        offer_button(out, play, order, _("Concede…"));
        form_end(out);
    }
    g_string_append(out, "</article>\n");
}

static void put_result(GString *out, const struct play *play, const struct result *result)
{
    const struct setup *setup = state_of(play)->setup;
    if (result->seats[play->faction] == 0)
        return;
    begin_battle(out, play, result->id, result->territory,
                 result->territory == NONE ? _("Arena")
                                           : setup->territories[result->territory].map.name,
                 result->seats);
    html_put(out, "<p class=\"%s\">", result->winner == play->faction ? "good" : "bad");
    html_say(out, _("Winner: %s."), setup->factions[result->winner].name);
    g_string_append(out, "</p>");
    if (!result->contested[play->faction]) {
        struct command order = COMMAND(COMMAND_CONTEST);
        TEXT_SET(order.battle, result->id);
        g_autofree char *text = order_write(setup, &order);
        html_put(out, "<details><summary>%s</summary>", _("Contest this result"));
        form_begin(out, play->console, PATH_ORDER);
        form_hidden(out, "order", text);
        form_text(out, "operand", _("What is wrong with it?"));
        form_submit(out, _("Contest"));
        form_end(out);
        g_string_append(out, "</details>");
    }
    g_string_append(out, "</article>\n");
}

static void put_battles(GString *out, const struct play *play)
{
    const struct state *state = state_of(play);
    html_panel_begin(out, "battles", _("Your battles"));
    const gsize start = out->len;
    for (int32_t i = 0; i < state->battle_count; i++)
        put_open_battle(out, play, &state->battles[i]);
    for (int32_t i = 0; i < state->result_count; i++)
        put_result(out, play, &state->results[i]);
    if (out->len == start)
        html_put(out, "<p class=\"quiet\">%s</p>", _("You have no battle to play."));
    form_begin_large(out, play->console, PATH_UPLOAD);
    html_put(out,
             "<label class=\"wide\">%s<input type=\"file\" name=\"file\" required></label>"
             "<button class=\"primary\">%s</button>",
             _("Hand in a replay (.rep)"), _("Upload"));
    form_end(out);
    html_panel_end(out);
}

static void put_standing_orders(GString *out, const struct play *play)
{
    const struct state *state = state_of(play);
    const struct faction_state *faction_state = &state->factions[play->faction];
    form_begin(out, play->console, PATH_ORDER);
    if (faction_state->shield_auto)
        offer_button(out, play, COMMAND(COMMAND_SHIELD_OFF), _("Turn the automatic shield off"));
    else
        offer_button(out, play, COMMAND(COMMAND_SHIELD_AUTO), _("Turn the automatic shield on"));
    if (faction_state->wants_rebuild)
        html_tag(out, "good", _("rebuild asked for"));
    else
        offer_button(out, play, COMMAND(COMMAND_REBUILD), _("Rebuild an army"));
    /* Whatever else is legal and has no panel of its own. */
    for (guint i = 0; i < play->legal->len; i++) {
        const struct command *order = &g_array_index(play->legal, struct command, i);
        if (order->kind == COMMAND_MOVE || command_has(order->kind, TRAIT_PURCHASE) ||
            command_has(order->kind, TRAIT_ARENA))
            continue;
        g_autofree char *text = order_spell(state->setup, order);
        offer_button(out, play, *order, text);
    }
    form_end(out);
    html_put(out, "<p class=\"quiet\">%s</p>",
             _("If you have no army when the turn ends, rebuilding gives you one in place of your "
               "income."));
}

static void put_other_orders(GString *out, const struct play *play)
{
    const struct faction_state *faction_state = &state_of(play)->factions[play->faction];
    html_panel_begin(out, "orders", _("Other orders"));
    offer_form_begin(out, play, COMMAND_ALLY);
    form_text(out, "operand", _("An ally's name in the game"));
    form_submit(out, _("Name this ally"));
    form_end(out);
    for (int32_t i = 0; i < faction_state->ally_count; i++)
        html_tag(out, "good", faction_state->allies[i]);
    put_standing_orders(out, play);
    form_begin(out, play->console, PATH_ORDER);
    form_text(out, "order", _("Any order, as on the forum"));
    form_submit(out, _("Send"));
    form_end(out);
    html_panel_end(out);
}

static void put_done(GString *out, const struct play *play)
{
    if (state_of(play)->factions[play->faction].done) {
        html_put(out, "<p class=\"notice good\">%s</p>", _("You are done with this phase."));
        return;
    }
    form_begin(g_string_append(out, "<div class=\"done\">"), play->console, PATH_ORDER);
    offer_button(out, play, COMMAND(COMMAND_DONE), _("I am done with this phase"));
    form_end(out);
    g_string_append(out, "</div>\n");
}

char *page_play(const struct play *play)
{
    const struct state *state = state_of(play);
    const bool at_war = state->factions[play->faction].alive && state->phase != PHASE_OVER;
    const bool ordering = at_war && state->phase != PHASE_BATTLES;
    g_autoptr(GString) body = g_string_new(play->console->notice);
    html_turn_banner(body, &play->console->page);
    put_purse(body, play);
    if (!ordering)
        put_battles(body, play);
    html_offers_on_map(body, play);
    g_string_append(body, "<div class=\"columns\">\n");
    if (ordering) {
        if (state->phase == PHASE_MOVES)
            html_offered_moves(body, play);
        html_offered_purchases(body, play);
        if (state->arena.open)
            put_arena(body, play);
        put_battles(body, play);
    }
    if (at_war)
        put_other_orders(body, play);
    g_string_append(body, "</div>\n");
    if (ordering)
        put_done(body, play);
    form_sign_out(body, play->console, PATH_PLAY_SIGN_OUT);
    return page_frame(&play->console->page, _("Your orders"), body->str);
}
