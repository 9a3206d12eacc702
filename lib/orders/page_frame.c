#include "orders/page_frame.h"

#include <stdlib.h>
#include <string.h>

#include "base/pattern.h"
#include "base/text.h"
#include "base/when.h"
#include "message/refusal.h"
#include "message/sentences/forum.h"
#include "orders/page_text.h"

enum {
    ID_DIGITS_MAX = 12
};

struct address {
    int64_t topic; /* 0 if it is not a topic's */
    int64_t offset;
};

/* The page's words on itself, from the most to the least trusted. */
enum witness {
    WITNESS_CANONICAL,
    WITNESS_REPLY_LINK,
    WITNESS_HEADING, /* the last one above the posts, since side columns have headings too */
    WITNESS_SAVED_FROM,
    WITNESS_COUNT
};

static int64_t take_id(const char **at)
{
    const size_t length = strspn(*at, G_CSET_DIGITS);
    const int64_t id = length <= ID_DIGITS_MAX && length > 0 ? g_ascii_strtoll(*at, NULL, 10) : 0;
    *at += length;
    return id;
}

/* "viewtopic.php?f=2&t=42&start=25", or "/t42p25-slug". "/t42p-slug" leads to the topic before. */
static struct address address_of(const char *href)
{
    for (const char *at = href; *at != '\0'; at++) {
        const bool in_query = (*at == '?' || *at == '&') && at[1] == 't' && at[2] == '=';
        if (!in_query && (*at != '/' || at[1] != 't'))
            continue;
        const char *end = at + (in_query ? 3 : 2);
        struct address address = {.topic = take_id(&end)};
        if (*end == 'p' && g_ascii_isdigit(end[1])) {
            end++;
            address.offset = take_id(&end);
        }
        const char *start = in_query ? strstr(href, "start=") : NULL;
        if (start != NULL) {
            start += strlen("start=");
            address.offset = take_id(&start);
        }
        if (address.topic != 0 && strchr(in_query ? "&#" : "-?#", *end) != NULL)
            return address;
    }
    return (struct address){0};
}

static void read_link(const xmlNode *link, const char *href, struct page_frame *frame,
                      const char **witnesses)
{
    const char *relation = html_attribute(link, "rel");
    const bool is_next = strcmp(relation, "next") == 0 ||
                         (html_has_class(link, "right-box") && strstr(href, "start=") != NULL);
    if (is_next && href[0] != '\0' && href[0] != '#')
        frame->next_href = href;
    if (strcmp(relation, "canonical") == 0)
        witnesses[WITNESS_CANONICAL] = href;
    else if (strstr(href, "mode=reply") != NULL)
        witnesses[WITNESS_REPLY_LINK] = href;
    else if (frame->posts->len == 0 &&
             (html_is(link->parent, "h1") || html_is(link->parent, "h2")) &&
             address_of(href).topic != 0)
        witnesses[WITNESS_HEADING] = href;
}

static bool names_zone(const xmlNode *text)
{
    static struct pattern wording = {
        .source = "^UTC|(?:all times|heures? (?:sont )?au format|fuseau horaire).{0,30}UTC"};
    if (strstr(html_words(text), "UTC") == NULL || html_is(text->parent, "a") ||
        html_is(text->parent, "option"))
        return false;
    g_autofree char *folded = text_fold(html_words(text));
    return pattern_matches(&wording, folded);
}

/* Returns the links that are in no post. */
static GPtrArray *walk(const xmlNode *root, struct page_frame *frame, const char **witnesses)
{
    static const char SAVED_FROM[] = " saved from url=(";
    GPtrArray *hrefs = g_ptr_array_new();
    const xmlNode *after_post = NULL;
    bool in_post = false;
    for (const xmlNode *node = root; (node = html_next(node, root, true)) != NULL;) {
        in_post &= node != after_post;
        if (theme_post_number(node, frame->posts->len == 0 ? &frame->engine : NULL) >= 0) {
            g_ptr_array_add(frame->posts, (void *)node);
            after_post = html_next(node, root, false);
            in_post = true;
        } else if (in_post) {
            continue;
        } else if (html_is(node, "a") || html_is(node, "link")) {
            const char *href = html_attribute(node, "href");
            g_ptr_array_add(hrefs, (void *)href);
            read_link(node, href, frame, witnesses);
        } else if (node->type == XML_COMMENT_NODE && node->content != NULL &&
                   g_str_has_prefix((const char *)node->content, SAVED_FROM)) {
            const char *length_end = strchr((const char *)node->content, ')');
            witnesses[WITNESS_SAVED_FROM] = length_end != NULL ? length_end + 1 : NULL;
        } else if (frame->posts->len > 0 && names_zone(node)) {
            frame->zone_text = node;
        }
    }
    return hrefs;
}

/* Forumactif marks no link as the next: it is the one with the smallest higher offset. */
static void find_next_by_offset(struct page_frame *frame, const GPtrArray *hrefs)
{
    int64_t least = INT64_MAX;
    frame->next_href = NULL;
    for (guint i = 0; i < hrefs->len; i++) {
        const struct address address = address_of(hrefs->pdata[i]);
        if (address.topic == frame->topic && address.offset > frame->offset &&
            address.offset < least) {
            least = address.offset;
            frame->next_href = hrefs->pdata[i];
        }
    }
}

static char *web_address(const char *base, const char *href)
{
    g_autofree char *line = g_strstrip(text_line(href));
    const GUriFlags flags = G_URI_FLAGS_ENCODED | G_URI_FLAGS_PARSE_RELAXED;
    g_autoptr(GUri) from = base != NULL ? g_uri_parse(base, flags, NULL) : NULL;
    g_autoptr(GUri) url = g_uri_parse_relative(from, line, flags, NULL);
    /* GLib may resolve to a path with no first slash, which it then cannot write. */
    if (url == NULL || g_uri_get_host(url) == NULL || g_uri_get_path(url)[0] != '/')
        return NULL;
    const char *scheme = g_uri_get_scheme(url);
    const bool is_web = strcmp(scheme, "https") == 0 || strcmp(scheme, "http") == 0;
    return is_web ? g_uri_to_string_partial(url, G_URI_HIDE_FRAGMENT | G_URI_HIDE_USERINFO) : NULL;
}

char *page_frame_resolve(const struct page_frame *frame, const char *href)
{
    return web_address(frame->url, href);
}

void page_frame_read(struct page_frame *frame, const xmlDoc *page, const char *url)
{
    *frame = (struct page_frame){.posts = g_ptr_array_new()};
    const char *witnesses[WITNESS_COUNT] = {0};
    g_autoptr(GPtrArray) hrefs = walk((const xmlNode *)page, frame, witnesses);
    for (size_t i = 0; i < WITNESS_COUNT; i++) {
        const struct address address = address_of(witnesses[i] != NULL ? witnesses[i] : "");
        frame->topic = frame->topic != 0 ? frame->topic : address.topic;
        if (address.topic == frame->topic)
            frame->offset = MAX(frame->offset, address.offset);
    }
    const char *const own[] = {url, witnesses[WITNESS_SAVED_FROM], witnesses[WITNESS_CANONICAL],
                               witnesses[WITNESS_HEADING]};
    for (size_t i = 0; i < G_N_ELEMENTS(own) && frame->url == NULL; i++)
        frame->url = own[i] != NULL ? web_address(NULL, own[i]) : NULL;
    if (frame->engine == ENGINE_FORUMACTIF)
        find_next_by_offset(frame, hrefs);
    frame->next_offset = frame->next_href != NULL ? address_of(frame->next_href).offset : 0;
}

void page_frame_clear(struct page_frame *frame)
{
    g_clear_pointer(&frame->posts, g_ptr_array_unref);
    g_clear_pointer(&frame->url, g_free);
}

static int32_t offset_at(GTimeZone *zone, int64_t time)
{
    return g_time_zone_get_offset(zone,
                                  g_time_zone_find_interval(zone, G_TIME_TYPE_UNIVERSAL, time));
}

GTimeZone *page_frame_zone(const struct page_frame *frame, const struct thread_file *file)
{
    static struct pattern stated = {
        .source = "UTC(?: ?([-+−]) ?([01]?[0-9])(?::([0-5][0-9]))?( ?h)?)?([^[]*\\[)?"};
    const xmlNode *text = frame->zone_text;
    if (text == NULL)
        return when_zone(file->zone);
    const char *title = html_attribute(text->parent, "title");
    if (strchr(title, '/') != NULL && when_zone_exists(title))
        return when_zone(title);
    g_autofree char *line = page_line_from(text);
    g_auto(GStrv) groups = pattern_groups(&stated, line);
    g_autoptr(GTimeZone) given = when_zone(file->zone);
    if (groups == NULL)
        return g_steal_pointer(&given);
    const long size = strtol(groups[2], NULL, 10) * HOUR_S + strtol(groups[3], NULL, 10) * MINUTE_S;
    const bool is_summer = groups[5][0] != '\0';
    const int32_t offset = (int32_t)(groups[1][0] == '+' ? size : -size) + is_summer * HOUR_S;
    /* phpBB 3.0 ("UTC + 1 hour [ DST ]") prints every date at one offset. Later ones state today's
     * offset in a place, whose name a language pack may have translated. */
    const bool is_place = strchr(title, '/') != NULL ||
                          (title[0] == '\0' && groups[3][0] != '\0' && groups[4][0] == '\0');
    return is_place && offset_at(given, file->saved_at) == offset ? g_steal_pointer(&given)
                                                                  : g_time_zone_new_offset(offset);
}

bool page_refuse_empty(const xmlDoc *page, const char *name, GError **error)
{
    static struct pattern missing = {
        .source = "(?:topic|post|sujet|message)[^.]{0,40} (?:does not exist|n.existe p)|"
                  "no posts exist|aucun message (?:n.existe )?dans ce sujet"};
    static struct pattern barred = {
        .source = "not authori[sz]ed to|n.etes pas autorise|(?:only|seuls) .{0,60}(?:can read|"
                  "peuvent lire)|(?:registered|inscrit|enregistre) (?:and logged in|et connecte)"};
    static struct pattern login_title = {.source = "log ?in|connexion|connecter"};
    const xmlNode *root = (const xmlNode *)page;
    bool wants_login = false;
    for (const xmlNode *node = root; (node = html_next(node, root, true)) != NULL;) {
        g_autofree char *words = text_fold(html_words(node));
        if (pattern_matches(&missing, words))
            return REFUSE(error, MSG_PAGE_MISSING_TOPIC, name);
        wants_login |=
            pattern_matches(&barred, words) ||
            (html_is(node->parent, "title") && pattern_matches(&login_title, words)) ||
            (html_is(node, "form") && (strcmp(html_attribute(node, "id"), "login") == 0 ||
                                       strcmp(html_attribute(node, "name"), "form_login") == 0));
    }
    return wants_login ? REFUSE(error, MSG_PAGE_LOGIN, name)
                       : REFUSE(error, MSG_PAGE_UNKNOWN_LAYOUT, name);
}
