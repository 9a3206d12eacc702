/* Telling people why a file cannot be read, and what to do. */
#pragma once

#include "message/message.h"
#include "replay/replay.h"

void refusal_set(GError **error, enum replay_error fault, GBytes *bytes);
struct message refusal_message(enum replay_error fault, GBytes *bytes);
