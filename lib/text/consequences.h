/* What somebody should weigh before confirming, and that the story of the effects leaves unsaid. */
#pragma once

#include "ledger/views.h"
#include "text/document.h"

/* `held` holds a struct replay_file for each file that is held now. */
void consequences_describe(struct document *document, const struct effects *effects,
                           const GArray *held);
/* Whether an order concedes a battle, resigns, or calls the arena off for everybody. */
bool consequences_are_grave(const struct effects *effects);
