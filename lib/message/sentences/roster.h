/* Factions that leave or join, and orders that are taken back. */
#include "message/message.h"

SENTENCE(MSG_FACTION_ADDED, "faction_added", N_("A faction is added: %s, commanded by %s."))
SENTENCE(MSG_WRITE_CANCEL, "write_cancel",
         N_("Write \"cancel\" alone for your latest order, or add the order to take back, as in "
            "\"cancel army\"."))
SENTENCE(MSG_NOW_RESIGNING, "now_resigning", N_("%s now leaves the war when the turn ends."))
SENTENCE(MSG_NO_LONGER_RESIGNING, "no_longer_resigning",
         N_("%s no longer leaves the war when the turn ends."))
SENTENCE(MSG_NOW_WAITING, "now_waiting", N_("%s is yet to join the war."))
SENTENCE(MSG_STRIKE_NEEDS_REWIND, "strike_needs_rewind",
         N_("Entry %d closed a phase or went back in time, and cannot be struck. Rewind instead."))
SENTENCE(MSG_STRIKE_NEEDS_AMEND, "strike_needs_amend",
         N_("Entry %d amended %s, and cannot be struck. Amend the result again."))
SENTENCE(MSG_STRIKE_NEEDS_ACCEPT, "strike_needs_accept",
         N_("Entry %d voided %s, and cannot be struck. Accept the game that should count."))
SENTENCE(MSG_STRIKE_OF_STRIKE, "strike_of_strike",
         N_("Entry %d is itself a strike. Give the order or the ruling again."))
SENTENCE(MSG_STRIKE_NEEDS_RECONFIGURE, "strike_needs_reconfigure",
         N_("Entry %d changed the settings, and cannot be struck. Change campaign.yaml back."))
SENTENCE(MSG_STRIKE_NO_ORDER, "strike_no_order",
         N_("Entry %d is neither an order nor a ruling. Look its number up again."))
SENTENCE(MSG_STRIKE_UNDONE_ENTRY, "strike_undone_entry",
         N_("Entry %d has already been undone, by a strike, an amend or a rewind. Look the number "
            "up again."))
SENTENCE(MSG_NO_SUCH_ENTRY, "no_such_entry", N_("There is no entry %d. Look its number up again."))
SENTENCE(MSG_RESULT_OUTLIVES_CONCESSION, "result_outlives_concession",
         N_("The result of battle %s stands. If it rested on this concession, void it."))
SENTENCE(MSG_RETIRE_WAITS_FOR_REPLAY, "retire_waits_for_replay",
         N_("Replay %s is held for battle %s, and could no longer count once this faction has left "
            "(S36). Accept or reject it first."))
SENTENCE(MSG_SHIELD_AUTO_IDLE, "shield_auto_idle", N_("For now this order can do nothing."))
SENTENCE(MSG_CANCEL_NO_SUCH_ORDER, "cancel_no_such_order",
         N_("No such order stands this turn, so there is nothing to take back (S39). Write "
            "\"cancel\" alone for the latest order."))
SENTENCE(MSG_CANCEL_MOVES_CLOSED, "cancel_moves_closed",
         N_("The moves have closed, so the move to %s stands (S39). Only the GM can strike it."))
SENTENCE(MSG_CANCEL_MET_ENEMY, "cancel_met_enemy",
         N_("The move to %s met an enemy, so it stands (S39). Only the GM can strike it."))
SENTENCE(MSG_CANCEL_FOLLOWED, "cancel_followed",
         N_("Another faction has given an order since the move to %s, so it stands (S39). Only the "
            "GM can strike it."))
SENTENCE(MSG_CANCEL_LATER_FIRST, "cancel_later_first",
         N_("You have given other orders since the move to %s (S39). Cancel those first."))
SENTENCE(MSG_CANCEL_BOARD_CHANGED, "cancel_board_changed",
         N_("The board has changed since the move to %s, so it stands (S39). Only the GM can "
            "strike it."))
SENTENCE(MSG_CANCEL_TOO_LATE, "cancel_too_late",
         N_("The order \"%s\" has already run, so it stands (S39). Only the GM can strike it."))
SENTENCE(MSG_NOTHING_TO_CANCEL, "nothing_to_cancel",
         N_("There is no order of this turn to take back (S39). For an older one that still "
            "stands, name it, as in \"cancel shield auto\"."))
SENTENCE(MSG_RESIGNATION_STANDS, "resignation_stands",
         N_("The resignation still stands: \"cancel resign\" takes it back (S35)."))
SENTENCE(MSG_FACTION_NOT_IN_YET, "faction_not_in_yet",
         N_("%s is not in the war yet (S37). Wait for the next turn to open."))
SENTENCE(MSG_LAND_KEPT_FOR_NEWCOMER, "land_kept_for_newcomer",
         N_("%s is kept as the capital of %s, which joins the war next turn (S37). Choose another "
            "territory."))
SENTENCE(MSG_ALLY_LEADS_ANOTHER, "ally_leads_another",
         N_("%s plays for %s, and cannot be your guest against that faction. If this is a mistake, "
            "\"cancel\" takes it back."))
SENTENCE(MSG_ALLY_MISSPELT, "ally_misspelt",
         N_("Did you mean %s? A guest's name must be spelt as in the game. If this is a mistake, "
            "\"cancel\" takes it back."))
SENTENCE(MSG_NEWCOMER_DELAYED, "newcomer_delayed",
         N_("%s cannot join the war while %s is occupied (S38). The GM can clear that land, or "
            "retire the faction."))
SENTENCE(MSG_NEWCOMER_ON_BATTLE, "newcomer_on_battle",
         N_("Battle %s is open on %s, so it cannot be the capital of %s (S37). Choose new or "
            "neutral land."))
SENTENCE(
    MSG_NEWCOMER_ON_HELD_LAND, "newcomer_on_held_land",
    N_("%s belongs to %s, so it cannot be the capital of %s (S37). Choose new or neutral land."))
SENTENCE(MSG_NEWCOMER_TOO_LATE, "newcomer_too_late",
         N_("No further turn will open, so %s cannot join (S37). Take the faction out of "
            "campaign.yaml."))
SENTENCE(MSG_GAME_COMPUTER_SEATED, "game_computer_seated",
         N_("A computer filled a seat. Its side is out once its humans are (S42)."))
SENTENCE(MSG_COMPUTER_ON_NO_SIDE, "computer_on_no_side",
         N_("A computer played in no faction's team. It can fill a seat only beside a human, in "
            "Top vs Bottom (S42)."))
SENTENCE(MSG_SHORT_HANDED, "short_handed",
         N_("%d of the %d seats were taken, which this campaign allows (S41)."))
SENTENCE(MSG_CONCEDED_TOO_SOON, "conceded_too_soon",
         N_("The concession of %s came before this game began, and does not cover it (R13)."))
SENTENCE(MSG_CANCEL_LATE, "cancel_late",
         N_("This was written after the deadline of the moves, so the order \"%s\" stands (S39). "
            "Only the GM can strike it."))
SENTENCE(MSG_BEFORE_FACTION, "before_faction",
         N_("This was written before the faction was added to the campaign (S37). Give the order "
            "again once it has joined the war."))
SENTENCE(MSG_STRIKE_RENUMBERED, "strike_renumbered",
         N_("History has been run again since entry %d, and its numbers have changed. Entry %d "
            "says the same: strike that one, unless it is a second such order that should stand."))
