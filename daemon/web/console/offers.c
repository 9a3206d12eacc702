#include "console/offers.h"

#include "console/order_form.h"
#include "map/board.h"
#include "orders/order.h"
#include "text/agenda.h"

#define LEGAL_COUNT(play) ((play)->view->foresight.legal->len)
#define LEGAL_AT(play, index) (&g_array_index((play)->view->foresight.legal, struct command, index))
#define WARE_AT(play, index)                                                                       \
    (&g_array_index((play)->view->foresight.wares, struct priced_order, index))

static const struct setup *setup_of(const struct play *play)
{
    return play->console->page.state->setup;
}

static const char *place(const struct play *play, int32_t territory)
{
    return setup_territory_name(setup_of(play), territory);
}

/* The territory to tap first for an order; NONE for one that has no place on the map. */
static int32_t origin_of(const struct play *play, const struct command *order)
{
    return order->from != NONE ? order->from : command_place(setup_of(play), order);
}

static int32_t price_of(const struct play *play, enum command_kind kind)
{
    for (guint i = 0; i < play->view->foresight.wares->len; i++) {
        if (WARE_AT(play, i)->order.kind == kind)
            return WARE_AT(play, i)->price;
    }
    return 0;
}

/* `hrefs` owns the marks' links. */
static struct territory_mark *mark_map(const struct play *play, GPtrArray *hrefs)
{
    const struct territory *territories = setup_of(play)->territories;
    const char *root = page_root(&play->console->page);
    struct territory_mark *marks = g_new0(struct territory_mark, TERRITORIES_MAX);
    for (guint i = 0; i < LEGAL_COUNT(play); i++) {
        const struct command *order = LEGAL_AT(play, i);
        const int32_t origin = origin_of(play, order);
        const bool onward = play->from != NONE && order->from == play->from;
        const int32_t at = onward ? order->territory : origin;
        if (origin == NONE || marks[at].highlight != HIGHLIGHT_NONE)
            continue;
        const char *id = territories[at].id;
        char *href = onward ? g_strdup_printf("%s" PATH_PLAY "?from=%s&to=%s#land-%s", root,
                                              territories[origin].id, id, id)
                            : g_strdup_printf("%s" PATH_PLAY "?from=%s#land-%s", root, id, id);
        g_ptr_array_add(hrefs, href);
        marks[at] = (struct territory_mark){href, onward || play->from == NONE ? HIGHLIGHT_CHOICE
                                                                               : HIGHLIGHT_NONE};
    }
    if (play->from != NONE)
        marks[play->from].highlight = HIGHLIGHT_CHOSEN;
    if (play->to != NONE)
        marks[play->to].highlight = HIGHLIGHT_CHOSEN;
    return marks;
}

static void put_picked(GString *out, const struct play *play)
{
    const struct command picked =
        play->to != NONE ? COMMAND(COMMAND_MOVE, .from = play->from, .territory = play->to)
                         : COMMAND(COMMAND_GARRISON, .territory = play->from);
    g_autofree char *route = order_route(setup_of(play), &picked);
    html_put(out, "<div class=\"picked\"><h3>%s</h3><div class=\"row\">", route);
    bool leads_on = false;
    for (guint i = 0; i < LEGAL_COUNT(play); i++) {
        const struct command *order = LEGAL_AT(play, i);
        leads_on |= play->to == NONE && order->from == play->from;
        if (order->from != picked.from || command_place(setup_of(play), order) != picked.territory)
            continue;
        g_autofree char *label = priced_label(order->kind, price_of(play, order->kind));
        form_begin(out, play->console, PATH_ORDER);
        order_price(out, price_of(play, order->kind));
        order_button(out, setup_of(play), *order, label);
        form_end(out);
    }
    html_put(out, "<a class=\"button quiet\" href=\"%s" PATH_PLAY "#board\">%s</a></div>",
             page_root(&play->console->page), _("Cancel"));
    if (leads_on)
        html_hint(out, _("To send an army from here, pick an outlined territory."));
    g_string_append(out, "</div>\n");
}

void html_offers_on_map(GString *out, const struct play *play)
{
    g_autoptr(GPtrArray) hrefs = g_ptr_array_new_with_free_func(g_free);
    g_autofree struct territory_mark *marks = mark_map(play, hrefs);
    struct board_picture picture = board_of_turn(play->turn, play->layout);
    html_panel_begin(out, "board", _("Map"));
    if (hrefs->len > 0) {
        picture.marks = marks;
        html_hint(out, _("Pick an outlined territory, or use the lists."));
    }
    html_board(out, page_root(&play->console->page), &picture);
    if (hrefs->len > 0 && play->from != NONE)
        put_picked(out, play);
    html_panel_end(out);
}

void html_offered_moves(GString *out, const struct play *play)
{
    html_panel_begin(out, "moves", _("Moves"));
    html_hint(out,
              foresight_legal(&play->view->foresight, COMMAND_MOVE) != NULL
                  ? _("A move is played at once. You can cancel it until another faction gives an "
                      "order, unless it meets an enemy.")
                  : _("No army of yours can move."));
    form_begin(out, play->console, PATH_ORDER);
    int32_t origin = NONE;
    for (guint i = 0; i < LEGAL_COUNT(play); i++) {
        const struct command *order = LEGAL_AT(play, i);
        if (order->kind != COMMAND_MOVE)
            continue;
        if (order->from != origin) {
            const char *name = place(play, origin = order->from);
            html_say(g_string_append(out, "<h3>"), _("From %s"), name);
            g_string_append(out, "</h3>");
        }
        const char *name = place(play, order->territory);
        g_autofree char *label = g_strconcat("→ ", name, NULL);
        order_button(out, setup_of(play), *order, label);
    }
    form_end(out);
    html_panel_end(out);
}

static void put_ware(GString *out, const struct play *play, const struct priced_order *ware)
{
    const enum command_kind kind = ware->order.kind;
    const int left = (int)play->view->foresight.credits_left;
    g_autofree char *heading = priced_label(kind, ware->price);
    form_begin(out, play->console, PATH_ORDER);
    order_price(out, ware->price);
    if (COMMAND_TYPES[kind].operands == TAKES_NOTHING) {
        html_put(out, "<span class=\"ware\">%s</span>", heading);
        order_button(out, setup_of(play), ware->order, _("Buy"));
    } else {
        form_select_begin(out, "order", heading);
        for (guint i = 0; i < LEGAL_COUNT(play); i++) {
            if (LEGAL_AT(play, i)->kind != kind)
                continue;
            g_autofree char *text = order_write(setup_of(play), LEGAL_AT(play, i));
            g_autofree char *route = order_route(setup_of(play), LEGAL_AT(play, i));
            form_option(out, text, route);
        }
        form_select_end(out);
        form_submit(out, _("Buy"));
    }
    form_end(out);
    if (ware->price <= left)
        return;
    html_say(g_string_append(out, "<p class=\"bad\">"),
             P_("Your waiting purchases leave only %d credit for this.",
                "Your waiting purchases leave only %d credits for this.", left),
             left);
    g_string_append(out, "</p>");
}

void html_offered_purchases(GString *out, const struct play *play)
{
    g_autoptr(Document) barred = document_new();
    html_panel_begin(out, "purchases", _("Purchases"));
    if (play->console->page.state->phase == PHASE_MOVES)
        html_hint(out, _("What you buy now waits until the moves close, and is paid for then."));
    guint offered = 0;
    for (guint i = 0; i < play->view->foresight.wares->len; i++) {
        const struct priced_order *ware = WARE_AT(play, i);
        if (ware->refusal.sentence == NULL) {
            put_ware(out, play, ware);
            offered++;
            continue;
        }
        g_autofree char *label = priced_label(ware->order.kind, ware->price);
        document_card(barred, TONE_PLAIN, "%s", label)->name = "barred";
        document_message(barred, TONE_QUIET, &ware->refusal);
    }
    if (offered == 0)
        html_hint(out, _("There is nothing that you can buy just now."));
    if (document_close(barred) > 0) {
        fold_begin(out, "", _("What is not available, and why"));
        page_put(out, &play->console->page, barred, NULL);
        fold_end(out);
    }
    html_panel_end(out);
}
