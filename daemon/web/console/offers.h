/* A faction's legal orders, as buttons, lists and places on the map. */
#pragma once

#include "console/play.h"

/* Within a form: sends this order. */
void offer_button(GString *out, const struct play *play, struct command order, const char *label);
/* Opens a form whose field "operand" completes an order of this kind. */
void offer_form_begin(GString *out, const struct play *play, enum command_kind kind);
/* The first legal order of a kind, or NULL. */
const struct command *offer_find(const struct play *play, enum command_kind kind);

/* Whole panels. */
void html_offers_on_map(GString *out, const struct play *play);
void html_offered_moves(GString *out, const struct play *play);
void html_offered_purchases(GString *out, const struct play *play);
