/* Messages that speak about the GM, as they are said to the GM. */
#pragma once

#include "message/message.h"

/* Only to be shown: its sentence may not be in the catalogue. */
struct message message_for_gm(const struct message *message);
