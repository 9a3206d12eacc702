/* The position, as `status --json` promises it. */
#pragma once

#include "game/state.h"
#include "json/values.h"

json_t *status_json(const struct state *state);
json_t *status_battle_json(const struct setup *setup, const char *id, const char *map,
                           const int32_t seats[FACTIONS_MAX]);
