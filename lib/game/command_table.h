/* Every command, declared once: ROW(kind, code, rule, members of struct command_type).
 *
 * The code is stored in the ledger, and never changes. The rule is a function in lib/rules. The
 * order of the rows is the one in which lists show them, and means nothing else.
 *
 * There is no include guard: the enum, the codes, the types and the rules each read the rows with
 * their own ROW. A comment names the members of struct command that the operands do not imply. */

// clang-format off

/* A faction's orders. */
ROW(COMMAND_MOVE, "move", rule_move, TRAIT_ORDER | TRAIT_LISTED, TAKES_ROUTE,
    .words = {"move", "déplacer", "déplace", "déplacement"},
    .label = N_("Move"), .effect = N_("Take an army across one border"))
ROW(COMMAND_ARMY, "army", rule_army, TRAIT_ORDER | TRAIT_LISTED | TRAIT_PURCHASE, TAKES_NOTHING,
    .words = {"army", "armée"},
    .label = N_("Army"), .effect = N_("Buy an army"),
    .price = PRICE(army_cost), .cause = CAUSE_ARMY, .citation = "R5")
ROW(COMMAND_GARRISON, "garrison", rule_garrison, TRAIT_ORDER | TRAIT_LISTED | TRAIT_PURCHASE,
    TAKES_TERRITORY,
    .words = {"garrison", "garnison"},
    .label = N_("Garrison"), .effect = N_("Buy a garrison"),
    .price = PRICE(garrison_cost), .cause = CAUSE_GARRISON, .citation = "R6")
ROW(COMMAND_SPACEPORT, "spaceport", rule_bonus_move,
    TRAIT_ORDER | TRAIT_LISTED | TRAIT_PURCHASE | TRAIT_ANY_DISTANCE, TAKES_ROUTE,
    .words = {"spaceport", "spatioport"},
    .label = N_("Spaceport"), .effect = N_("Send an army by the spaceport"),
    .price = PRICE(spaceport_cost), .cause = CAUSE_SPACEPORT, .citation = "R9",
    .bonus = BONUS_SPACEPORT)
ROW(COMMAND_XELNAGA, "xelnaga", rule_bonus_move,
    TRAIT_ORDER | TRAIT_LISTED | TRAIT_PURCHASE | TRAIT_RISING_PRICE, TAKES_ROUTE,
    .words = {"xelnaga", "xelnaga", "xel'naga", "xel-naga"},
    .label = N_("Xel'Naga"), .effect = N_("Take an army across one more border"),
    .price = PRICE(xelnaga_cost), .cause = CAUSE_XELNAGA, .citation = "R11",
    .bonus = BONUS_XELNAGA)
ROW(COMMAND_SHIELD, "shield", rule_shield, TRAIT_ORDER | TRAIT_LISTED | TRAIT_PURCHASE,
    TAKES_TERRITORY,
    .words = {"shield", "bouclier"},
    .label = N_("Shield"), .effect = N_("Send back the last attacker"),
    .price = PRICE(shield_cost), .cause = CAUSE_SHIELD, .citation = "R10", .bonus = BONUS_SHIELD)
ROW(COMMAND_SHIELD_AUTO, "shield_auto", rule_shield_auto, TRAIT_ORDER, TAKES_NOTHING,
    .words = {"shield auto", "bouclier auto"},
    .effect = N_("Use the shield whenever it helps, turn after turn"))
ROW(COMMAND_SHIELD_OFF, "shield_off", rule_shield_auto, TRAIT_ORDER, TAKES_NOTHING,
    .words = {"shield off", "bouclier off", "bouclier non"},
    .effect = N_("End that standing order"))
ROW(COMMAND_REBUILD, "rebuild", rule_rebuild, TRAIT_ORDER, TAKES_NOTHING,
    .words = {"rebuild", "reconstituer"},
    .effect = N_("Take an army in place of income"))
ROW(COMMAND_ALLY, "ally", rule_ally, TRAIT_ORDER, TAKES_PLAYER,
    .words = {"ally", "allié", "alliée"},
    .effect = N_("Name a guest for your battles"))
ROW(COMMAND_ARENA, "arena", rule_arena_map, TRAIT_ORDER | TRAIT_LISTED | TRAIT_ARENA, TAKES_MAP,
    .words = {"arena", "arène"},
    .effect = N_("Choose the arena's map"))
ROW(COMMAND_STAKE, "stake", rule_stake, TRAIT_ORDER | TRAIT_LISTED | TRAIT_ARENA, TAKES_CREDITS,
    .words = {"stake", "miser", "mise"},
    .effect = N_("Set the arena's stake"))
ROW(COMMAND_FOLLOW, "follow", rule_follow, TRAIT_ORDER | TRAIT_LISTED | TRAIT_ARENA, TAKES_NOTHING,
    .words = {"follow", "suivre"},
    .effect = N_("Match the stake"))
ROW(COMMAND_PASS, "pass", rule_pass, TRAIT_ORDER | TRAIT_LISTED | TRAIT_ARENA, TAKES_NOTHING,
    .words = {"pass", "passer", "passe"},
    .effect = N_("Sit the arena out"))
ROW(COMMAND_CONCEDE, "concede", rule_concede, TRAIT_ORDER, TAKES_BATTLE,
    .words = {"concede", "concéder"},
    .effect = N_("Admit that you lost a game"))
ROW(COMMAND_CONTEST, "contest", rule_contest, TRAIT_ORDER, TAKES_BATTLE_AND_REASON,
    .words = {"contest", "contester"},
    .effect = N_("Ask the GM to look at a result of this turn"))
ROW(COMMAND_DONE, "done", rule_done, TRAIT_ORDER, TAKES_NOTHING,
    .words = {"done", "fini", "terminé"},
    .effect = N_("Say that you have finished this phase"))
ROW(COMMAND_CANCEL, "cancel", rule_cancel, TRAIT_ORDER, TAKES_ORDER,
    .words = {"cancel", "annuler", "annule", "annulation"},
    .effect = N_("Take back your latest order, or the one that you name"))
ROW(COMMAND_RESIGN, "resign", rule_resign, TRAIT_ORDER, TAKES_NOTHING,
    .words = {"resign", "abandonner"},
    .effect = N_("Leave the war when the turn ends"))

/* The calendar. Whether it is time to advance is the caller's question. */
ROW(COMMAND_ADVANCE, "advance", rule_advance, 0, TAKES_NOTHING)
ROW(COMMAND_EXTEND, "extend", rule_extend, TRAIT_NO_REASON, TAKES_NOTHING) /* until */
ROW(COMMAND_PAUSE, "pause", rule_pause, TRAIT_NO_REASON, TAKES_NOTHING)
ROW(COMMAND_RESUME, "resume", rule_pause, TRAIT_NO_REASON, TAKES_NOTHING)

/* faction: the winner; seats: the line-up that played, or all zeros for the present one; cause;
 * replay, players and until, the game's end, if there was one */
ROW(COMMAND_RESULT, "result", rule_result, 0, TAKES_BATTLE)
ROW(COMMAND_FORFEIT, "forfeit", rule_forfeit, 0, TAKES_BATTLE) /* faction: the loser */
/* A copy, or its winner's concession, contradicts a result. replay or faction; message */
ROW(COMMAND_DISPUTE, "dispute", rule_dispute, TRAIT_AFTER_THE_WAR, TAKES_BATTLE)
ROW(COMMAND_UPHOLD, "uphold", rule_uphold, TRAIT_AFTER_THE_WAR, TAKES_BATTLE)

/* The GM's changes to the board. */
ROW(COMMAND_ADJUST, "adjust", rule_adjust, TRAIT_FACTION, TAKES_CREDITS)
ROW(COMMAND_PLACE, "place", rule_place, TRAIT_FACTION, TAKES_TERRITORY)    /* unit_kind */
ROW(COMMAND_REMOVE, "remove", rule_remove, TRAIT_FACTION, TAKES_TERRITORY) /* unit_kind */
ROW(COMMAND_GIVE, "give", rule_give, 0, TAKES_TERRITORY)                   /* faction or NONE */

/* Its rule makes the checks that the trait skips, since it also takes a faction that waits to join. */
ROW(COMMAND_RETIRE, "retire", rule_retire, TRAIT_FACTION | TRAIT_AFTER_THE_WAR, TAKES_NOTHING)

/* Who is who. text: the other name of an alias */
ROW(COMMAND_COMMANDER, "commander", rule_commander, TRAIT_FACTION | TRAIT_AFTER_THE_WAR,
    TAKES_PLAYER)
ROW(COMMAND_ALIAS, "alias", rule_alias, TRAIT_NO_REASON | TRAIT_AFTER_THE_WAR, TAKES_PLAYER)
ROW(COMMAND_UNALIAS, "unalias", rule_unalias, TRAIT_NO_REASON | TRAIT_AFTER_THE_WAR, TAKES_NOTHING)

/* Editions of a map. text: the SHA-256 */
ROW(COMMAND_PIN, "pin", rule_pin, TRAIT_NO_REASON | TRAIT_AFTER_THE_WAR, TAKES_MAP)
ROW(COMMAND_UNPIN, "unpin", rule_unpin, TRAIT_NO_REASON | TRAIT_AFTER_THE_WAR, TAKES_NOTHING)

/* rules_configure() decides it, since its entry carries the new setup. message: a summary */
ROW(COMMAND_CONFIGURE, "configure", rule_none, TRAIT_NO_REASON, TAKES_NOTHING)

ROW(COMMAND_BEGIN, "begin", rule_none, TRAIT_BOOKKEEPING, TAKES_NOTHING)
/* A posted line that is no order. faction, typed */
ROW(COMMAND_UNREADABLE, "unreadable", rule_none, TRAIT_BOOKKEEPING, TAKES_NOTHING)
/* Posts read, replays judged. */
ROW(COMMAND_NOTE, "note", rule_none, TRAIT_BOOKKEEPING, TAKES_NOTHING)
/* An amend, void, strike, rewind or undo. */
ROW(COMMAND_MEND, "mend", rule_none, TRAIT_BOOKKEEPING, TAKES_NOTHING)

// clang-format on
#undef ROW
