/* Why a thread or a topic page was refused, and what was skipped in it. */
#include "message/message.h"

/* Any thread */
SENTENCE(MSG_THREAD_TOO_LARGE, "thread_too_large",
         N_("%s is over 16 MiB. Paste only the thread's last pages."))
SENTENCE(MSG_TOO_MANY_POSTS, "too_many_posts",
         N_("%s:%d: This thread has too many posts. Paste only its last pages."))
SENTENCE(MSG_POST_TOO_MANY_ORDERS, "post_too_many_orders",
         N_("%s:%d: This post has too many orders. Take it out of the paste."))
SENTENCE(MSG_THREAD_TOO_MANY_ORDERS, "thread_too_many_orders",
         N_("%s:%d: This thread has too many orders. Paste only its last pages."))
SENTENCE(MSG_POST_TWICE, "post_twice",
         N_("%s:%d: Post #%d is also on line %d, with other orders or another author. Keep the "
            "right one, and delete the other."))
SENTENCE(MSG_LOOKS_LIKE_AN_ORDER, "looks_like_an_order",
         N_("%s:%d: This line of %s's looks like an order, but was skipped: an order starts with "
            "\"!\". Have it posted again."))
SENTENCE(MSG_ORDER_IN_CODE, "order_in_code",
         N_("%s:%d: An order in %s's post was skipped: it is quoted, struck out or set as code. If "
            "it was meant, have it posted again as plain text."))
SENTENCE(MSG_QUOTE_WITHOUT_END, "quote_without_end",
         N_("%s:%d: Post #%d by %s has a quotation whose end cannot be told, so none of its orders "
            "was run: %s. Enter those that are its author's own, or have them posted again."))

/* Pasted threads */
SENTENCE(MSG_ORDER_AFTER_OPEN_QUOTE, "order_after_open_quote",
         N_("%s:%d: This order was skipped: it follows a [quote] on line %d that is never closed. "
            "If it is not quoted, have it posted again."))
SENTENCE(MSG_BROKEN_HEADER, "broken_header",
         N_("%s:%d: This line looks like the start of a post, so the orders below it may be "
            "somebody else's. Write it like \"== #212 Raynor\", or delete it."))
SENTENCE(MSG_QUOTE_CLOSES_NOTHING, "quote_closes_nothing",
         N_("%s:%d: This [/quote] closes nothing. Check that no order near it is a quotation."))
SENTENCE(MSG_POST_IN_QUOTE, "post_in_quote",
         N_("%s:%d: The post that starts here was skipped as a quotation. If it is a real one, "
            "close the tag that is open above it and import again."))
SENTENCE(MSG_AUTHOR_NEARLY_KNOWN, "author_nearly_known",
         N_("%s:%d: \"%s\" commands nothing. If this is %s, leave only the name and the date on "
            "this line and import again."))
SENTENCE(MSG_ORDER_IN_NO_POST, "order_in_no_post",
         N_("%s:%d: This order is in no post, so nobody gave it. Put a line like \"== #212 "
            "Raynor\" above each post."))
SENTENCE(MSG_NO_POST_HERE, "no_post_here",
         N_("%s:%d: There is no post here. Each starts with a line like \"== #212 Raynor\"."))
SENTENCE(MSG_HEADER_DATE_TWO_WAYS, "header_date_two_ways",
         N_("%s:%d: The date \"%s\" can be read in two ways. Write the year, the month, then the "
            "day, like 2026-11-23 20:00."))
SENTENCE(MSG_HEADER_DATE_UNREADABLE, "header_date_unreadable",
         N_("%s:%d: \"%s\" does not give a day and an hour. Write it like 2026-11-23 20:00, or "
            "leave only the name on this line."))

/* Pages */
SENTENCE(
    MSG_PAGE_COPIED, "page_copied",
    N_("%s is text copied from a forum page, where a quoted order cannot be told from a real one. "
       "Save the page instead: in the browser, press Ctrl+S and choose \"Web page, HTML only\"."))
SENTENCE(
    MSG_PAGE_PACKED, "page_packed",
    N_("%s is a PDF, a single-file page (MHTML) or another archive, which cannot be read. Save the "
       "page again: in the browser, press Ctrl+S and choose \"Web page, HTML only\"."))
SENTENCE(MSG_PAGE_LOGIN, "page_login",
         N_("%s is the forum's login page, not the topic. Log in with an account that may read the "
            "topic, open it, and save it again."))
SENTENCE(MSG_PAGE_MISSING_TOPIC, "page_missing_topic",
         N_("%s is the forum's notice that the topic does not exist. Check the topic's address, "
            "open it, and save it again."))
SENTENCE(MSG_PAGE_UNKNOWN_LAYOUT, "page_unknown_layout",
         N_("%s is not a topic page in a known layout: phpBB 3 with prosilver, or a Forumactif "
            "theme. Save the topic itself, in the forum's standard desktop theme; or paste its "
            "posts, each under a line like \"== #212 Raynor\"."))
SENTENCE(
    MSG_PAGE_CUT_SHORT, "page_cut_short",
    N_("%s is cut short, so posts may be missing. Let the page finish loading, and save it again."))
SENTENCE(MSG_PAGE_GARBLED, "page_garbled",
         N_("%s:%d: This post is not in the encoding that the page declares. Save the page again "
            "from the browser, without opening it in an editor."))
SENTENCE(MSG_PAGE_TOO_LARGE, "page_too_large",
         N_("%s is over %d MiB, too large for a topic page. Save it again: in the browser, press "
            "Ctrl+S and choose \"Web page, HTML only\"."))
SENTENCE(MSG_PAGE_TOO_INTRICATE, "page_too_intricate",
         N_("%s has over %d tags and attributes, or a tag with over %d attributes. Show fewer "
            "posts on each page, or have the post with that tag corrected, and save it again."))
SENTENCE(MSG_PAGE_TOO_DEEP, "page_too_deep",
         N_("%s has tags nested over %d deep. Have the post with so many nested quotations or tags "
            "shortened, and save the page again."))
SENTENCE(MSG_PAGE_DATE_TWO_WAYS, "page_date_two_ways",
         N_("%s: The date of post #%d, \"%s\", can be read in two ways. In your forum profile, "
            "choose a date format that names the month, and save the page again."))
SENTENCE(MSG_PAGE_DATE_UNREADABLE, "page_date_unreadable",
         N_("%s: The date of post #%d, \"%s\", does not give a day and an hour in English or "
            "French. In your forum profile, choose one of these languages and a full date format, "
            "and save the page again."))
SENTENCE(MSG_POST_AFTER_SAVING, "post_after_saving",
         N_("%s:%d: Post #%d is dated %s, after the page was saved (%s). Check the time zone, and "
            "the time of saving."))
SENTENCE(MSG_POST_HIDDEN, "post_hidden",
         N_("%s:%d: Post #%d was not read: the page hides it, since its author is on your list of "
            "foes. Take them off the list, and save the page again."))
SENTENCE(MSG_POST_WITHHELD, "post_withheld",
         N_("%s:%d: Post #%d was skipped: it is deleted or awaits approval. If it should count, "
            "restore or approve it, and save the page again."))
SENTENCE(MSG_POST_IN_POST, "post_in_post",
         N_("%s:%d: Post #%d was skipped: it lies inside the text of another post. If it is a real "
            "one, have the open tags in the post above it closed, and save the page again."))

/* Reading a file */
SENTENCE(MSG_THREAD_UNREADABLE, "thread_unreadable",
         N_("%s cannot be read: %s. Name the saved .html or text file, and check its permissions."))
SENTENCE(MSG_NOT_A_TIME_ZONE, "not_a_time_zone",
         N_("\"%s\" is not a time zone. Name one like Europe/Paris or UTC."))

/* Fetching. */
SENTENCE(MSG_REPLY_TOO_LARGE, "reply_too_large", N_("%s sent more than the limit of %s."))
SENTENCE(MSG_NO_REPLY, "no_reply", N_("No whole reply came from %s (%s)."))
SENTENCE(MSG_REDIRECT_ELSEWHERE, "redirect_elsewhere",
         N_("%s redirects to %s://%s, which is not followed."))
SENTENCE(MSG_REDIRECT_LOOP, "redirect_loop", N_("%s redirects without end."))
SENTENCE(MSG_NO_WEB_ADDRESS, "no_web_address", N_("This is not an http or https address."))
