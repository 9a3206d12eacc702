/* A faction's orders as forms. */
#pragma once

#include "console/form.h"

/* Within a form: sends this order. */
void order_button(GString *out, const struct setup *setup, struct command order, const char *label);
/* Opens a form whose field "operand" completes an order of this kind. */
void order_form_begin(GString *out, const struct console *console, enum command_kind kind);
/* Within a form: has a purchase refused unless it still costs this. */
void order_price(GString *out, int32_t price);
/* A document whose remedies are the orders of the faction that reads it. */
void html_faction_document(GString *out, const struct console *console, struct document *document);
