/* Real replays with what is known of each. They are other people's games, so they lie beside the
 * project, in ../shared/replays, and may be absent. */
#pragma once

#include <jansson.h>

#include "replay/replay.h"

/* The lines of expected.jsonl as an array, or NULL. */
json_t *real_replays(void);
GBytes *real_replay_bytes(const json_t *line);
/* NULL for a file that is not readable. */
struct replay *real_replay(const json_t *line);

struct accuracy {
    int known, known_clear, clear_wrong, known_likely, likely_wrong;
    int duels, duels_clear;
};
struct accuracy real_replays_accuracy(const json_t *lines);
