/* A message as the ledger holds it: its code, then its values. Text and numbers stand bare, and the
 * others are tagged: ["too_old", {"time": 1700000000, "text": "Europe/Paris"}, "T4-lotus"]. */
#pragma once

#include <jansson.h>

#include "message/message.h"

json_t *message_to_json(const struct message *message);
bool message_from_json(const json_t *json, struct message *message);
