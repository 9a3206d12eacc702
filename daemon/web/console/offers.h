/* A faction's legal moves and purchases, as whole panels. */
#pragma once

#include "console/play.h"

void html_offers_on_map(GString *out, const struct play *play);
void html_offered_moves(GString *out, const struct play *play);
void html_offered_purchases(GString *out, const struct play *play);
