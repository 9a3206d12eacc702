/* Files handed in, with their outcome. Arrays hold struct arrival. */
#pragma once

#include <jansson.h>

#include "game/records.h"
#include "report/screen.h"

/* A line that sums it up; under it the cause, and the command that would mend it. */
void arrival_show(struct screen *screen, int depth, const struct arrival *arrival);
void arrivals_show(struct screen *screen, int depth, const GArray *arrivals);
/* A row for each. */
void arrivals_show_table(struct screen *screen, int depth, const struct setup *setup,
                         const GArray *arrivals);

json_t *arrival_json(const struct arrival *arrival);
json_t *arrivals_json(const GArray *arrivals);
