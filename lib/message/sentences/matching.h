/* How a game fits a battle, or why it does not. */
#include "message/message.h"

SENTENCE(MSG_GM_DECIDES, "gm_decides", N_("The GM will decide whether the game counts."))
SENTENCE(MSG_MAP_IS, "map_is", N_("The map is %s."))
SENTENCE(MSG_MAP_DIFFERS, "map_differs",
         N_("The map has the title of %s, but it is not the official file: it is another edition, "
            "or it was edited."))
SENTENCE(MSG_WRONG_MAP, "wrong_map", N_("The game was played on (%d)%s, but the battle is on %s."))
SENTENCE(MSG_PLAY_ON_ITS_MAP, "play_on_its_map", N_("Play the battle on its own map."))
SENTENCE(MSG_DATE_NEXT_STEP, "date_next_step",
         N_("If it is the game for this battle, tell the GM: the host's clock may be wrong, or the "
            "moves were entered late. Otherwise, play the battle and hand in that game."))
SENTENCE(MSG_TOO_OLD, "too_old", N_("The game started on %s, before the battle began on %s."))
SENTENCE(MSG_IN_FUTURE, "in_future", N_("The game is dated %s, later than it was handed in."))
SENTENCE(MSG_GAME_STARTED, "game_started", N_("The game started on %s."))
SENTENCE(MSG_BATTLES_NOT_OPEN, "battles_not_open", N_("The battles of this turn are not open yet."))
SENTENCE(MSG_JUDGED_WHEN_OPEN, "judged_when_open",
         N_("Nothing to do: the game is judged again when they open."))
SENTENCE(MSG_COMMANDER_ABSENT, "commander_absent",
         N_("%s, who commands %s, is not among the players."))
SENTENCE(MSG_TELL_WHO_PLAYED, "tell_who_played", N_("Tell the GM who played for that faction."))
SENTENCE(MSG_ONLY_WATCHED, "only_watched",
         N_("%s only watched, and nobody else who may lead %s played."))
SENTENCE(MSG_GARBLED_NAME, "garbled_name",
         N_("A name in this old replay seems to be in another code page than %s. Tell the GM: once "
            "replays.legacy_encoding in campaign.yaml names the right one (CP949 for Korean), the "
            "game is judged again."))
SENTENCE(MSG_ANOTHER_NAME, "another_name",
         N_("%s, who commands %s, is not among the players. Is %s another name of theirs?"))
SENTENCE(MSG_JUDGED_WHEN_NAMED, "judged_when_named",
         N_("If so, tell the GM: once the name is known, the game is judged again."))
SENTENCE(MSG_AMBIGUOUS_NAME, "ambiguous_name",
         N_("Several players share one name, so the replay does not show who is who: %s."))
SENTENCE(MSG_TELL_WHICH_SLOT, "tell_which_slot", N_("Tell the GM who played in which slot."))
SENTENCE(MSG_SIDES_LED_BY, "sides_led_by", N_("The sides are led by %s."))
SENTENCE(MSG_ONE_PLAYER_A_SEAT, "one_player_a_seat",
         N_("Play the battle again, with one player for each seat."))
SENTENCE(MSG_SIDE_SIZE, "side_size",
         NP_("%s has %d seat in this battle, but its side numbered %d.",
             "%s has %d seats in this battle, but its side numbered %d."))
SENTENCE(MSG_TOO_MANY_PLAYERS, "too_many_players",
         N_("%d people played, but the battle has only %d seats."))
SENTENCE(MSG_DEPARTED_PLAYED, "departed_played",
         N_("%s played in this game, and is no longer a side of the battle."))
SENTENCE(MSG_COMPUTER_TOOK_PART, "computer_took_part", N_("A computer player took part."))
SENTENCE(MSG_FACTIONS_ALLIED, "factions_allied",
         N_("Opposing factions finished the game as allies, and a battle has only one winner."))
SENTENCE(MSG_FACTION_NOT_SHOWN, "faction_not_shown",
         N_("The replay does not show for which faction these players fought: %s."))
SENTENCE(MSG_PARTNERS_APART, "partners_apart",
         N_("Players who should be partners did not finish on one side."))
SENTENCE(MSG_SEATS_FILLED, "seats_filled", N_("Each faction had one player for each seat."))
SENTENCE(MSG_OFF_RACE, "off_race", N_("%s led %s, but did not play %s."))
SENTENCE(MSG_RACES_KEPT, "races_kept", N_("Each leader played their faction's race."))
SENTENCE(MSG_GAME_LASTED, "game_lasted", N_("The game lasted %s."))
SENTENCE(MSG_TOO_SHORT, "too_short",
         N_("The game lasted %s, and one under %s may be a false start."))
SENTENCE(MSG_PLAY_AGAIN_OR_CONCEDE, "play_again_or_concede",
         N_("Play it again or, if the result stands, the loser concedes the battle."))
SENTENCE(MSG_WORD_OF_LOSERS, "word_of_losers",
         NP_("%s can settle it by conceding the battle, with the order \"concede %s\".",
             "%s can settle it by each conceding the battle, with the order \"concede %s\"."))
SENTENCE(MSG_WORD_OF_EITHER, "word_of_either",
         N_("Of %s, whoever lost can settle it with the order \"concede %s\"."))
SENTENCE(MSG_COPY_AWAITED, "copy_awaited", N_("The copy saved by %s may settle it: hand that in."))
SENTENCE(MSG_FAILING_THAT_GM, "failing_that_gm", N_("Failing that, the GM will decide."))
SENTENCE(MSG_SIDE_STAYED_LAST, "side_stayed_last", N_("The side of %s stayed last."))
SENTENCE(MSG_LOSERS_CONFIRMED, "losers_confirmed", N_("The losing side has confirmed the game."))
SENTENCE(MSG_UNCONFIRMED, "unconfirmed", N_("The result awaits confirmation by %s."))
SENTENCE(
    MSG_CONCEDE_OR_UPLOAD, "concede_or_upload",
    N_("The loser concedes the battle, or hands the replay in through their own link or account."))
SENTENCE(MSG_WINNER_CONCEDED, "winner_conceded",
         N_("The replay shows a win for %s, which has conceded the battle."))
SENTENCE(MSG_ALL_CONCEDED, "all_conceded", N_("Every opponent of %s has conceded the battle."))
SENTENCE(MSG_PLAYED_FIRST, "played_first",
         N_("This game began before r%d, which settled %s, and the game that began first is the "
            "one that counts."))
SENTENCE(MSG_GM_LOOKS_AT_BOTH, "gm_looks_at_both",
         N_("The result stands for now; the GM will look at both and rule."))
SENTENCE(MSG_ALREADY_SETTLED, "already_settled",
         N_("Battle %s is already settled, and the first result stands."))
SENTENCE(MSG_CONTEST_AND_TELL, "contest_and_tell",
         N_("If this game should count instead, contest the battle and tell the GM."))
SENTENCE(MSG_NO_BATTLE_YET, "no_battle_yet", N_("There is no battle on %s yet."))
SENTENCE(MSG_JUDGED_IF_BEGUN, "judged_if_begun",
         N_("The game is judged again if one begins there."))
SENTENCE(MSG_NO_BATTLE_FITS, "no_battle_fits",
         N_("No open battle fits this game, played on (%d)%s by %s."))
SENTENCE(MSG_CHECK_OPEN_BATTLES, "check_open_battles",
         N_("Check the open battles in the campaign's status, and that this is the right replay."))
SENTENCE(MSG_FITS_BOTH, "fits_both", N_("The game fits both %s and %s."))
SENTENCE(MSG_TELL_WHICH_BATTLE, "tell_which_battle",
         N_("Tell the GM which battle it was played for."))
SENTENCE(MSG_NO_ONE_FACTION, "no_one_faction", N_("The winners fought for no one faction."))
SENTENCE(MSG_WINS_BATTLE, "wins_battle", N_("%s wins battle %s."))
