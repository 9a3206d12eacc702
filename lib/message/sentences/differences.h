/* What changes for the players when history is mended. */
#include "message/message.h"

SENTENCE(MSG_BACK_AT_MOVES, "back_at_moves", N_("The campaign stands at the moves of turn %d."))
SENTENCE(MSG_BACK_AT_PURCHASES, "back_at_purchases",
         N_("The campaign stands at the purchases of turn %d."))
SENTENCE(MSG_BACK_AT_BATTLES, "back_at_battles",
         N_("The campaign stands at the battles of turn %d."))
SENTENCE(MSG_ENDS_AT_TURN, "ends_at_turn", N_("The campaign ends with turn %d."))
SENTENCE(MSG_NO_LONGER_WINS, "no_longer_wins", N_("%s no longer wins the campaign."))
SENTENCE(MSG_NOW_WINS, "now_wins", N_("%s wins the campaign."))
SENTENCE(MSG_BACK_IN_WAR, "back_in_war", N_("%s is back in the war."))
SENTENCE(MSG_NOW_OUT_OF_WAR, "now_out_of_war", N_("%s is out of the war."))
SENTENCE(MSG_NOW_WITHOUT_CAPITAL, "now_without_capital", N_("%s has lost its capital."))
SENTENCE(MSG_KEEPS_CAPITAL, "keeps_capital", N_("%s keeps its capital."))
SENTENCE(MSG_CREDITS_INSTEAD, "credits_instead",
         NP_("%s has %d credit instead of %d.", "%s has %d credits instead of %d."))
SENTENCE(MSG_NO_LONGER_CONTROLS, "no_longer_controls", N_("%s no longer controls %s."))
SENTENCE(MSG_NOW_CONTROLS, "now_controls", N_("%s now controls %s."))
SENTENCE(MSG_CONTROLS_INSTEAD, "controls_instead", N_("%s controls %s instead of %s."))
SENTENCE(MSG_ARMIES_INSTEAD, "armies_instead",
         NP_("%s has %d army on %s instead of %d.", "%s has %d armies on %s instead of %d."))
SENTENCE(MSG_GARRISONS_INSTEAD, "garrisons_instead",
         NP_("%s has %d garrison on %s instead of %d.", "%s has %d garrisons on %s instead of %d."))
SENTENCE(MSG_BATTLE_NOW_CLOSED, "battle_now_closed", N_("Battle %s is no longer open."))
SENTENCE(MSG_BATTLE_NOW_OPEN, "battle_now_open", N_("Battle %s is open: %s."))
SENTENCE(MSG_ARENA_NOW_CLOSED, "arena_now_closed", N_("Arena %s is no longer open."))
SENTENCE(MSG_ARENA_NOW_OPEN, "arena_now_open",
         N_("In arena %s, %s chooses the map and %s sets the stake."))
