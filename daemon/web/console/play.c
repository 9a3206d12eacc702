#include "console/play.h"

#include "base/text.h"
#include "console/offers.h"
#include "console/order_form.h"
#include "game/board.h"
#include "orders/order.h"
#include "text/agenda.h"
#include "text/battle_case.h"
#include "text/status.h"

static void put_purse(GString *out, const struct faction_view *view)
{
    const struct state *state = view->state;
    const int credits = (int)state->credits[view->faction];
    html_faction(g_string_append(out, "<p class=\"purse\">"), state->setup, view->faction);
    html_say(g_string_append(out, "<strong id=\"credits\">"),
             P_("%d credit", "%d credits", credits), credits);
    html_say(g_string_append(out, "</strong><span class=\"quiet\">"), _("+%d a turn"),
             board_income(state, view->faction));
    g_string_append(out, "</span></p>\n");
}

static void put_agenda(GString *out, const struct play *play)
{
    g_autoptr(Document) document = document_new();
    document_panel(document, "agenda", _("To do now"));
    agenda_describe(document, play->view);
    document_panel(document, "waiting", _("Waiting for the purchases to open"));
    waiting_purchases_describe(document, play->view);
    document_panel(document, "latest", _("Your latest orders"));
    latest_orders_describe(document, play->view);
    html_faction_document(out, play->console, document);
}

static void put_map_choice(GString *out, const struct play *play)
{
    const GArray *legal = play->view->foresight.legal;
    order_form_begin(out, play->console, COMMAND_ARENA);
    form_select_begin(out, "operand", _("Arena map"));
    for (guint i = 0; i < legal->len; i++) {
        const struct command *order = &g_array_index(legal, struct command, i);
        if (order->kind == COMMAND_ARENA)
            form_option(out, order->name, order->name);
    }
    form_select_end(out);
    form_submit(out, _("Choose"));
    form_end(out);
}

static void put_arena(GString *out, const struct play *play)
{
    const struct state *state = play->view->state;
    const struct foresight *foresight = &play->view->foresight;
    html_panel_begin(out, "arena", _("Arena"));
    g_autoptr(Document) arena = document_new();
    arena_describe(arena, state);
    page_put(out, &play->console->page, arena, NULL);
    if (foresight_legal(foresight, COMMAND_ARENA) != NULL)
        put_map_choice(out, play);
    const struct command *stake = foresight_legal(foresight, COMMAND_STAKE);
    if (stake != NULL) {
        order_form_begin(out, play->console, COMMAND_STAKE);
        html_say(g_string_append(out, "<label>"), _("Credits, from 1 to %d"), stake->credits);
        html_put(out,
                 "<input name=\"operand\" type=\"number\" min=\"1\" max=\"%d\" required></label>",
                 stake->credits);
        form_submit(out, _("Set the stake"));
        form_end(out);
    }
    form_begin(out, play->console, PATH_ORDER);
    if (foresight_legal(foresight, COMMAND_FOLLOW) != NULL)
        order_button(out, state->setup, COMMAND(COMMAND_FOLLOW), _("Follow the stake"));
    if (foresight_legal(foresight, COMMAND_PASS) != NULL)
        order_button(out, state->setup, COMMAND(COMMAND_PASS), _("Sit this arena out"));
    form_end(out);
    html_panel_end(out);
}

static void put_invitation(GString *out, const struct console *console)
{
    fold_begin(out, "", _("Let a guest hand in replays"));
    html_hint(out,
              _("A guests' link can hand in replays, and do nothing else. It is shown once, and "
                "replaces the one before."));
    form_begin(out, console, PATH_INVITE);
    form_submit(out, _("Make a guests' link"));
    form_button(out, "revoke", "yes", _("Revoke it"));
    form_end(out);
    fold_end(out);
}

static void put_battles(GString *out, const struct play *play)
{
    const struct faction_view *view = play->view;
    g_autoptr(Document) document = document_new();
    for (guint i = 0; i < view->battles->len; i++)
        battle_case_describe(document, view->state, view->battles->pdata[i], view->faction);
    if (view->battles->len == 0)
        document_line(document, TONE_QUIET, _("You have no battle to play."));
    html_panel_begin(out, "battles", _("Your battles"));
    html_faction_document(out, play->console, document);
    form_upload(out, play->console, PATH_UPLOAD);
    put_invitation(out, play->console);
    html_panel_end(out);
}

static void put_allies(GString *out, const struct play *play)
{
    const struct faction_view *view = play->view;
    const struct faction_state *own = &view->state->factions[view->faction];
    order_form_begin(out, play->console, COMMAND_ALLY);
    form_text(out, "operand", _("An ally's name in the game"));
    form_submit(out, _("Name this ally"));
    form_end(out);
    g_autoptr(Document) document = document_new();
    for (int32_t i = 0; i < own->ally_count; i++) {
        struct command ally = COMMAND(COMMAND_ALLY, .faction = view->faction);
        TEXT_SET(ally.name, own->allies[i]);
        const struct command cancel = command_cancelling(&ally);
        order_offer(document, view->state->setup, &cancel);
    }
    html_faction_document(out, play->console, document);
}

/* A button that gives the order or, while it stands, takes it back. */
static void put_switch(GString *out, const struct play *play, enum command_kind kind, bool stands,
                       const char *give, const char *take_back)
{
    const struct command order = COMMAND(kind);
    order_button(out, play->view->state->setup, stands ? command_cancelling(&order) : order,
                 stands ? take_back : give);
}

static bool has_shield(const struct setup *setup)
{
    bool found = false;
    for (int32_t i = 0; i < setup->territory_count; i++)
        found |= setup->territories[i].bonus == BONUS_SHIELD && !setup->territories[i].retired;
    return found;
}

static void put_other_orders(GString *out, const struct play *play)
{
    const struct state *state = play->view->state;
    const struct faction_state *own = &state->factions[play->view->faction];
    html_panel_begin(out, "orders", _("Other orders"));
    put_allies(out, play);
    form_begin(out, play->console, PATH_ORDER);
    if (own->shield_auto || has_shield(state->setup))
        order_button(out, state->setup,
                     COMMAND(own->shield_auto ? COMMAND_SHIELD_OFF : COMMAND_SHIELD_AUTO),
                     own->shield_auto ? _("Turn the automatic shield off")
                                      : _("Turn the automatic shield on"));
    put_switch(out, play, COMMAND_REBUILD, own->wants_rebuild, _("Rebuild an army"),
               _("Do not rebuild after all"));
    /* Whatever else is legal and has no panel of its own. */
    const GArray *legal = play->view->foresight.legal;
    for (guint i = 0; i < legal->len; i++) {
        const struct command *order = &g_array_index(legal, struct command, i);
        if (order->kind == COMMAND_MOVE || command_has(order->kind, TRAIT_PURCHASE) ||
            command_has(order->kind, TRAIT_ARENA))
            continue;
        g_autofree char *text = order_spell(state->setup, order);
        order_button(out, state->setup, *order, text);
    }
    form_end(out);
    html_hint(out,
              _("If you have no army when the turn ends, rebuilding gives you one in place of your "
                "income."));
    form_begin(out, play->console, PATH_ORDER);
    form_text(out, "order", _("Any order, as on the forum"));
    form_submit(out, _("Send"));
    form_end(out);
    form_begin(out, play->console, PATH_ORDER);
    put_switch(out, play, COMMAND_RESIGN, own->resigning, _("Leave the war…"),
               _("Stay in the war"));
    form_end(out);
    html_panel_end(out);
}

char *page_play(const struct play *play)
{
    const struct state *state = play->view->state;
    const bool at_war = state->factions[play->view->faction].alive && state->phase != PHASE_OVER;
    const bool ordering = at_war && state->phase != PHASE_BATTLES;
    const bool battles_first = !ordering || play->view->battles->len > 0;
    g_autoptr(GString) body = screen_begin(play->console);
    put_purse(body, play->view);
    put_agenda(g_string_append(body, "<div class=\"columns\">\n"), play);
    if (battles_first)
        put_battles(body, play);
    html_offers_on_map(g_string_append(body, "</div>\n"), play);
    g_string_append(body, "<div class=\"columns\">\n");
    if (ordering && state->phase == PHASE_MOVES)
        html_offered_moves(body, play);
    if (ordering)
        html_offered_purchases(body, play);
    if (at_war && state->arena.open)
        put_arena(body, play);
    if (!battles_first)
        put_battles(body, play);
    if (at_war)
        put_other_orders(body, play);
    g_string_append(body, "</div>\n");
    form_sign_out(body, play->console, PATH_PLAY_SIGN_OUT);
    return page_frame(&play->console->page, _("Your orders"), body->str);
}

char *page_guest(const struct console *console)
{
    const char *title = _("Hand in a replay");
    g_autoptr(GString) body = screen_begin(console);
    html_panel_begin(body, "guest", title);
    html_put(body, "<p>%s</p>",
             _("Right after the game, send LastReplay.rep from "
               "Documents\\StarCraft\\Maps\\Replays. The next game overwrites it."));
    form_upload(body, console, PATH_GUEST_UPLOAD);
    html_panel_end(body);
    g_autoptr(Document) document = document_new();
    document_panel(document, "battles", _("Open battles"));
    open_battles_describe(document, console->page.state);
    page_put(body, &console->page, document, NULL);
    form_sign_out(body, console, PATH_GUEST_SIGN_OUT);
    return page_frame(&console->page, title, body->str);
}
