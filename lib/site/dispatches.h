/* What happened, as a list. */
#pragma once

#include "game/records.h"

/* Returns false, having written nothing, if the entries tell nothing. */
bool html_dispatches(GString *out, const struct setup *setup, const GPtrArray *entries);
