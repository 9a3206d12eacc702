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
const char *const CONFIRM_CODES[] = {"one_copy", "both_sides", NULL};
const char *const UNIT_KIND_CODES[] = {"army", "garrison", NULL};
const char *const ARENA_PART_CODES[] = {"undecided", "in", "out", "forfeited", NULL};
const char *const OUTCOME_CODES[] = {"none", "counted", "held", "duplicate", "rejected", NULL};

const char *const CAUSE_CODES[] = {
    [CAUSE_NONE] = "none",
    [CAUSE_START] = "start",
    [CAUSE_MARCH] = "march",
    [CAUSE_ARMY] = "army",
    [CAUSE_GARRISON] = "garrison",
    [CAUSE_SPACEPORT] = "spaceport",
    [CAUSE_XELNAGA] = "xelnaga",
    [CAUSE_SHIELD] = "shield",
    [CAUSE_REBUILD] = "rebuild",
    [CAUSE_INCOME] = "income",
    [CAUSE_STAKE] = "stake",
    [CAUSE_REFUND] = "refund",
    [CAUSE_PRIZE] = "prize",
    [CAUSE_BATTLE] = "battle",
    [CAUSE_ACCEPTED] = "accepted",
    [CAUSE_FORFEIT] = "forfeit",
    [CAUSE_AMENDED] = "amended",
    [CAUSE_ELIMINATION] = "elimination",
    [CAUSE_GM] = "gm",
    [CAUSE_LAST_TURN] = "last_turn",
    [CAUSE_VOIDED] = "voided",
    [CAUSE_REWOUND] = "rewound",
    [CAUSE_UNDONE] = "undone",
    NULL,
};

const char *const COMMAND_CODES[] = {
#define ROW(kind, code, ...) [kind] = (code),
#include "game/command_table.h"
    NULL,
};

const char *const EVENT_CODES[] = {
    [EVENT_TURN_OPENED] = "turn_opened",
    [EVENT_PHASE_OPENED] = "phase_opened",
    [EVENT_PHASE_DONE] = "phase_done",
    [EVENT_DEADLINE_SET] = "deadline_set",
    [EVENT_PAUSED] = "paused",
    [EVENT_RESUMED] = "resumed",
    [EVENT_CAMPAIGN_ENDED] = "campaign_ended",
    [EVENT_CREDITS_MOVED] = "credits_moved",
    [EVENT_UNIT_RAISED] = "unit_raised",
    [EVENT_UNIT_MOVED] = "unit_moved",
    [EVENT_UNIT_LOST] = "unit_lost",
    [EVENT_CONTROL_CHANGED] = "control_changed",
    [EVENT_CAPITAL_FELL] = "capital_fell",
    [EVENT_FACTION_ELIMINATED] = "faction_eliminated",
    [EVENT_ORDER_QUEUED] = "order_queued",
    [EVENT_QUEUE_EMPTIED] = "queue_emptied",
    [EVENT_ORDER_REFUSED] = "order_refused",
    [EVENT_BONUS_USED] = "bonus_used",
    [EVENT_SHIELD_AUTO_SET] = "shield_auto_set",
    [EVENT_REBUILD_ASKED] = "rebuild_asked",
    [EVENT_ALLY_NAMED] = "ally_named",
    [EVENT_BATTLE_OPENED] = "battle_opened",
    [EVENT_BATTLE_WON] = "battle_won",
    [EVENT_BATTLE_CANCELLED] = "battle_cancelled",
    [EVENT_BATTLE_CONCEDED] = "battle_conceded",
    [EVENT_SEAT_TAKEN] = "seat_taken",
    [EVENT_DISPUTE_OPENED] = "dispute_opened",
    [EVENT_DISPUTE_CLOSED] = "dispute_closed",
    [EVENT_ARENA_OPENED] = "arena_opened",
    [EVENT_ARENA_MAP_CHOSEN] = "arena_map_chosen",
    [EVENT_ARENA_JOINED] = "arena_joined",
    [EVENT_ARENA_PASSED] = "arena_passed",
    [EVENT_ARENA_CLOSED] = "arena_closed",
    [EVENT_SETUP_CHANGED] = "setup_changed",
    [EVENT_COMMANDER_NAMED] = "commander_named",
    [EVENT_ALIAS_TAUGHT] = "alias_taught",
    [EVENT_MAP_PINNED] = "map_pinned",
    [EVENT_ALIAS_FORGOTTEN] = "alias_forgotten",
    [EVENT_MAP_UNPINNED] = "map_unpinned",
    [EVENT_THREAD_IMPORTED] = "thread_imported",
    [EVENT_POST_READ] = "post_read",
    [EVENT_REPLAY_JUDGED] = "replay_judged",
    [EVENT_HISTORY_MENDED] = "history_mended",
    [EVENT_DIFFERENCE_TOLD] = "difference_told",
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
