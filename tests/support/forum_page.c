#include "support/forum_page.h"

#define FIELDS                                                                                     \
    "<dd><span class='label'>Messages : </span>12<br></dd>"                                        \
    "<dd><span class='label'>Date d'inscription : </span>01/02/2025<br></dd>"
#define BUTTONS                                                                                    \
    "<ul class='profile-icons'><li><a href='/post?p={id}&amp;mode=quote'><img src='q.gif' "        \
    "alt='Citer'></a></li><li><a href='/report?p={id}'><img src='r.gif' alt='Signaler'></a></li>"  \
    "</ul>"
#define VOTE "<div class='vote gensmall'><div class='vote-button'><a href='/vote'>+</a></div></div>"
#define SUBJECT "<img src='i.gif' alt=''> <a href='/t7-ordres#{id}'>Re: Ordres du 1er mai</a>"

static const char *const TEMPLATES[LAYOUT_COUNT] = {
    [LAYOUT_PROSILVER] =
        "<div id='p{id}' class='post bg1'><div class='inner'><dl class='postprofile'><dt>{author}"
        "</dt>" FIELDS "</dl><div class='postbody'><div id='post_content{id}'><h3><a href='#p{id}'>"
        "Re: Orders</a></h3>" BUTTONS "<p class='author'><a href='#p{id}'><span class='sr-only'>"
        "Post</span></a><span class='responsive-hide'>by <strong>{author}</strong> &raquo; </span>"
        "{date}\n</p>\n<div class='content'>{body}</div>\n<div class='notice'>{notice}</div>"
        "<div class='signature'>!pass</div></div></div></div></div>\n",
    [LAYOUT_PHPBB2] =
        "<table><tr class='post post--{id}'><td><span class='name'><strong>{author}</strong></span>"
        "<span class='postdetails poster-profile'>Messages : 12</span></td><td><table><tr><td>"
        "<span class='postdetails'>Sujet: Le 1er mai&nbsp; <img src='t.gif' alt=''>{date}</span>"
        "</td><td>" BUTTONS "</td></tr><tr><td>" VOTE "<div class='postbody'><div>{body}</div>"
        "<div class='signature_div'>!pass</div></div><span class='gensmall'>{notice}</span></td>"
        "</tr></table></td></tr></table>\n",
    [LAYOUT_PHPBB3] =
        "<div id='p{id}' class='post row1 post--{id}'><div class='postbody'>" BUTTONS "<h2>" SUBJECT
        "</h2><p class='author'><img src='t.gif' alt='Message'>&nbsp;par&nbsp;{author} {date}"
        "</p>" VOTE "<div class='content clearfix'><div>{body}</div></div>{notice}"
        "<div class='signature_div'>!pass</div></div><div class='postprofile'><dl><dt>"
        "<img src='a.png' alt='avatar'><br><strong>{author}</strong></dt>" FIELDS "</dl></div>"
        "</div>\n",
    [LAYOUT_PUNBB] =
        "<div class='post post--{id}'><div class='posthead'><h2><strong>3</strong>" SUBJECT
        " {date}\n</h2></div><div class='postbody'><h4 class='username'>{author}</h4><dl>" FIELDS
        "</dl><div class='post-entry'><div class='entry-content'>" VOTE "<div><div>{body}</div>"
        "</div><p>{notice}</p></div></div></div><div class='sig-content'>!pass</div>" BUTTONS
        "</div>\n",
    [LAYOUT_INVISION] =
        "<div id='p{id}' class='post post--{id}'><div class='postbody'><div class='postprofile'>"
        "<div class='popmenubutton'>{author}</div><dl><dt>{author}</dt>" FIELDS
        "</dl></div><h3>" SUBJECT
        "</h3><p class='author'>&nbsp;by&nbsp;{author} {date}</p><div class='post-entry'>" VOTE
        "<div>{body}</div>{notice}</div><div class='signature_div'>!pass</div></div>" BUTTONS
        "</div>\n",
    [LAYOUT_MODERNBB] =
        "<div id='p{id}' class='post post--{id}'><div class='postprofile'><dl><dt>"
        "<div class='postprofile-name'>{author}</div><div>Général</div></dt>" FIELDS "</dl></div>"
        "<div class='post-head'>" BUTTONS "<h2>" SUBJECT
        "</h2><div class='topic-date'>\n{date}" VOTE
        "</div></div><div class='postbody'><div class='content'><div>{body}</div></div>"
        "<div class='edited-message'>{notice}</div><div class='signature_div'>!pass</div></div>"
        "</div>\n",
    [LAYOUT_AWESOMEBB] =
        "<div class='post-wrap post--{id}'><h2>" SUBJECT "</h2>" BUTTONS "<div class='post'>"
        "<div class='post-content'>{body}<br><br>{notice}<div class='post-signature'>!pass</div>"
        "</div><div class='post-footer'>" VOTE "<span class='post-date'>{date}</span></div></div>"
        "<aside><span class='post-author-name'>{author}</span><dl>" FIELDS "</dl></aside></div>\n",
};

void forum_page_add_post(GString *page, enum layout layout, struct written_post post)
{
    g_autoptr(GString) html = g_string_new(TEMPLATES[layout]);
    g_autofree char *number = g_strdup_printf("%d", (int)post.number);
    g_string_replace(html, "{id}", number, 0);
    g_string_replace(html, "{author}", post.author, 0);
    g_string_replace(html, "{date}", post.date, 0);
    g_string_replace(html, "{notice}", post.notice != NULL ? post.notice : "", 0);
    g_string_replace(html, "{body}", post.body, 0);
    g_string_append(page, html->str);
}

char *forum_page(enum layout layout, const char *posts, const char *footer)
{
    return g_strdup_printf(
        "<!DOCTYPE html>\n<html><head><meta charset='utf-8'><title>Ordres</title>"
        "</head><body><h2><a href='%s'>Ordres</a></h2>\n%s%s</body></html>\n",
        layout == LAYOUT_PROSILVER ? "./viewtopic.php?f=2&amp;t=7" : "/t7-ordres", posts, footer);
}
