/* Dated posts, and deadlines. */
#include "message/message.h"

SENTENCE(MSG_TOO_MANY_TURNS, "too_many_turns",
         N_("This would end more than %d turns at once. Check the dates, and start.time in "
            "campaign.yaml. If the war was really left that long, set the present phase a new "
            "deadline first."))
SENTENCE(MSG_PUT_IN_PLACE, "put_in_place",
         N_("Some posts were written before what the ledger already held, and were put in their "
            "place. This changes the following."))
SENTENCE(MSG_WOULD_UNDO, "would_undo",
         N_("An order or a ruling that has counted would no longer apply."))
SENTENCE(MSG_NO_PLACE, "no_place", N_("This post turned up late, and was not put in its place."))
SENTENCE(MSG_ALLOW_OR_DISMISS, "allow_or_dismiss",
         N_("Its orders: %s. After the import, allow this post to run them, or import again and "
            "dismiss it."))
SENTENCE(MSG_GM_MAY_ALLOW, "gm_may_allow", N_("Its orders: %s. They run only if the GM allows it."))
SENTENCE(MSG_NO_POST_WAITS, "no_post_waits",
         N_("No post \"%s\" waits for your decision. Choose among those that do."))
SENTENCE(MSG_POST_BEYOND_READ, "post_beyond_read",
         N_("Posts that were written before post %s are still unread. Have them read first, then "
            "allow it."))
SENTENCE(MSG_EDIT_UNDATED, "edit_undated",
         N_("This post was edited, the forum does not say when, and its deadline had passed when "
            "it was first seen."))
SENTENCE(MSG_READ_ELSEWHERE, "read_elsewhere",
         N_("A post with this number, this faction and these orders was already played, in the "
            "thread \"%s\"."))
SENTENCE(MSG_BEFORE_OTHERS, "before_others",
         N_("This post comes before others that were already played, so it was not run."))
SENTENCE(MSG_BEFORE_CAMPAIGN, "before_campaign",
         N_("This order is late: it was written on %s, before the ledger began on %s (start.time). "
            "Give it again if it still stands."))
SENTENCE(MSG_POST_IN_FUTURE, "post_in_future",
         N_("Post #%d is dated %s, which is still to come, so it stays unread. Check that the "
            "forum shows its dates in the campaign's time zone."))
SENTENCE(MSG_POSTS_UNREAD, "posts_unread",
         NP_("%d post belongs to a phase that is not open yet, and stays unread. Import again once "
             "it is.",
             "%d posts belong to a phase that is not open yet, and stay unread. Import again once "
             "it is."))
SENTENCE(MSG_PAGE_MISSING, "page_missing",
         NP_("%s starts %d post after the last one that was read. Save the page before it too, and "
             "import both.",
             "%s starts %d posts after the last one that was read. Save the page before it too, "
             "and import both."))
SENTENCE(MSG_NOT_LAST_PAGE, "not_last_page",
         N_("The topic goes on after %s. Save its last page too: no deadline closes until the "
            "posts before it have been read."))
SENTENCE(MSG_NO_NEW_ORDER, "no_new_order", N_("No new post gives an order."))
SENTENCE(MSG_NO_NEW_POST, "no_new_post", N_("No new post."))
SENTENCE(MSG_MOVES_MOVED, "moves_moved", N_("So as to last a day, the moves now close on %s."))
SENTENCE(MSG_PURCHASES_MOVED, "purchases_moved",
         N_("The purchases must follow, and now close on %s."))
SENTENCE(MSG_BATTLES_MOVED, "battles_moved",
         N_("So that the battles last a day, the turn now ends on %s."))
SENTENCE(MSG_MOVE_LATE, "move_late",
         N_("This move is late: it was written on %s, after the moves of turn %d had closed (R1). "
            "Give it again when the next turn opens."))
SENTENCE(MSG_PURCHASE_LATE, "purchase_late",
         N_("This purchase is late: it was written on %s, after the purchases of turn %d had "
            "closed (R1). Give it again when the next turn opens."))
SENTENCE(MSG_WAITS_FOR_BRIDGE, "waits_for_bridge",
         N_("Turn %d: the deadline has passed, but bwledger-bridge has not read the posts up to "
            "it. Check that it runs and what its log says, or close the phase yourself."))
SENTENCE(MSG_GAME_AHEAD, "game_ahead",
         N_("The orders that were posted before this game have not all been read yet. It is judged "
            "as soon as they are; there is nothing to do."))
SENTENCE(MSG_PAUSED_OVERDUE, "paused_overdue",
         N_("This phase was due to close on %s, and stays open: the orders posted since count in "
            "it. To close it as of that deadline, resume at once and import first."))
SENTENCE(MSG_GAME_PUT_IN_PLACE, "game_put_in_place",
         N_("The game was put in its place, before its battle was called off. This changes the "
            "following."))
SENTENCE(MSG_CONFIGURED_BEHIND, "configured_behind",
         N_("The ledger is still at turn %d, which was due to end on %s. These changes count from "
            "there, also for the posts that have not been imported yet."))
SENTENCE(
    MSG_QUOTE_IN_DOUBT, "quote_in_doubt",
    N_("This post has a quotation whose end cannot be told, so its orders may be somebody else's."))
SENTENCE(MSG_ALREADY_ENTERED, "already_entered",
         N_("An order of this post has already been given in another way, directly or in a pasted "
            "thread."))
SENTENCE(MSG_SAVED_TOO_EARLY, "saved_too_early",
         N_("%s was saved on %s, before the deadline, so the phase stays open. Save the topic "
            "again, and import it."))
SENTENCE(MSG_ARENA_NO_PLACE, "arena_no_place",
         N_("This game came after %s had closed and its stakes had been returned. It counts only "
            "if the GM accepts it."))
SENTENCE(
    MSG_RULED_OVERDUE, "ruled_overdue",
    N_("The orders that were due on %s have not closed yet, so this ruling counts before the "
       "purchases that wait. If it should come after them, strike it, import, and give it again."))
SENTENCE(MSG_EDIT_ADDS, "edit_adds",
         N_("This post was edited after it was imported. What had run stands, and its new lines "
            "have not run."))
SENTENCE(MSG_CONCESSION_UNREAD, "concession_unread",
         N_("A post by %s concedes %s, but holds other orders too, so it is still unread. You can "
            "enter the concession alone."))
SENTENCE(MSG_TAKEN_AS_UNDATED, "taken_as_undated", N_("This post counts from the import."))
SENTENCE(MSG_IMPORT_CLOSED_IT, "import_closed_it",
         N_("The import has just closed that phase, so nothing more was closed. To close the "
            "present one too, name it."))
