#include "orders/themes.h"

#include <string.h>

enum {
    STEPS_MAX = 3,
    NUMBER_DIGITS_MAX = 15
};

/* A path leads from the post to a part of it, each step a tag or a class within the last. */
struct theme {
    enum engine engine;
    const char *author[STEPS_MAX], *date[STEPS_MAX], *body[STEPS_MAX];
    enum date_place date_place;
    enum notice_place notice_place;
};

// clang-format off
static const struct theme THEMES[] = {
    /* prosilver, phpBB 3.0 to 3.3 */
    {ENGINE_PHPBB, {".author", "strong"}, {".author"}, {".postbody", ".content"},
     DATE_AFTER_AUTHOR, NOTICE_IN_BOX},
    /* ModernBB */
    {ENGINE_FORUMACTIF, {".postprofile-name"}, {".topic-date"}, {".postbody", ".content", "div"},
     DATE_IS_ALL, NOTICE_AFTER_BODY},
    /* AwesomeBB */
    {ENGINE_FORUMACTIF, {".post-author-name"}, {".post-date"}, {".post-content"},
     DATE_IS_ALL, NOTICE_ENDS_BODY},
    /* PunBB */
    {ENGINE_FORUMACTIF, {".username"}, {".posthead", "h2"}, {".entry-content", "div", "div"},
     DATE_IS_LAST_TEXT, NOTICE_AFTER_BODY},
    /* Invision */
    {ENGINE_FORUMACTIF, {".popmenubutton"}, {".author"}, {".post-entry", "div"},
     DATE_AFTER_AUTHOR, NOTICE_AFTER_BODY},
    /* phpBB3 */
    {ENGINE_FORUMACTIF, {".postprofile", "dt"}, {".author"}, {".postbody", ".content", "div"},
     DATE_AFTER_AUTHOR, NOTICE_AFTER_BODY},
    /* phpBB2 */
    {ENGINE_FORUMACTIF, {".name"}, {".postdetails"}, {".postbody", "div"},
     DATE_IS_LAST_TEXT, NOTICE_AFTER_BODY},
};
// clang-format on

static int64_t whole_number(const char *digits)
{
    const size_t length = strspn(digits, G_CSET_DIGITS);
    const bool is_whole =
        length > 0 && length <= NUMBER_DIGITS_MAX && (unsigned char)digits[length] <= ' ';
    return is_whole ? g_ascii_strtoll(digits, NULL, 10) : -1;
}

int64_t theme_post_number(const xmlNode *node, enum engine *engine)
{
    static const char NUMBERED[] = "post--";
    if (!html_has_class(node, "post") && !html_has_class(node, "post-wrap"))
        return -1;
    const char *class = strstr(html_classes(node), NUMBERED);
    const char *id = html_attribute(node, "id");
    if (engine != NULL)
        *engine = class != NULL ? ENGINE_FORUMACTIF : ENGINE_PHPBB;
    if (class != NULL)
        return whole_number(class + strlen(NUMBERED));
    return id[0] == 'p' ? whole_number(id + 1) : -1;
}

/* Players fill their profiles and signatures, where a theme's classes may turn up again. */
static bool is_passed_over(const xmlNode *node)
{
    return html_classes(node)[0] != '\0' &&
           (html_has_class(node, "vote") || html_has_class(node, "poster-profile") ||
            html_has_class(node, "signature") || theme_post_number(node, NULL) >= 0);
}

const xmlNode *theme_find(const xmlNode *root, const char *step)
{
    bool enters = true;
    for (const xmlNode *node = root; (node = html_next(node, root, enters)) != NULL;) {
        enters = node->type == XML_ELEMENT_NODE && !is_passed_over(node);
        if (enters && (step[0] == '.' ? html_has_class(node, step + 1) : html_is(node, step)))
            return node;
    }
    return NULL;
}

static const xmlNode *follow(const xmlNode *node, const char *const path[STEPS_MAX])
{
    for (size_t i = 0; node != NULL && i < STEPS_MAX && path[i] != NULL; i++)
        node = theme_find(node, path[i]);
    return node;
}

static bool is_within(const xmlNode *node, const xmlNode *ancestor)
{
    while (node != NULL && node != ancestor)
        node = node->parent;
    return node != NULL;
}

static bool fits(const struct theme *theme, const xmlNode *post, enum engine engine,
                 struct post_parts *parts)
{
    *parts =
        (struct post_parts){.date_place = theme->date_place, .notice_place = theme->notice_place};
    parts->author = theme->engine == engine ? follow(post, theme->author) : NULL;
    parts->date = parts->author != NULL ? follow(post, theme->date) : NULL;
    parts->body = parts->date != NULL ? follow(post, theme->body) : NULL;
    /* Where a forum allows HTML, a player could write a name or a date into the post. */
    return parts->body != NULL && !is_within(parts->author, parts->body) &&
           !is_within(parts->date, parts->body);
}

bool theme_find_parts(const xmlNode *post, enum engine engine, size_t *theme,
                      struct post_parts *parts)
{
    for (size_t tried = 0; tried < G_N_ELEMENTS(THEMES); tried++) {
        if (fits(&THEMES[*theme], post, engine, parts))
            return true;
        *theme = (*theme + 1) % G_N_ELEMENTS(THEMES);
    }
    return false;
}
