/* Every event, declared once: ROW(kind, code, bearing, its fields).
 *
 * The code is stored in the ledger, and never changes. The ledger keeps only the fields listed
 * here, and `post` and `cause`, which any event may have. There is no include guard: the enum, the
 * codes and the types each read the rows with their own ROW. */

// clang-format off

ROW(EVENT_TURN_OPENED, "turn_opened", BEARS_ON_EVERYTHING, HAS_TURN)
/* If it opens late, `until` is when it should have. */
ROW(EVENT_PHASE_OPENED, "phase_opened", BEARS_ON_EVERYTHING, HAS_PHASE | HAS_UNTIL)
ROW(EVENT_PHASE_DONE, "phase_done", BEARS_ON_NOTHING, OF_FACTION)
ROW(EVENT_DEADLINE_SET, "deadline_set", BEARS_ON_NOTHING, HAS_UNTIL)
ROW(EVENT_PAUSED, "paused", BEARS_ON_NOTHING, 0)
ROW(EVENT_RESUMED, "resumed", BEARS_ON_NOTHING, 0)
/* With no faction for a draw. */
ROW(EVENT_CAMPAIGN_ENDED, "campaign_ended", BEARS_ON_EVERYTHING, HAS_FACTION)

ROW(EVENT_CREDITS_MOVED, "credits_moved", BEARS_ON_NOTHING,
    HAS_ACCOUNTS | HAS_CREDITS | HAS_TERRITORY | HAS_BATTLE)
ROW(EVENT_UNIT_RAISED, "unit_raised", BEARS_ON_SEATS, OF_FACTION | HAS_UNIT | HAS_TERRITORY)
ROW(EVENT_UNIT_MOVED, "unit_moved", BEARS_ON_SEATS,
    OF_FACTION | HAS_UNIT | HAS_FROM | HAS_TERRITORY)
ROW(EVENT_UNIT_LOST, "unit_lost", BEARS_ON_SEATS,
    OF_FACTION | HAS_UNIT | HAS_TERRITORY | HAS_BATTLE)
ROW(EVENT_CONTROL_CHANGED, "control_changed", BEARS_ON_NOTHING, HAS_FACTION | HAS_TERRITORY)
/* The rival is the captor, if any. */
ROW(EVENT_CAPITAL_FELL, "capital_fell", BEARS_ON_EVERYTHING, OF_FACTION | HAS_TERRITORY | HAS_RIVAL)
/* With no cause if it was conquered; else it resigned, or was retired. */
ROW(EVENT_FACTION_ELIMINATED, "faction_eliminated", BEARS_ON_EVERYTHING, OF_FACTION)
ROW(EVENT_RESIGNATION_GIVEN, "resignation_given", BEARS_ON_NOTHING, OF_FACTION)
/* It is to join, with the territory as its capital. The message says why it has not yet. */
ROW(EVENT_FACTION_ANNOUNCED, "faction_announced", BEARS_ON_NOTHING,
    OF_FACTION | HAS_TERRITORY | HAS_MESSAGE)
ROW(EVENT_FACTION_JOINED, "faction_joined", BEARS_ON_EVERYTHING, OF_FACTION | HAS_TERRITORY)

/* For a dated post, `until` is when it was written. */
ROW(EVENT_ORDER_QUEUED, "order_queued", BEARS_ON_NOTHING,
    OF_FACTION | HAS_ORDER | HAS_FROM | HAS_TERRITORY | HAS_TYPED | HAS_UNTIL)
ROW(EVENT_QUEUE_EMPTIED, "queue_emptied", BEARS_ON_NOTHING, 0)
ROW(EVENT_ORDER_REFUSED, "order_refused", BEARS_ON_NOTHING,
    ONLY_TELLS | OF_FACTION | HAS_TYPED | HAS_MESSAGE)
/* The territory, the unit and the rival are the shield's. */
ROW(EVENT_BONUS_USED, "bonus_used", BEARS_ON_NOTHING,
    OF_FACTION | HAS_TERRITORY | HAS_UNIT | HAS_RIVAL)
ROW(EVENT_REBUILD_ASKED, "rebuild_asked", BEARS_ON_NOTHING, OF_FACTION)
/* The message of these three is a warning. */
ROW(EVENT_SHIELD_AUTO_SET, "shield_auto_set", BEARS_ON_NOTHING,
    OF_FACTION | HAS_ENABLED | HAS_MESSAGE)
ROW(EVENT_ALLY_NAMED, "ally_named", BEARS_ON_SEATS, OF_FACTION | HAS_NAME | HAS_MESSAGE)
ROW(EVENT_ORDER_CANCELLED, "order_cancelled", BEARS_ON_SEATS,
    OF_FACTION | HAS_ORDER | HAS_FROM | HAS_TERRITORY | HAS_NAME | HAS_MESSAGE)

/* The arena's battle has no territory. If its cause came earlier, `until` is when. */
ROW(EVENT_BATTLE_OPENED, "battle_opened", BEARS_ON_NEW_BATTLE,
    HAS_BATTLE | HAS_TERRITORY | HAS_MAP | HAS_UNTIL)
ROW(EVENT_BATTLE_WON, "battle_won", BEARS_ON_ITS_BATTLE,
    OF_FACTION | HAS_BATTLE | HAS_TERRITORY | HAS_SEATS | HAS_REPLAY)
ROW(EVENT_BATTLE_CANCELLED, "battle_cancelled", BEARS_ON_ITS_BATTLE, HAS_BATTLE | HAS_TERRITORY)
/* Its cause is a forfeit if the other sides play on. */
ROW(EVENT_BATTLE_CONCEDED, "battle_conceded", BEARS_ON_ITS_BATTLE, OF_FACTION | HAS_BATTLE)
ROW(EVENT_SEAT_TAKEN, "seat_taken", BEARS_ON_NOTHING,
    ONLY_TELLS | HAS_FACTION | HAS_BATTLE | HAS_NAME | HAS_SEAT)
/* A faction contests and may give a text; or the winner concedes, or a replay contradicts, and the
 * message says how. */
ROW(EVENT_DISPUTE_OPENED, "dispute_opened", BEARS_ON_NOTHING,
    HAS_BATTLE | HAS_FACTION | HAS_TEXT | HAS_REPLAY | HAS_MESSAGE)
ROW(EVENT_DISPUTE_CLOSED, "dispute_closed", BEARS_ON_ITS_BATTLE, HAS_BATTLE)

/* The faction chooses the map, and the rival sets the stake. */
ROW(EVENT_ARENA_OPENED, "arena_opened", BEARS_ON_NOTHING, OF_FACTION | HAS_BATTLE | HAS_RIVAL)
/* The same two, after one of them has left the war. */
ROW(EVENT_ARENA_HANDED_ON, "arena_handed_on", BEARS_ON_NOTHING, OF_FACTION | HAS_BATTLE | HAS_RIVAL)
ROW(EVENT_ARENA_MAP_CHOSEN, "arena_map_chosen", BEARS_ON_ITS_BATTLE,
    OF_FACTION | HAS_MAP | HAS_SLOTS)
ROW(EVENT_ARENA_JOINED, "arena_joined", BEARS_ON_ITS_BATTLE, OF_FACTION | HAS_CREDITS)
/* Its cause is a forfeit for a faction that had joined. */
ROW(EVENT_ARENA_PASSED, "arena_passed", BEARS_ON_ITS_BATTLE, OF_FACTION)
/* Its cause is the prize, a refund, or none if nobody staked. */
ROW(EVENT_ARENA_CLOSED, "arena_closed", BEARS_ON_ITS_BATTLE, HAS_BATTLE)

ROW(EVENT_SETUP_CHANGED, "setup_changed", BEARS_ON_EVERYTHING, HAS_MESSAGE)
/* An empty name gives the post back to campaign.yaml. */
ROW(EVENT_COMMANDER_NAMED, "commander_named", BEARS_ON_EVERYTHING, OF_FACTION | HAS_NAME)
ROW(EVENT_ALIAS_ADDED, "alias_taught", BEARS_ON_EVERYTHING, HAS_NAME | HAS_ALIAS)
ROW(EVENT_ALIAS_REMOVED, "alias_forgotten", BEARS_ON_EVERYTHING, HAS_NAME | HAS_ALIAS)
ROW(EVENT_MAP_PINNED, "map_pinned", BEARS_ON_EVERYTHING, HAS_MAP | HAS_DIGEST)
ROW(EVENT_MAP_UNPINNED, "map_unpinned", BEARS_ON_EVERYTHING, HAS_MAP | HAS_DIGEST)

ROW(EVENT_THREAD_IMPORTED, "thread_imported", BEARS_ON_NOTHING, HAS_THREAD)
ROW(EVENT_POST_READ, "post_read", BEARS_ON_NOTHING,
    ONLY_TELLS | HAS_FACTION | HAS_THREAD | HAS_AUTHOR | HAS_DIGEST)
ROW(EVENT_REPLAY_JUDGED, "replay_judged", BEARS_ON_LATER_GAMES,
    ONLY_TELLS | HAS_REPLAY | HAS_DIGEST | HAS_BATTLE | HAS_JUDGMENT | HAS_MESSAGE)
/* Amended (battle, faction), voided (battle), struck (turn, order, faction, typed), rewound
 * (turn, until) or undone, as its cause says. */
ROW(EVENT_HISTORY_MENDED, "history_mended", BEARS_ON_EVERYTHING,
    HAS_BATTLE | HAS_FACTION | HAS_TURN | HAS_UNTIL | HAS_VOID | HAS_ORDER | HAS_TYPED | HAS_MESSAGE)
/* One thing that an amend or a void changes in the present. */
ROW(EVENT_DIFFERENCE_TOLD, "difference_told", BEARS_ON_NOTHING, ONLY_TELLS | HAS_MESSAGE)

// clang-format on
