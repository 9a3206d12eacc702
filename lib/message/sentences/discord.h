/* The Discord channel. */
#include "message/message.h"

SENTENCE(
    MSG_ORDERS_WAIT, "orders_wait",
    N_("These orders are kept, and will be answered once the deadline before them has closed."))
SENTENCE(MSG_NO_SUCH_OPTION, "no_such_option", N_("%s has no option \"%s\"."))
SENTENCE(MSG_WORD_TOO_MANY, "word_too_many",
         N_("\"%s\" is one word too many. Put quotes around a name that has spaces."))
SENTENCE(MSG_NO_INTENT, "no_intent",
         N_("The bot cannot see what players write. On the Bot page of "
            "discord.com/developers/applications, turn on Message Content Intent and save."))
SENTENCE(MSG_NO_TEXT_CHANNEL, "no_text_channel",
         N_("%s is a category or a forum, which holds no messages itself. Put the id of a text "
            "channel in discord.channel."))
SENTENCE(MSG_NO_HISTORY, "no_history",
         N_("The bot sees no message in channel %s. In the channel's permissions, give it Read "
            "Message History. If every message was deleted, write one there."))
SENTENCE(MSG_TOO_MANY_LINES, "too_many_lines",
         N_("Nothing was done: a message may hold %d orders and %d other commands. Split it."))
SENTENCE(MSG_TOKEN_UNREADABLE, "token_unreadable",
         N_("The bot's token cannot be read from %s: %s. Copy it from the Bot page of "
            "discord.com/developers/applications into that file."))
SENTENCE(MSG_TOKEN_IN_SHARE, "token_in_share",
         N_("%s lies in the shared folder, where every player can read it. Reset the token, and "
            "keep the new one in the campaign folder."))
SENTENCE(MSG_TOKEN_MISSHAPEN, "token_misshapen",
         N_("%s holds no token. Put the bot's token in it, alone on one line."))
SENTENCE(MSG_DISCORD_LIMITS, "discord_limits",
         N_("Discord asks the bot to slow down. What is owed goes out once it allows."))
SENTENCE(MSG_DISCORD_GARBLED, "discord_garbled",
         N_("Discord's reply makes no sense. If this lasts, check discord.api and any proxy on the "
            "way."))
SENTENCE(
    MSG_TOKEN_REFUSED, "token_refused",
    N_("Discord refuses the token in %s. On the Bot page of discord.com/developers/applications, "
       "choose Reset Token and copy the new one into that file."))
SENTENCE(
    MSG_MAY_NOT_SEND, "may_not_send",
    N_("The bot may not write in channel %s. In the channel's permissions, give it Send Messages."))
SENTENCE(MSG_MAY_NOT_VIEW, "may_not_view",
         N_("The bot is not admitted to channel %s. Invite it to the server and, in the channel's "
            "permissions, give it View Channel, Read Message History and Send Messages."))
SENTENCE(MSG_NO_SUCH_CHANNEL, "no_such_channel",
         N_("Discord knows no channel %s. Right-click the channel, choose Copy Channel ID, and put "
            "that in discord.channel."))
SENTENCE(MSG_DISCORD_FAILS, "discord_fails",
         N_("Discord answers with HTTP status %d, code %d. Nothing is lost: the next round tries "
            "again."))
SENTENCE(
    MSG_NOTHING_TO_FOLLOW, "nothing_to_follow",
    N_("There is nothing to follow. Add \"discord:\" or \"forum:\" to campaign.yaml, and apply "
       "the edit."))
SENTENCE(MSG_BRIDGE_RUNS, "bridge_runs",
         N_("Another bwledger-bridge is running for %s. One is enough: stop it first if you meant "
            "to replace it."))
SENTENCE(MSG_FILE_HOST_FAILS, "file_host_fails",
         N_("Discord's file host answers with HTTP status %d."))
SENTENCE(MSG_FILE_DELETED, "file_deleted", N_("It was deleted from the channel."))
SENTENCE(MSG_FILE_OTHER_SIZE, "file_other_size",
         N_("What came is not of the size that Discord states."))
SENTENCE(MSG_NOT_HANDED_IN, "not_handed_in",
         N_("%s was not handed in. %s Attach it to a new message, or give it to the GM."))
SENTENCE(MSG_GM_ONLY, "gm_only", N_("Only the GM can use \"%s\"."))
SENTENCE(MSG_NOT_IN_CHAT, "not_in_chat",
         N_("\"%s\" cannot be used in the channel. Type it on the machine that keeps the ledger."))
SENTENCE(
    MSG_NOTHING_TO_CONFIRM, "nothing_to_confirm",
    N_("No ruling waits for a confirmation. Type the ruling first: its preview lasts an hour."))
SENTENCE(MSG_READ_SINCE, "read_since",
         N_("The campaign began on %s, and earlier messages are not read."))
SENTENCE(MSG_CHAT_NOT_REPLAYED, "chat_not_replayed",
         N_("Nothing that was written on Discord is played again. Give your orders for this turn "
            "anew, and attach again the replays that should count."))
SENTENCE(MSG_NUMBERS_CHANGED, "numbers_changed",
         N_("This ruling was written before a backup was restored, and its number may now mean "
            "something else. It was not carried out. Look the number up, and give it again."))
SENTENCE(MSG_EDIT_CHANGES_NOTHING, "edit_changes_nothing",
         N_("This message was edited after its answer, and the edit changes nothing. Write a new "
            "message; \"!cancel\" takes your latest order back."))
SENTENCE(MSG_NO_ROOM_TO_DOWNLOAD, "no_room_to_download",
         N_("A download needs a temporary file in /tmp: %s."))
SENTENCE(MSG_ATTACHMENT_TOO_LARGE, "attachment_too_large",
         N_("An attached replay may weigh %d MiB, and a zip %d MiB."))
SENTENCE(MSG_NO_MENTION, "no_mention",
         N_("\"%s\" is no mention of a person. Type @ and pick them from Discord's list. For a "
            "name in the game, use quotes."))
