#include "console/offers.h"

#include "map/board.h"
#include "orders/order.h"
#include "rules/rules.h"

#define LEGAL_AT(play, index) (&g_array_index((play)->legal, struct command, index))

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

static char *route_of(const struct play *play, const struct command *order)
{
    const char *target = place(play, command_place(setup_of(play), order));
    if (order->from == NONE)
        return g_strdup(target);
    const char *origin = place(play, order->from);
    return g_strdup_printf("%s → %s", origin, target);
}

static char *kind_and_price(const struct play *play, enum command_kind kind)
{
    const int32_t price = rules_price(play->console->page.state, play->faction, kind);
    return !command_has(kind, TRAIT_PURCHASE)
               ? g_strdup(_(COMMAND_TYPES[kind].label))
               : g_strdup_printf(P_("%s, %d credit", "%s, %d credits", price),
                                 _(COMMAND_TYPES[kind].label), price);
}

void offer_button(GString *out, const struct play *play, struct command order, const char *label)
{
    g_autofree char *text = order_write(setup_of(play), &order);
    html_put(out, "<button name=\"order\" value=\"%s\">%s</button>", text, label);
}

void offer_form_begin(GString *out, const struct play *play, enum command_kind kind)
{
    form_begin(out, play->console, PATH_ORDER);
    form_hidden(out, "order", command_word(kind));
}

const struct command *offer_find(const struct play *play, enum command_kind kind)
{
    for (guint i = 0; i < play->legal->len; i++) {
        if (LEGAL_AT(play, i)->kind == kind)
            return LEGAL_AT(play, i);
    }
    return NULL;
}

/* `hrefs` owns the marks' links. */
static struct territory_mark *mark_map(const struct play *play, GPtrArray *hrefs)
{
    const struct territory *territories = setup_of(play)->territories;
    const char *root = page_root(&play->console->page);
    struct territory_mark *marks = g_new0(struct territory_mark, TERRITORIES_MAX);
    for (guint i = 0; i < play->legal->len; i++) {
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
    g_autofree char *route = route_of(play, &picked);
    html_put(out, "<div class=\"picked\"><h3>%s</h3>", route);
    form_begin(out, play->console, PATH_ORDER);
    bool leads_on = false;
    for (guint i = 0; i < play->legal->len; i++) {
        const struct command *order = LEGAL_AT(play, i);
        leads_on |= play->to == NONE && order->from == play->from;
        if (order->from != picked.from || command_place(setup_of(play), order) != picked.territory)
            continue;
        g_autofree char *label = kind_and_price(play, order->kind);
        offer_button(out, play, *order, label);
    }
    html_put(out, "<a class=\"button quiet\" href=\"%s" PATH_PLAY "#board\">%s</a>",
             page_root(&play->console->page), _("Cancel"));
    form_end(out);
    if (leads_on)
        html_put(out, "<p class=\"quiet\">%s</p>",
                 _("To send an army from here, pick an outlined territory."));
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
        html_put(out, "<p class=\"quiet\">%s</p>",
                 _("Pick an outlined territory, or use the lists."));
    }
    html_board(out, page_root(&play->console->page), &picture);
    if (hrefs->len > 0 && play->from != NONE)
        put_picked(out, play);
    html_panel_end(out);
}

void html_offered_moves(GString *out, const struct play *play)
{
    html_panel_begin(out, "moves", _("Moves"));
    html_put(out, "<p class=\"quiet\">%s</p>",
             offer_find(play, COMMAND_MOVE) != NULL
                 ? _("A move is played at once, and cannot be taken back.")
                 : _("No army of yours can move."));
    form_begin(out, play->console, PATH_ORDER);
    int32_t origin = NONE;
    for (guint i = 0; i < play->legal->len; i++) {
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
        offer_button(out, play, *order, label);
    }
    form_end(out);
    html_panel_end(out);
}

static void put_ware(GString *out, const struct play *play, enum command_kind kind)
{
    g_autofree char *heading = kind_and_price(play, kind);
    const struct command *first = offer_find(play, kind);
    if (first == NULL) {
        html_put(out, "<p class=\"quiet\">%s", heading);
        const bool dear = rules_price(play->console->page.state, play->faction, kind) >
                          play->console->page.state->credits[play->faction];
        html_tag(out, "quiet", dear ? _("too few credits") : _("not available"));
        g_string_append(out, "</p>");
        return;
    }
    form_begin(out, play->console, PATH_ORDER);
    if (COMMAND_TYPES[kind].operands == TAKES_NOTHING) {
        html_put(out, "<span class=\"ware\">%s</span>", heading);
        offer_button(out, play, *first, _("Buy"));
        form_end(out);
        return;
    }
    form_select_begin(out, "order", heading);
    for (guint i = 0; i < play->legal->len; i++) {
        if (LEGAL_AT(play, i)->kind != kind)
            continue;
        g_autofree char *text = order_write(setup_of(play), LEGAL_AT(play, i));
        g_autofree char *route = route_of(play, LEGAL_AT(play, i));
        form_option(out, text, route);
    }
    form_select_end(out);
    form_submit(out, _("Buy"));
    form_end(out);
}

static void put_waiting(GString *out, const struct play *play)
{
    const struct state *state = play->console->page.state;
    g_autoptr(GString) items = g_string_new(NULL);
    for (int32_t i = 0; i < state->queued_count; i++) {
        const struct queued_order *queued = &state->queued[i];
        if (queued->faction != play->faction)
            continue;
        g_autofree char *what = kind_and_price(play, queued->kind);
        g_autofree char *route = route_of(
            play, &COMMAND(queued->kind, .from = queued->from, .territory = queued->territory));
        html_put(items, "<li>%s <span class=\"quiet\">%s</span></li>", what, route);
    }
    if (items->len == 0)
        return;
    html_put(out, "<h3>%s</h3>", _("Waiting for the purchases to open"));
    g_string_append_printf(out, "<ol id=\"waiting\">%s</ol>", items->str);
}

void html_offered_purchases(GString *out, const struct play *play)
{
    html_panel_begin(out, "purchases", _("Purchases"));
    if (play->console->page.state->phase == PHASE_MOVES)
        html_put(out, "<p class=\"quiet\">%s</p>",
                 _("What you buy now waits until the moves close, and is paid for then."));
    for (enum command_kind kind = 0; kind < COMMAND_KINDS; kind++) {
        if (command_has(kind, TRAIT_PURCHASE))
            put_ware(out, play, kind);
    }
    put_waiting(out, play);
    html_panel_end(out);
}
