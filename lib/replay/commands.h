/* What the commands tell: activity, leaves, alliances, chat and who saved the file. */
#pragma once

#include "replay/section.h"

/* Commands name their sender by network id. Each entry is an index into `players`, or
 * REPLAY_NOBODY. */
struct senders {
    int16_t player[256];
};

/* Completes a replay that has its players and the header's `frames`. Chat is left in the file's
 * own encoding. */
void commands_read(struct section *section, const struct senders *senders, struct replay *replay);
