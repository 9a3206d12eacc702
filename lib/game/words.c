#include "game/words.h"

#include <string.h>

#include "game/event.h"

const char *const LANGUAGE_CODES[] = {"en", "fr", NULL};
const char *const RACE_CODES[] = {"zerg", "terran", "protoss", NULL};
const char *const PHASE_CODES[] = {"moves", "purchases", "battles", "over", NULL};
const char *const BONUS_CODES[] = {"none", "shield", "xelnaga", "spaceport", NULL};
const char *const SHIELD_SCOPE_CODES[] = {"defended", "any", NULL};
const char *const XELNAGA_RESET_CODES[] = {"never", "turn", NULL};
const char *const UNPLAYED_CODES[] = {"carry", "block", NULL};
const char *const DEAD_LAND_CODES[] = {"neutral", "conqueror", NULL};
const char *const TOLERANCE_CODES[] = {"hold", "allow", NULL};
const char *const CAPITAL_GARRISONS_CODES[] = {"keep_a_seat", "half", NULL};
const char *const ARENA_UNTIL_CODES[] = {
    [ARENA_UNTIL_MOVES] = "moves", [ARENA_UNTIL_BATTLES] = "battles", NULL};
const char *const CONFIRM_CODES[] = {"one_copy", "both_sides", NULL};
const char *const UNIT_KIND_CODES[] = {"army", "garrison", NULL};
const char *const ARENA_PART_CODES[] = {"undecided", "in", "out", "forfeited", NULL};
const char *const OUTCOME_CODES[] = {"none", "counted", "held", "duplicate", "rejected", NULL};

#define CAUSE_CODE(name, code) code,
const char *const CAUSE_CODES[] = {CAUSES(CAUSE_CODE) NULL};

const char *const COMMAND_CODES[] = {
#define ROW(kind, code, ...) [kind] = (code),
#include "game/command_table.h"
    NULL,
};

const char *const EVENT_CODES[] = {
#define ROW(kind, code, ...) [kind] = (code),
#include "game/event_table.h"
#undef ROW
    NULL,
};

int32_t code_value(const char *const *codes, const char *code)
{
    for (int32_t i = 0; codes[i] != NULL; i++) {
        if (strcmp(codes[i], code) == 0)
            return i;
    }
    return NONE;
}
