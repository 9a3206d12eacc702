/* Moving and stopping the deadlines. */
#pragma once

#include "ledger/work.h"

/* To call before `setup` takes over. A new schedule never closes the present phase in the past,
 * and one that gives an overdue phase more time does so as `extend` would. */
bool deadlines_prepare_for(struct work *work, const struct setup *setup, GError **error);
