/* Credits and income, turn after turn. */
#pragma once

#include "game/records.h"

enum {
    CHART_TURNS = 30
};

/* Two panels. `standings` holds struct standing, oldest first; nothing is drawn if it is empty. */
void html_charts(GString *out, const struct setup *setup, const GArray *standings);
