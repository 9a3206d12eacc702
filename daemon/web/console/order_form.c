#include "console/order_form.h"

#include "orders/order.h"

void order_button(GString *out, const struct setup *setup, struct command order, const char *label)
{
    g_autofree char *text = order_write(setup, &order);
    form_button(out, "order", text, label);
}

void order_form_begin(GString *out, const struct console *console, enum command_kind kind)
{
    form_begin(out, console, PATH_ORDER);
    form_hidden(out, "order", command_word(kind));
}

void order_price(GString *out, int32_t price)
{
    html_put(out, "<input type=\"hidden\" name=\"price\" value=\"%d\">", price);
}

static void put_contest(GString *out, const struct console *console, const char *text)
{
    fold_begin(out, "offer", _("Contest this result"));
    form_begin(out, console, PATH_ORDER);
    form_hidden(out, "order", text);
    form_text(out, "operand", _("What is wrong with it?"));
    form_submit(out, _("Contest"));
    form_end(out);
    fold_end(out);
}

static char *label_of(const struct setup *setup, const struct command *order)
{
    if (order->kind == COMMAND_CONCEDE)
        return g_strdup(_("Concede…"));
    if (order->kind == COMMAND_DONE)
        return g_strdup(_("I am done with this phase"));
    if (order->kind != COMMAND_CANCEL)
        return order_spell(setup, order);
    const struct command named = command_named_by(order);
    g_autofree char *words = order_spell(setup, &named);
    return g_strdup_printf(_("Cancel \"%s\""), words);
}

static void put_order(GString *out, const struct remedy *remedy, const void *page)
{
    const struct console *console = page;
    const struct state *state = console->page.state;
    const char *text = remedy->arguments[1].value;
    struct command order;
    /* A contest is refused until it has its reason, but its kind is known by then. */
    order_parse(state, setup_faction(state->setup, remedy->arguments[0].value), text, &order, NULL);
    if (order.kind == COMMAND_CONTEST) {
        put_contest(out, console, text);
        return;
    }
    g_autofree char *label = label_of(state->setup, &order);
    form_begin(out, console, PATH_ORDER);
    form_button(out, "order", text, label);
    form_end(out);
}

void html_faction_document(GString *out, const struct console *console, struct document *document)
{
    page_put(out, &console->page, document, put_order);
}
