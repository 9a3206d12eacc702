/* What the rules refuse. */
#include "message/message.h"

/* Any command. */
SENTENCE(MSG_COMMAND_INCOMPLETE, "command_incomplete",
         N_("The command \"%s\" needs a faction or a territory of this board."))
SENTENCE(
    MSG_CAMPAIGN_IS_OVER, "campaign_is_over",
    N_("The campaign is over (S29). Only the GM can reopen it, by amending a result or rewinding."))
SENTENCE(MSG_FACTION_IS_OUT, "faction_is_out",
         N_("%s has lost its capital and is out of the war (R14)."))
SENTENCE(MSG_FACTION_HAS_LEFT, "faction_has_left",
         N_("%s has left the war, and takes no more orders."))
SENTENCE(MSG_INVARIANT_BROKEN, "invariant_broken",
         N_("The check \"%s\" fails at %s. Nothing was changed; verify the ledger."))

/* Room on a territory. */
SENTENCE(MSG_TERRITORY_RETIRED, "territory_retired",
         N_("%s is no longer on the board. Choose another territory."))
SENTENCE(MSG_CAPITAL_JUST_FELL, "capital_just_fell",
         N_("%s is a capital that fell this turn (S27). Nobody may enter it or buy there until the "
            "next turn."))
SENTENCE(MSG_TAKES_NO_GARRISON, "takes_no_garrison",
         N_("%s takes no garrison (R7, C4). Choose another territory."))
SENTENCE(MSG_CAPITAL_GARRISON_LIMIT, "capital_garrison_limit",
         NP_("%s takes at most %d garrison, since a capital keeps room for an army (R7, S8). "
             "Choose another territory.",
             "%s takes at most %d garrisons, since a capital keeps room for an army (R7, S8). "
             "Choose another territory."))
SENTENCE(MSG_GARRISON_LIMIT, "garrison_limit",
         NP_("%s takes at most %d garrison (R7, C4). Choose another territory.",
             "%s takes at most %d garrisons (R7, C4). Choose another territory."))
SENTENCE(MSG_UNIT_LIMIT, "unit_limit",
         NP_("%s already has %d unit on %s, the most that one faction may have on a map of %d "
             "slots (R8, S7). An army must leave before another unit comes.",
             "%s already has %d units on %s, the most that one faction may have on a map of %d "
             "slots (R8, S7). An army must leave before another unit comes."))
SENTENCE(MSG_TERRITORY_FULL, "territory_full",
         N_("Every seat on %s is taken, so a battle on %s could not be played with one more unit "
            "(S7). Wait until the battle there is settled."))

/* Moves. */
SENTENCE(MSG_NO_ARMY_TO_MOVE, "no_army_to_move",
         N_("%s has no army to move (R3). Buy one, or order a rebuild (R16)."))
SENTENCE(MSG_ONLY_GARRISON_THERE, "only_garrison_there",
         N_("%s has no army on %s (R3), and a garrison never moves (R6). Its armies are on %s."))
SENTENCE(MSG_NO_ARMY_THERE, "no_army_there", N_("%s has no army on %s (R3). Its armies are on %s."))
SENTENCE(MSG_ARMY_PINNED, "army_pinned",
         N_("Every army on %s is pinned, the attacker's too (R4, C9). It can leave once battle %s "
            "is settled."))
SENTENCE(MSG_ARMY_PINNED_DESPITE_BONUS, "army_pinned_despite_bonus",
         N_("Every army on %s is pinned (R4), and a bonus does not free it (S5, S14). It can leave "
            "once battle %s is settled."))
SENTENCE(MSG_ARMY_IS_NEW, "army_is_new",
         N_("The army on %s is new (R5, S14). It can move next turn."))
SENTENCE(MSG_ARMY_HAS_MOVED, "army_has_moved",
         N_("The army on %s has made its move for this turn (R3). Only the Xel'Naga or the "
            "spaceport can move it again before the next."))
SENTENCE(MSG_ARMY_TURNED_BACK, "army_turned_back",
         N_("The shield has turned this army back from %s (S12). It can go elsewhere, or return "
            "next turn."))
SENTENCE(MSG_ARMY_ALREADY_THERE, "army_already_there",
         N_("The army is on %s already (R9). Name another territory."))
SENTENCE(MSG_LANDING_ON_CAPITAL, "landing_on_capital",
         N_("%s is a capital (R9). The spaceport reaches any territory that is neither a capital "
            "nor a bonus territory."))
SENTENCE(MSG_LANDING_ON_BONUS, "landing_on_bonus",
         N_("%s gives a bonus (R9). The spaceport reaches any territory that is neither a capital "
            "nor a bonus territory."))
SENTENCE(MSG_NO_BORDER, "no_border",
         N_("%s does not border %s (%s). From there an army can go to %s."))
SENTENCE(
    MSG_MOVES_ARE_CLOSED, "moves_are_closed",
    N_("The moves of turn %d are closed (R1). Give this order again when the next turn opens."))

/* Purchases. */
SENTENCE(MSG_BONUS_NOT_ON_BOARD, "bonus_not_on_board",
         N_("No territory of this board gives that bonus (%s, S11)."))
SENTENCE(
    MSG_BONUS_NOT_HELD, "bonus_not_held",
    N_("%s does not hold that bonus (%s, S11). It must first control %s, with no enemy there."))
SENTENCE(MSG_TOO_FEW_CREDITS, "too_few_credits",
         NP_("That costs %d credit (%s) and %s has %d. Nobody buys on credit (S3): wait for more "
             "income.",
             "That costs %d credits (%s) and %s has %d. Nobody buys on credit (S3): wait for more "
             "income."))
SENTENCE(
    MSG_PURCHASES_ARE_CLOSED, "purchases_are_closed",
    N_("The purchases of turn %d are closed (R1). Give this order again when the next turn opens."))
SENTENCE(MSG_WAITING_PURCHASE_LIMIT, "waiting_purchase_limit",
         N_("No more than %d purchases of one faction can wait (S2). Give this one again when "
            "purchases open."))
SENTENCE(MSG_GARRISON_ON_CONTESTED, "garrison_on_contested",
         N_("%s is contested, so it takes no new garrison (R6, S9). Choose a territory with no "
            "enemy on it."))
SENTENCE(MSG_GARRISON_ON_FOREIGN, "garrison_on_foreign",
         N_("%s does not control %s (R6). Choose one of its own territories, or send an army there "
            "first."))
SENTENCE(MSG_GARRISONS_EXCEED_LAND, "garrisons_exceed_land",
         NP_("%s controls %d territory and cannot buy more garrisons than that (R7). Take more "
             "land first.",
             "%s controls %d territories and cannot buy more garrisons than that (R7). Take more "
             "land first."))
SENTENCE(MSG_CAPITAL_UNIT_LIMIT, "capital_unit_limit",
         NP_("A new army appears on the capital, which is full (S8). %s already has %d unit on %s, "
             "the most that one faction may have on a map of %d slots (R8, S7). An army must leave "
             "before another unit comes.",
             "A new army appears on the capital, which is full (S8). %s already has %d units on "
             "%s, the most that one faction may have on a map of %d slots (R8, S7). An army must "
             "leave before another unit comes."))
SENTENCE(MSG_CAPITAL_FULL, "capital_full",
         N_("A new army appears on the capital, which is full (S8). Every seat on %s is taken, so "
            "a battle on %s could not be played with one more unit (S7). Wait until the battle "
            "there is settled."))
SENTENCE(MSG_SHIELD_ON_NEW_LAND, "shield_on_new_land",
         N_("%s did not control %s when the turn opened (S12). The shield guards only land that it "
            "held then."))
SENTENCE(MSG_SHIELD_NEEDS_GARRISON, "shield_needs_garrison",
         N_("%s has no garrison on %s (R10, C2). The shield guards only the capital and garrisoned "
            "land."))
SENTENCE(MSG_SHIELD_ALREADY_USED, "shield_already_used",
         N_("The shield works once a turn (R10), and %s has used it on %s. It is ready again next "
            "turn."))
SENTENCE(MSG_SHIELD_HAS_NO_TARGET, "shield_has_no_target",
         N_("No enemy army that came this turn stands on %s (S12). Order \"shield auto\" to guard "
            "against a later attack."))
SENTENCE(MSG_SHIELD_NO_WAY_BACK, "shield_no_way_back",
         N_("The army of %s cannot be sent back, because %s has no place for it any more (S12). "
            "The attack on %s stands."))

/* Battles and disputes. */
SENTENCE(
    MSG_ALLY_LIMIT, "ally_limit",
    N_("A faction can name at most %d allies. A guest may take a seat without being named (S17)."))
SENTENCE(MSG_BATTLE_ALREADY_WON, "battle_already_won",
         N_("Battle %s is settled: %s won it (S21). A side can contest the result, and the GM can "
            "amend it."))
SENTENCE(MSG_WINNER_CONCEDES, "winner_concedes",
         N_("%s concedes battle %s, which had been counted as its win. The result is disputed."))
SENTENCE(MSG_NO_OPEN_BATTLES, "no_open_battles",
         N_("There is no open battle %s, nor any other (R12)."))
SENTENCE(MSG_NO_SUCH_OPEN_BATTLE, "no_such_open_battle",
         N_("There is no open battle %s (R12). Name %s."))
SENTENCE(MSG_NAME_A_SIDE, "name_a_side", N_("Name one of the sides of battle %s. They are %s."))
SENTENCE(MSG_NO_SEAT_IN_BATTLE, "no_seat_in_battle",
         N_("%s has no seat in battle %s (R12). Its sides are %s."))
SENTENCE(MSG_SEATS_FIT_NO_LINEUP, "seats_fit_no_lineup",
         N_("The seats of that game fit no line-up that battle %s has had (S24). Play it again "
            "with the seats on its battle sheet."))
SENTENCE(MSG_CONTEST_TOO_EARLY, "contest_too_early",
         N_("Battle %s has no result yet (R13). Contest it once it has one."))
SENTENCE(MSG_CONTEST_TOO_LATE, "contest_too_late",
         N_("No battle %s was settled this turn, and a result can be contested only before its "
            "turn ends (S21). For an older one, ask the GM."))
SENTENCE(MSG_CONTEST_WITHOUT_SEAT, "contest_without_seat",
         N_("%s had no seat in battle %s (R12). Only its sides can contest it."))
SENTENCE(MSG_CONTESTED_ALREADY, "contested_already",
         N_("%s has already contested battle %s, and may do so only once (S21). The GM has the "
            "last word."))
SENTENCE(MSG_NO_RESULT_TO_UPHOLD, "no_result_to_uphold",
         N_("Battle %s has no result to uphold. Accept one of its replays, or reject them."))
SENTENCE(MSG_NOT_DISPUTED, "not_disputed",
         N_("Battle %s is not disputed. The review lists those that are."))

/* The turn. */
SENTENCE(MSG_DEADLINE_PAST, "deadline_past",
         N_("%s is already past. Give a deadline that is still to come."))
SENTENCE(
    MSG_REBUILD_HAS_ARMY, "rebuild_has_army",
    N_("Only a faction with no army left can rebuild one (R16, S28). The income is paid as usual."))
SENTENCE(MSG_REBUILD_NO_ROOM, "rebuild_no_room",
         N_("The capital has no room for an army (R16, S8). The income is paid as usual."))

/* The arena. */
SENTENCE(MSG_ARENA_IS_OFF, "arena_is_off", N_("This campaign has no arena (S30)."))
SENTENCE(MSG_ARENA_NOT_OPEN, "arena_not_open",
         N_("No arena is open (S30, S32). One opens with each income, unless a faction has no "
            "credits, and closes with the moves that follow."))
SENTENCE(MSG_ARENA_NOT_CHOOSER, "arena_not_chooser",
         N_("It is for %s to choose the map of this arena (R17)."))
SENTENCE(MSG_ARENA_MAP_FINAL, "arena_map_final",
         N_("The map of this arena is %s, and the choice is final (R17)."))
SENTENCE(MSG_STAKE_NOT_POOREST, "stake_not_poorest",
         N_("The stake is set by the poorest faction, %s (R18, S31). The others answer with "
            "\"follow\" or \"pass\"."))
SENTENCE(MSG_STAKE_BEFORE_MAP, "stake_before_map",
         N_("The stake comes after the map (R18). Wait for %s to choose it."))
SENTENCE(MSG_STAKE_FINAL, "stake_final", N_("The stake is set at %d, and is final (S32)."))
SENTENCE(MSG_STAKE_OUT_OF_RANGE, "stake_out_of_range",
         N_("A stake goes from 1 to the balance of the poorest faction, which is %d (S32). For no "
            "arena at all, order \"pass\"."))
SENTENCE(MSG_FOLLOW_BEFORE_STAKE, "follow_before_stake",
         N_("There is no stake to follow yet (R18). It is for %s to set one."))
SENTENCE(MSG_FOLLOW_AFTER_FORFEIT, "follow_after_forfeit",
         N_("%s has forfeited this arena (S18). It can enter the next one."))
SENTENCE(MSG_ARENA_FULL, "arena_full",
         N_("Every seat on %s is taken (S32). Wait for the next arena."))
SENTENCE(MSG_FOLLOW_TOO_DEAR, "follow_too_dear",
         N_("The stake is %d and %s has only %d (R18, S3). It must sit this arena out."))
SENTENCE(MSG_PASS_AFTER_STAKE, "pass_after_stake",
         N_("%s has staked, and a stake is final (S32). It is refunded if the game is not played "
            "in time (S30)."))
SENTENCE(MSG_ARENA_MAP_MISSPELT, "arena_map_misspelt",
         N_("\"%s\" is not an official map (R17, S33). Did you mean %s?"))
SENTENCE(MSG_ARENA_MAP_UNKNOWN, "arena_map_unknown",
         N_("\"%s\" is not an official map (R17, S33). You could choose %s."))
SENTENCE(
    MSG_ARENA_MAP_FOLDER, "arena_map_folder",
    N_("%s is in the %s folder, which the arena does not use (R17, S33). You could choose %s."))
SENTENCE(MSG_ARENA_MAP_SLOTS, "arena_map_slots",
         N_("%s does not have 3 or 6 slots (R17). You could choose %s."))
SENTENCE(MSG_ARENA_MAP_ON_BOARD, "arena_map_on_board",
         N_("%s is on the board, so it is no arena map (R17). You could choose %s."))

/* The GM's rulings. */
SENTENCE(MSG_ADJUSTMENT_LIMIT, "adjustment_limit", N_("One adjustment moves at most %d credits."))
SENTENCE(MSG_ADJUSTMENT_INTO_DEBT, "adjustment_into_debt",
         NP_("%s has only %d credit, and nobody goes into debt (S3). Take no more than that.",
             "%s has only %d credits, and nobody goes into debt (S3). Take no more than that."))
SENTENCE(MSG_GIVE_CONTESTED, "give_contested", N_("%s is contested (R15). Settle battle %s first."))
SENTENCE(MSG_GIVE_CAPITAL, "give_capital",
         N_("%s is the capital of %s, and is lost only in a battle (R14)."))
SENTENCE(MSG_GIVE_OCCUPIED, "give_occupied",
         N_("%s is held by units of %s (R15). Remove them first."))
SENTENCE(MSG_NO_ARMY_TO_REMOVE, "no_army_to_remove",
         N_("%s has no army on %s. The status shows where its units are."))
SENTENCE(MSG_NO_GARRISON_TO_REMOVE, "no_garrison_to_remove",
         N_("%s has no garrison on %s. The status shows where its units are."))
SENTENCE(MSG_ALIAS_OF_STRANGERS, "alias_of_strangers",
         N_("Neither %s nor %s is a known player. One of the two must be a deputy, a named ally or "
            "a commander: %s."))
SENTENCE(MSG_ALIAS_NAME_LENGTH, "alias_name_length",
         N_("An alias needs two names, each of 1 to %d bytes."))
SENTENCE(MSG_ALIAS_LIMIT, "alias_limit",
         N_("The ledger holds at most %d aliases. Add this one to campaign.yaml."))
SENTENCE(
    MSG_COMMANDER_OF_ANOTHER, "commander_of_another",
    N_("%s already plays for %s, and a name must tell its side (S17). Replace them there first."))
SENTENCE(MSG_TWO_PLAYERS, "two_players",
         N_("%s and %s are known as two different players, and a name must tell its side (S17). If "
            "an earlier alias was a mistake, take it back."))
SENTENCE(MSG_NOT_AN_ALIAS, "not_an_alias",
         N_("%s is no alias that the GM has added. If it is in campaign.yaml, take it out there, "
            "then put the file in force."))
SENTENCE(MSG_PINNED_AS_ANOTHER, "pinned_as_another",
         N_("That map is already pinned as %s, and cannot be %s too. Accept the replay to count "
            "this one game."))
SENTENCE(MSG_PIN_LIMIT, "pin_limit",
         N_("The ledger holds at most %d pinned maps. Accept the replay to count this one game."))
SENTENCE(MSG_NOT_PINNED, "not_pinned",
         N_("That replay's map is not pinned. Name the replay whose map you pinned."))

/* An edited campaign.yaml. */
SENTENCE(MSG_FACTIONS_CHANGED, "factions_changed",
         N_("Factions cannot be added or taken away once a campaign has begun (R2). Put the list "
            "of factions back as it was."))
SENTENCE(MSG_CAPITAL_MOVED, "capital_moved",
         N_("The capital of %s cannot move once a campaign has begun (R14). Put it back on %s."))
SENTENCE(MSG_RETIRED_WITH_UNITS, "retired_with_units",
         N_("%s cannot leave the board while units stand on it. Move or remove them first."))
SENTENCE(MSG_RETIRED_WITH_PURCHASE, "retired_with_purchase",
         N_("%s cannot leave the board while a purchase waits for it (S2). Close the moves first."))
SENTENCE(MSG_MAP_TOO_SMALL, "map_too_small",
         N_("%s is too small for the units on %s (R8, S7). Move or remove some first, or choose a "
            "larger map."))
SENTENCE(
    MSG_MAP_OF_OPEN_ARENA, "map_of_open_arena",
    N_("%s is the map of the open arena (R17). Put it on the board once the arena has closed."))
