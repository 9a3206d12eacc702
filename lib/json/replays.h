/* Files handed in, battles in full, and the review. */
#pragma once

#include <jansson.h>

#include "ledger/views.h"

json_t *replay_file_json(const struct replay_file *file);
/* `files` holds struct replay_file. */
json_t *replay_files_json(const GArray *files);
json_t *replay_view_json(const struct replay_view *view);
json_t *battle_view_json(const struct state *state, const struct battle_view *view);
json_t *review_json(const struct state *state, const struct review *review);
