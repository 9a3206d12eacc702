/* What a replay shows, and the doubts about it. */
#include "message/message.h"

SENTENCE(MSG_GAME_COPIES_AGREE, "game_copies_agree",
         N_("%d copies of the game record the same commands."))
SENTENCE(MSG_GAME_OBSERVER_SAVED, "game_observer_saved",
         N_("An observer saved the replay, which ends at %s."))
SENTENCE(MSG_GAME_SAVER, "game_saver", N_("%s saved the replay, and so left where it ends, at %s."))
SENTENCE(MSG_GAME_SAME_NAME, "game_same_name",
         N_("Several players are called %s. Their slots tell them apart."))
SENTENCE(MSG_GAME_WATCHER, "game_watcher", N_("%s only watched, and neither wins nor loses."))
SENTENCE(MSG_GAME_DROPPED, "game_dropped", N_("%s lost the connection at %s."))
SENTENCE(MSG_GAME_LEFT, "game_left", N_("%s left at %s."))
SENTENCE(MSG_GAME_CUT_OFF_COPY, "game_cut_off_copy",
         N_("The copy saved by %s shows all the others dropping at %s, and is set aside."))
SENTENCE(MSG_GAME_ALLIANCE, "game_alliance", N_("%s allied with %s at %s."))
SENTENCE(MSG_GAME_ALLIANCES_ENDED, "game_alliances_ended", N_("%s ended all alliances at %s."))
SENTENCE(MSG_GAME_COPIES_DISAGREE, "game_copies_disagree",
         N_("The copies of this game tell different stories from %s on."))
SENTENCE(MSG_GAME_WINNERS_DIFFER, "game_winners_differ",
         N_("The copies of this game show different winners."))
SENTENCE(MSG_GAME_COMPUTER, "game_computer",
         N_("A computer played, and a replay does not show what became of it."))
SENTENCE(MSG_GAME_OTHER_GOAL, "game_other_goal",
         N_("This type of game is won on flags, minerals or kills, which a replay does not show."))
SENTENCE(MSG_GAME_OPPONENTS_ALLIED, "game_opponents_allied",
         N_("%s should be opponents, but finished as allies."))
SENTENCE(MSG_GAME_PARTNERS_SPLIT, "game_partners_split",
         N_("%s should be partners, but did not finish on one side."))
SENTENCE(MSG_GAME_CHEAT, "game_cheat", N_("%s sent a cheat command at %s."))
SENTENCE(MSG_GAME_UNREADABLE_COMMANDS, "game_unreadable_commands",
         N_("Some commands could not be read, the first at %s. A leave may be hidden among them."))
SENTENCE(MSG_GAME_CONCEDED, "game_conceded", N_("%s conceded in chat, at %s."))
SENTENCE(MSG_GAME_SIDE_DROPPED, "game_side_dropped",
         N_("A lost connection put the side of %s out, at %s."))
SENTENCE(MSG_GAME_SIDE_LEFT, "game_side_left", N_("The side of %s was out at %s."))
SENTENCE(MSG_GAME_SILENT, "game_silent",
         N_("When the other side went, at %s, no order had come from %s for %d seconds. They may "
            "have been destroyed already."))
SENTENCE(MSG_GAME_STAYER_CONCEDED, "game_stayer_conceded",
         N_("The side of %s conceded in chat, yet the other side went first, at %s."))
SENTENCE(MSG_GAME_ALLIANCES_UNCLEAR, "game_alliances_unclear",
         N_("The alliances do not show for sure who was on the side of %s."))
SENTENCE(MSG_GAME_BARELY_PLAYED, "game_barely_played",
         N_("The side of %s built too little to tell players from watchers."))
SENTENCE(MSG_GAME_LEFT_TOGETHER, "game_left_together", N_("The last sides went together, at %s."))
SENTENCE(MSG_GAME_NO_SIDE_LEFT, "game_no_side_left",
         N_("The replay ends at %s and does not show which side went first."))
SENTENCE(MSG_GAME_NO_OPPONENT, "game_no_opponent",
         N_("The game does not end with two sides of human players."))
SENTENCE(MSG_GAME_LATE_DIFFERENCE, "game_late_difference",
         N_("The copies differ only from %s on, when the game was over. That is usual with "
            "ShieldBattery."))
SENTENCE(MSG_GAME_COPY_COULD_SETTLE, "game_copy_could_settle",
         N_("The copy saved by %s could settle it."))
SENTENCE(MSG_GAME_NO_COPY_SETTLES, "game_no_copy_settles",
         N_("No other copy can settle it: that takes the loser's word, or the GM's."))
