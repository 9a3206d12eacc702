/* An order that is given directly. */
#include "base/text.h"
#include "ledger/steps.h"
#include "orders/order.h"

/* A refused order writes nothing. */
bool step_order(struct work *work, const struct argument *arguments, GError **error)
{
    g_autofree char *text = text_line(argument(arguments, "text")->text);
    struct command command;
    return order_parse(work->state, argument(arguments, "faction")->number, text, &command,
                       error) &&
           work_decide(work, &command, error);
}
