/* transitional: for tests that do not use ACT() yet. */
#pragma once
#include "support/act.h"
struct closing {
    int32_t turn, phase;
    bool force;
};
#define campaign_order(c, r, who, text, e) ACT(c, r, e, "order", "faction", who, "text", text)
#define campaign_advance(c, r, closing, e)                                                         \
    ACT(c, r, e, "advance", "force", (closing)->force ? "" : NULL)
