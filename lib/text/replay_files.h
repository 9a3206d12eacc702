/* Files handed in, with their outcome. Arrays hold struct arrival. */
#pragma once

#include <jansson.h>

#include "game/records.h"
#include "text/screen.h"

/* A line that sums it up; under it the cause, and the command that would mend it. */
void replay_file_show(struct screen *screen, int depth, const struct replay_file *file);
void replay_files_show(struct screen *screen, int depth, const GArray *files);
/* A row for each. */
void replay_files_show_table(struct screen *screen, int depth, const struct setup *setup,
                             const GArray *files);

json_t *replay_file_json(const struct replay_file *file);
json_t *replay_files_json(const GArray *files);
