/* What becomes of replays, and of history when it is mended. */
#include "message/message.h"

/* Also every sentence that ledger format 1 stored. */
SENTENCE(MSG_VERBATIM, "verbatim", "%s")

SENTENCE(MSG_COPY_OF_COUNTED, "copy_of_counted",
         N_("This is the same game as r%d, which settled %s. It is kept, and there is nothing more "
            "to do."))
SENTENCE(MSG_COPY_OF_HELD, "copy_of_held",
         N_("This is the same game as r%d, which came first. It is kept as a copy; the receipt of "
            "r%d says where the game stands."))
SENTENCE(MSG_MORE_TO_READ, "more_to_read",
         N_("This game is judged as soon as the files that came with it have been read. There is "
            "nothing to do."))
SENTENCE(MSG_BEFORE_VOID, "before_void",
         N_("This game was played before the GM voided the result of %s, so it counts only if the "
            "GM accepts it. Otherwise, play the battle again."))
SENTENCE(
    MSG_EARLIER_GAME, "earlier_game",
    N_("r%d is a game for %s that began before this one, and the first game is the one that "
       "counts. The receipt of r%d says what it needs. If the GM rejects it, this game counts."))
SENTENCE(MSG_SUPERSEDED, "superseded",
         N_("%s was closed without this game, so it no longer counts. If that is a mistake, tell "
            "the GM."))
SENTENCE(MSG_TOO_MANY_HELD, "too_many_held",
         N_("This game would be held, but %d others are held already. Ask the GM to reject some of "
            "them, then hand it in again."))
SENTENCE(MSG_CONTRADICTS, "contradicts",
         N_("r%d contradicts r%d, the copy of the same game that settled %s. The result stands for "
            "now; the GM will look at both and rule."))
SENTENCE(MSG_TOO_MANY_COPIES, "too_many_copies",
         N_("The ledger has %d different files of this game, and this one changes nothing in what "
            "they show. There is no need to hand in more."))
SENTENCE(MSG_NO_SUCH_REPLAY, "no_such_replay",
         N_("There is no replay \"%s\". Replays are numbered r1, r2 and so on."))
SENTENCE(MSG_BATTLE_MISSPELT, "battle_misspelt", N_("There is no battle \"%s\". Did you mean %s?"))
SENTENCE(
    MSG_NO_SUCH_BATTLE, "no_such_battle",
    N_("There is no battle \"%s\". The status lists the open ones, and the log those of the past."))
SENTENCE(MSG_REASON_TOO_LONG, "reason_too_long",
         N_("The reason is over %d characters long. Shorten it."))
SENTENCE(MSG_ALREADY_CARRIED_OUT, "already_carried_out",
         N_("This request was already carried out."))
SENTENCE(MSG_MOVED_ON, "moved_on",
         N_("The campaign has moved on to another phase since that page was shown, so nothing was "
            "done. Look at where it stands, then ask again."))
SENTENCE(MSG_NO_SUCH_TURN, "no_such_turn",
         N_("This ledger has no turn %d. Choose one from %d to %d."))
SENTENCE(MSG_FILE_UNDONE, "file_undone",
         N_("The GM has undone the turn in which this file came. If its battle comes up again, "
            "hand it in again."))

SENTENCE(MSG_NOT_READABLE, "not_readable",
         N_("r%d is not a replay that can be read. Ask for another copy, or rule without one by a "
            "forfeit."))
SENTENCE(MSG_NOT_KEPT, "not_kept",
         N_("The ledger did not keep r%d, which seemed to have nothing to do with the campaign, or "
            "came past a limit. Hand it in again, by itself, once its battle is open and its "
            "players are known; or rule by a forfeit."))
SENTENCE(MSG_HAS_COUNTED, "has_counted",
         N_("This game has already settled %s, as r%d. To change that, amend or void the result."))
SENTENCE(MSG_NEAR_NO_BATTLE, "near_no_battle",
         N_("r%d is near no open battle. Name the battle that it was played for."))
SENTENCE(MSG_NO_LONGER_OPEN, "no_longer_open",
         N_("%s is no longer open. Amend its result, or void it to open it again."))
SENTENCE(MSG_WINNER_NOT_SHOWN, "winner_not_shown",
         N_("r%d does not show which faction won. Look at the evidence, then name the winner."))
SENTENCE(MSG_ACCEPTED, "accepted", N_("%s wins %s. The GM accepted this game: %s"))
SENTENCE(MSG_REJECTED_BY_GM, "rejected_by_gm", N_("The GM rejected this replay: %s"))
SENTENCE(MSG_STAYS_DISPUTED, "stays_disputed",
         N_("%s stays disputed until you uphold or amend it."))
SENTENCE(MSG_MAP_NOT_KNOWN, "map_not_known",
         N_("r%d is near no battle, so its map is not known. Name the battle."))
SENTENCE(MSG_RULES_DIFFER, "rules_differ",
         N_("Even without this change, today's rules do not give what the journal records from "
            "turn %d on, at %s. Running history again would change that too. Leave the past, and "
            "make up for it with credits, land and units; or force it, and check what changes."))
SENTENCE(MSG_RULES_DIFFERED, "rules_differed",
         N_("Today's rules also decide otherwise than the journal recorded, at %s."))
SENTENCE(MSG_NOW_REFUSED, "now_refused", N_("Turn %d: the order \"%s\" of %s is now refused."))
SENTENCE(MSG_NOW_CARRIED_OUT, "now_carried_out",
         N_("Turn %d: the order \"%s\" of %s, refused then, is now carried out."))
SENTENCE(MSG_BOARD_EDIT_MISFITS, "board_edit_misfits",
         N_("The board edit of turn %d would no longer fit."))
SENTENCE(MSG_LEFT_OUT, "left_out", N_("Turn %d: \"%s\" no longer applies and is left out."))
SENTENCE(MSG_GAMES_MISFIT, "games_misfit",
         NP_("A game that was really played would no longer fit: %s. Void it first, or leave the "
             "past and make up for it with credits, land and units.",
             "Games that were really played would no longer fit: %s. Void them first, or leave the "
             "past and make up for it with credits, land and units."))
SENTENCE(MSG_AMENDED, "amended", N_("%s wins %s. The GM changed the result: %s"))
SENTENCE(MSG_VOIDED, "voided", N_("The GM voided this game of %s: %s"))
SENTENCE(MSG_MORE_CHANGES, "more_changes",
         NP_("There is %d more change.", "There are %d more changes."))
SENTENCE(MSG_NO_RESULT_TO_CHANGE, "no_result_to_change",
         N_("%s has no result to change. An open battle is settled by accepting a replay, or by a "
            "forfeit."))
SENTENCE(MSG_CALLED_OFF, "called_off_no_result",
         N_("%s was called off, and has no result to change. If it was played, accept its replay."))
SENTENCE(MSG_ALREADY_WINNER, "already_winner", N_("%s is already the winner of %s."))
SENTENCE(MSG_SETUP_STAYS, "setup_stays", N_("The present campaign.yaml stays in force."))
SENTENCE(MSG_OLD_POSITION_MISFITS, "old_position_misfits",
         N_("The position of that turn does not fit today's board. Put the territories and maps of "
            "that time back in campaign.yaml, reconfigure, and rewind again."))
SENTENCE(MSG_NO_REWIND_TO_UNDO, "no_rewind_to_undo",
         N_("There is no rewind to undo: the last one, if any, is already undone or was amended "
            "over. The whole log shows every branch."))
SENTENCE(MSG_HAND_IN_AGAIN, "hand_in_again",
         N_("The posts and replays of the undone turns can be handed in again. Import one turn at "
            "a time, up to that turn's last post."))
SENTENCE(MSG_PRICE_DIFFERS, "price_differs",
         NP_("This now costs %d credit, and not %d, so nothing was bought. Order it again if the "
             "price suits you.",
             "This now costs %d credits, and not %d, so nothing was bought. Order it again if the "
             "price suits you."))
