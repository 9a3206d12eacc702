/* "gg": the loser says it first, and the winner answers. */
#pragma once

#include "referee/account.h"

/* The first such line by one of `speakers` in the closing minutes before `frame`, or NULL. */
const struct replay_chat *concession_find(const struct account *account, uint8_t speakers,
                                          int64_t frame);
