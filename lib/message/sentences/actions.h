/* What the actions refuse and remark. */
#include "message/message.h"

/* Arguments. A parameter is given as the front end spells it. */
SENTENCE(MSG_NO_SUCH_ACTION, "no_such_action", N_("There is no command \"%s\"."))
SENTENCE(MSG_MISSPELT_ACTION, "misspelt_action",
         N_("There is no command \"%s\". Did you mean \"%s\"?"))
SENTENCE(MSG_NOT_YOUR_ACTION, "not_your_action", N_("You may not use %s from here. Ask the GM."))
SENTENCE(MSG_ARGUMENT_MISSING, "argument_missing", N_("%s needs %s."))
SENTENCE(MSG_ARGUMENT_EITHER, "argument_either", N_("%s needs either %s."))
SENTENCE(MSG_ARGUMENT_TWICE, "argument_twice", N_("%s is given twice. Keep one."))
SENTENCE(MSG_NOT_A_NUMBER, "not_a_number", N_("%s takes a whole number from %d to %d, not \"%s\"."))
SENTENCE(MSG_NOT_A_CHOICE, "not_a_choice", N_("%s takes %s, not \"%s\"."))
SENTENCE(MSG_NOT_A_UNIT, "not_a_unit", N_("A unit is an army or a garrison, not \"%s\"."))
SENTENCE(MSG_NOT_A_NAME, "not_a_name",
         N_("A name takes 1 to %d bytes. Write it as it appears in the game."))
SENTENCE(MSG_NO_NEATO, "no_neato",
         N_("The program neato is missing, so territories without `at:` are placed roughly and "
            "borders may cross. Install the package graphviz, or give each territory an `at:`."))
SENTENCE(MSG_NO_RSVG_CONVERT, "no_rsvg_convert",
         N_("The program rsvg-convert is missing, so the map has no PNG. Install the package "
            "librsvg2-bin."))
SENTENCE(MSG_NOT_A_PICTURE, "not_a_picture", N_("Give the file a name that ends in .png or .svg."))
SENTENCE(MSG_NOT_A_CODE_PAGE, "not_a_code_page",
         N_("There is no code page \"%s\". Try CP1252, or CP949 for Korean."))
SENTENCE(MSG_NO_FILE_SENT, "no_file_sent",
         N_("No file came with the form. Choose a replay, then upload it."))
SENTENCE(MSG_NO_POSTS_SENT, "no_posts_sent",
         N_("The form was empty. Paste the posts, or choose the pages that you saved."))
SENTENCE(MSG_BLANK_REASON, "blank_reason",
         N_("A ruling needs a reason, which the players will read. Give one."))
SENTENCE(MSG_CSV_OR_JSON, "csv_or_json", N_("Choose between CSV and JSON."))

/* The campaign's folder. */
SENTENCE(MSG_NO_CAMPAIGN, "no_campaign",
         N_("There is no campaign in %s. Name its folder, or start one here."))
SENTENCE(MSG_CAMPAIGN_EXISTS, "campaign_exists",
         N_("%s already holds a campaign. Your edits to campaign.yaml can be applied to it."))
SENTENCE(MSG_NO_CAMPAIGN_FILE, "no_campaign_file",
         N_("There is no campaign.yaml in %s. Write one, or start from the example."))
SENTENCE(MSG_CAMPAIGN_FILE_TOO_LARGE, "campaign_file_too_large",
         N_("%s is over 1 MiB, far more than a campaign needs. Check that it is the right file."))
SENTENCE(MSG_EXAMPLE_WOULD_REPLACE, "example_would_replace",
         N_("%s exists, and the example would replace it. Use it as it is, or choose another "
            "folder."))
SENTENCE(
    MSG_SHARE_HOLDS_LEDGER, "share_holds_ledger",
    N_("campaign.yaml: the shared folder %s would hold the ledger, where players could change it. "
       "Give folders.share a folder of its own."))
SENTENCE(MSG_SHARE_BEHIND, "share_behind",
         N_("The change is recorded, but the shared folder is behind: %s"))
SENTENCE(MSG_NO_SUCH_FOLDER, "no_such_folder",
         N_("The folder %s does not exist. Make it first, or name another file."))
SENTENCE(MSG_BACKUP_IS_LEDGER, "backup_is_ledger",
         N_("%s is the ledger itself. Name another file."))
SENTENCE(MSG_BACKUP_IN_SHARE, "backup_in_share",
         N_("%s is in the shared folder, where players could read or change it. Name a file "
            "outside it."))
SENTENCE(MSG_NOT_A_BACKUP, "not_a_backup", N_("%s exists and is not a backup. Name another file."))
SENTENCE(MSG_HASH_TOO_SHORT, "hash_too_short", N_("Give at least the first %d digits of the hash."))

/* What campaign.yaml changes. */
SENTENCE(MSG_FILE_IN_FORCE, "file_in_force", N_("campaign.yaml says what is already in force."))
SENTENCE(MSG_COMMANDER_OVERRULED, "commander_overruled",
         N_("campaign.yaml gives %s.commander as %s, but a ruling has named %s, who stays in "
            "command. Write that name in the file."))
SENTENCE(MSG_SETTING_CHANGES, "setting_changes", N_("%s changes from %s to %s at once."))
SENTENCE(MSG_PRIVATE_SETTING_CHANGES, "private_setting_changes", N_("%s changes at once."))
SENTENCE(MSG_RULE_CHANGES, "rule_changes", N_("%s changes from %s to %s when the next turn opens."))
SENTENCE(MSG_BORDER_OPENS, "border_opens", N_("The border between %s and %s opens at once."))
SENTENCE(MSG_BORDER_CLOSES, "border_closes", N_("The border between %s and %s closes at once."))
SENTENCE(MSG_TERRITORY_JOINS, "territory_joins", N_("%s, on %s, joins the board at once."))
SENTENCE(MSG_TERRITORY_LEAVES, "territory_leaves", N_("%s leaves the board at once."))
SENTENCE(MSG_ALIAS_BEGINS, "alias_begins", N_("%s becomes another name of %s at once."))
SENTENCE(MSG_ALIAS_ENDS, "alias_ends", N_("%s stops being another name of %s at once."))

/* Closing a phase. */
SENTENCE(MSG_WAITS_FOR_FORUM, "waits_for_forum",
         N_("Turn %d: the deadline has passed, but the forum has not been imported since, and "
            "there is no `done` from %s. Import it, or close the phase yourself. If no orders are "
            "given on a forum, set schedule.wait_for_import to false."))
SENTENCE(
    MSG_WAITS_FOR_REPLAY, "waits_for_replay",
    N_("Turn %d waits for your ruling: replay %s is held for %s. Settle it, or go on without it."))
SENTENCE(MSG_WAITS_FOR_LOST, "waits_for_lost",
         N_("Turn %d waits: the shared folder holds replays that this restored ledger lacks, in "
            "replays/not-in-ledger. Hand them in, or delete them."))
SENTENCE(MSG_WAITS_FOR_DISPUTE, "waits_for_dispute",
         N_("Turn %d waits for your ruling: %s is disputed. Uphold or amend it, or go on anyway."))
SENTENCE(MSG_WAITS_FOR_BATTLE, "waits_for_battle",
         N_("Turn %d waits: %s has not been played, and this campaign has `unplayed: block` "
            "(S18). Have it played, declare a forfeit, or go on and carry it over."))
SENTENCE(MSG_DROP_OUT_OF_REACH, "drop_out_of_reach",
         N_("%s Replays may be lying in the drop folder, so nothing was closed. Try again once it "
            "is back, or go on without them."))
SENTENCE(MSG_FILES_IN_DROP, "files_in_drop",
         NP_("%d file lies in the drop folder. A real run would take it first.",
             "%d files lie in the drop folder. A real run would take them first."))
SENTENCE(MSG_NOTHING_TO_CLOSE, "nothing_to_close",
         N_("The campaign is over: there is nothing to close."))
SENTENCE(MSG_ALREADY_CLOSED, "already_closed", N_("That is already closed: nothing to do."))
SENTENCE(MSG_NOT_OPENED_YET, "not_opened_yet",
         N_("That has not opened yet. See where turn %d stands, and close what comes before it "
            "first."))
SENTENCE(MSG_TURN_TOO_YOUNG, "turn_too_young",
         N_("Turn %d is under an hour old, so this may be a second call for the turn before. To "
            "end it, give its number."))
SENTENCE(MSG_DEADLINE_OUT_OF_RANGE, "deadline_out_of_range",
         N_("A deadline must lie in the coming year. You can also close the phase now, or stop the "
            "clock."))

/* Threads. */
SENTENCE(MSG_BAD_THREAD_NAME, "bad_thread_name",
         N_("A thread's name takes 1 to %d bytes. Choose another."))
SENTENCE(MSG_POSTS_REVERSED, "posts_reversed",
         N_("The last post to read, #%d, comes before the first, #%d. Swap them."))
SENTENCE(MSG_POST_EDITED, "post_edited",
         N_("This post was edited after it was imported, and was not run again. Its orders now "
            "read: [%s]. Enter any that you allow, then import again and dismiss the post."))
SENTENCE(MSG_UNKNOWN_AUTHOR, "unknown_author",
         N_("%s commands no faction, so this post gives no orders. If it is a commander's forum "
            "name, add it as an alias. The next import then runs the post or, if it is too "
            "late for that, shows it to you."))
