/* An order that is given directly. */
#include "base/text.h"
#include "ledger/foresight.h"
#include "ledger/steps.h"
#include "message/sentences/ledger.h"
#include "orders/order.h"

/* A page that was left open may show a price that has risen since. */
static bool check_price(const struct work *work, const struct command *order,
                        const struct argument *expected, GError **error)
{
    if (!expected->given || !command_has(order->kind, TRAIT_PURCHASE))
        return true;
    const int32_t price = foresight_price(work->state, order, work->now);
    return price == expected->number || REFUSE(error, MSG_PRICE_DIFFERS, price, expected->number);
}

/* A refused order writes nothing. */
bool step_order(struct work *work, const struct argument *arguments, GError **error)
{
    g_autofree char *text = text_line(argument(arguments, "text")->text);
    struct command command;
    return order_parse(work->state, argument(arguments, "faction")->number, text, &command,
                       error) &&
           check_price(work, &command, argument(arguments, "price"), error) &&
           work_decide(work, &command, error);
}
