/* The codes that stand for enum values in the ledger, in JSON and in campaign.yaml. They are never
 * translated or renamed. Each table is indexed by its enum and ends with NULL. */
#pragma once

#include <stdint.h>

extern const char *const LANGUAGE_CODES[];
extern const char *const RACE_CODES[];
extern const char *const PHASE_CODES[];
extern const char *const BONUS_CODES[];
extern const char *const SHIELD_SCOPE_CODES[];
extern const char *const XELNAGA_RESET_CODES[];
extern const char *const UNPLAYED_CODES[];
extern const char *const DEAD_LAND_CODES[];
extern const char *const TOLERANCE_CODES[];
extern const char *const CAPITAL_GARRISONS_CODES[];
extern const char *const ARENA_UNTIL_CODES[];
extern const char *const CONFIRM_CODES[];
extern const char *const UNIT_KIND_CODES[];
extern const char *const ARENA_PART_CODES[];
extern const char *const OUTCOME_CODES[];
extern const char *const CAUSE_CODES[];
extern const char *const COMMAND_CODES[];
extern const char *const EVENT_CODES[];

/* The enum value of a code, or NONE. */
int32_t code_value(const char *const *codes, const char *code);
