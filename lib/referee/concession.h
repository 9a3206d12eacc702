/* "gg". Winners type it too, so it can raise a doubt or suggest a side, and no more. */
#pragma once

#include "referee/account.h"

/* The first such line by one of `speakers` in the closing minutes before `frame`, or NULL. Losers
 * concede in endless ways, so one that follows any line by `opponents` is only an answer. */
const struct replay_chat *concession_find(const struct account *account, uint8_t speakers,
                                          uint8_t opponents, int64_t frame);
