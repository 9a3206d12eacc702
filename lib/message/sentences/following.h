/* Following a forum topic. */
#include "message/message.h"

SENTENCE(MSG_FORUM_IS_BACK, "forum_is_back", N_("The forum is being read again."))
SENTENCE(MSG_FORUM_NOT_READ, "forum_not_read", N_("The forum could not be read."))
SENTENCE(MSG_FORUM_TRIED_AGAIN, "forum_tried_again",
         N_("The bridge keeps trying, and the deadlines wait for it."))
SENTENCE(MSG_FORUM_POST, "forum_post", N_("Forum post #%d, by %s:"))
SENTENCE(MSG_FORUM_WALLED, "forum_walled",
         N_("It asks for a login, or keeps programs out. Log in with a browser, and export its "
            "cookies to the file that \"forum.cookies\" names."))
SENTENCE(MSG_FORUM_NO_TOPIC, "forum_no_topic", N_("It has no such topic. Correct \"forum.url\"."))
SENTENCE(MSG_FORUM_MOVED, "forum_moved", N_("If the forum has moved, correct \"forum.url\"."))
SENTENCE(MSG_FORUM_NO_POSTS, "forum_no_posts",
         N_("Its page shows no post in a known layout. Open \"forum.url\" in a browser, logged "
            "out, to see what it shows."))
SENTENCE(MSG_FORUM_GOES_ROUND, "forum_goes_round",
         N_("Its link to the next page leads back to an earlier one."))
SENTENCE(MSG_COOKIES_UNREADABLE, "cookies_unreadable",
         N_("The cookie file %s cannot be read (%s). Put it there, or correct \"forum.cookies\"."))
SENTENCE(MSG_COOKIES_NOT_NETSCAPE, "cookies_not_netscape",
         N_("%s holds no cookie in the Netscape format. Export the forum's cookies again, as "
            "\"cookies.txt\"."))
SENTENCE(MSG_FORUM_RESTS, "forum_rests", N_("The forum asks to be left alone for %s."))
SENTENCE(MSG_OFF_THE_FORUM, "off_the_forum",
         N_("The link leads away from the host of \"forum.url\", so it is not followed."))
SENTENCE(MSG_FORUM_STATUS, "forum_status", N_("The forum answers with HTTP status %d."))
SENTENCE(MSG_FILES_FOR_MEMBERS, "files_for_members",
         N_("The forum gives it only to members: see \"forum.cookies\"."))
SENTENCE(MSG_FORUM_FILE_LOST, "forum_file_lost",
         N_("%s, attached to post #%d by %s, was not handed in."))
SENTENCE(MSG_FETCH_IT_YOURSELF, "fetch_it_yourself",
         N_("You can download it and hand it in yourself."))
SENTENCE(MSG_FORUM_NOT_FIRST_PAGE, "forum_not_first_page",
         N_("forum.url is a later page of the topic, so earlier orders would be missed. Give the "
            "address of its first page, and reconfigure."))
