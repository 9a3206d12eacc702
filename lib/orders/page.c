#include "orders/page.h"

#include <inttypes.h>
#include <string.h>

#include "base/pattern.h"
#include "base/text.h"
#include "base/when.h"
#include "game/accounts.h"
#include "message/refusal.h"
#include "message/sentences/forum.h"
#include "orders/page_frame.h"
#include "orders/page_text.h"
#include "orders/post_text.h"

enum {
    ATTACHMENTS_MAX = 100, /* of one post */
    NOTICE_HEAD_BYTES = 48,
    CLOCK_SLACK_S = 10 * MINUTE_S
};

struct page {
    struct reading *reading;
    const struct page_frame *frame;
    struct forum_clock clock;
    size_t theme;
    bool is_damaged;
    GHashTable *bodies; /* the elements that hold the text of the posts read so far */
    GPtrArray *notices; /* for each post read, its notice of an edit or NULL */
};

static const char *engine_name(enum engine engine)
{
    switch (engine) {
    case ENGINE_PHPBB:
        return "phpbb";
    case ENGINE_FORUMACTIF:
        break;
    }
    return "forumactif";
}

static char *date_text(const struct post_parts *parts, const char *author)
{
    const xmlNode *time = theme_find(parts->date, "time");
    if (time != NULL && html_attribute(time, "datetime")[0] != '\0')
        return text_line(html_attribute(time, "datetime"));
    switch (parts->date_place) {
    case DATE_IS_ALL:
        return page_line(parts->date);
    case DATE_IS_LAST_TEXT:
        return parts->date->last != NULL ? page_line_from(parts->date->last) : g_strdup("");
    case DATE_AFTER_AUTHOR:
        break;
    }
    g_autofree char *line = page_line(parts->date);
    g_autofree char *spaced = g_strconcat(" ", author, " ", NULL);
    const char *date = strstr(line, spaced);
    date = date != NULL ? date + strlen(spaced) : line;
    return g_strdup(g_str_has_prefix(date, "» ") ? date + strlen("» ") : date);
}

static bool opens_edit_notice(const char *words)
{
    if (words[0] == '\0')
        return false;
    g_autofree char *head = g_strndup(words + strspn(words, " \t\r\n"), NOTICE_HEAD_BYTES);
    if (strstr(head, "Last") == NULL && strstr(head, "Derni") == NULL)
        return false;
    g_autofree char *folded = text_fold(head);
    return g_str_has_prefix(folded, "last edited by") ||
           g_str_has_prefix(folded, "derniere edition par");
}

/* phpBB words it in many ways, and uses the same box to say that a topic was bumped. */
static char *boxed_notice(const xmlNode *body)
{
    static struct pattern bump = {.source = "^(?:last bumped|(?:\\S+ ){0,3}remont)"};
    for (const xmlNode *box = body->next; box != NULL; box = box->next) {
        g_autofree char *line = html_has_class(box, "notice") ? page_line(box) : NULL;
        if (line != NULL && line[0] != '\0' && !pattern_matches(&bump, line))
            return g_steal_pointer(&line);
    }
    return NULL;
}

/* NULL if the post was not edited. The forum's notice comes after any that a player typed. */
static char *edit_notice(const xmlNode *element, const struct post_parts *parts)
{
    const xmlNode *node = parts->body;
    bool enters = false;
    switch (parts->notice_place) {
    case NOTICE_IN_BOX:
        return boxed_notice(parts->body);
    case NOTICE_ENDS_BODY:
        element = parts->body;
        break;
    case NOTICE_AFTER_BODY:
        break;
    }
    const xmlNode *last = NULL;
    while ((node = html_next(node, element, enters)) != NULL) {
        enters = !html_has_class(node, "postprofile") && theme_post_number(node, NULL) < 0 &&
                 !page_is_aside(node);
        last = opens_edit_notice(html_words(node)) ? node : last;
    }
    return last != NULL ? page_line_from(last) : NULL;
}

/* "Last edited by Jim on Ice on Tue Mar 03, 2026 12:20 pm, edited 1 time in total." 0 if unknown.
 */
static int64_t edit_time(struct forum_clock clock, const char *notice, int64_t posted)
{
    static struct pattern count = {.source = "^(.*?)(?:[,;] ?(?:edited|edite|modifie) |\\.?$)"};
    static const char *const leads[] = {" on ",     " le ",   " hier",
                                        " aujourd", " today", " yesterday"};
    g_autofree char *folded = text_fold(notice);
    g_auto(GStrv) groups = pattern_groups(&count, folded);
    clock.previous = posted - posted % MINUTE_S;
    for (const char *at = groups != NULL ? groups[1] : ""; (at = strchr(at, ' ')) != NULL; at++) {
        int64_t time = 0;
        for (size_t i = 0; i < G_N_ELEMENTS(leads); i++)
            if (g_str_has_prefix(at, leads[i]) && post_date_read(&clock, at, &time) == DATE_SOUND)
                return time + MINUTE_S > posted ? MAX(time, posted) : 0;
    }
    return 0;
}

static void add_attachments(const struct page *page, struct post *post, const xmlNode *box)
{
    for (const xmlNode *node = box; (node = html_next(node, box, true)) != NULL;) {
        const char *href = html_attribute(node, "href");
        /* A link in a file's comment is no file. */
        if (post->attachments->len == ATTACHMENTS_MAX || !html_has_class(node, "postlink") ||
            strstr(href, "download") == NULL || html_is(node->parent, "em"))
            continue;
        const struct attachment attachment = {page_line(node), text_line(href),
                                              page_frame_resolve(page->frame, href)};
        g_array_append_val(post->attachments, attachment);
    }
}

static void read_attachments(const struct page *page, struct post *post, const xmlNode *element)
{
    bool enters = true;
    for (const xmlNode *node = element; (node = html_next(node, element, enters)) != NULL;) {
        const bool is_box =
            html_has_class(node, "attachbox") || html_has_class(node, "inline-attachment");
        if (is_box)
            add_attachments(page, post, node);
        enters = !is_box && !html_is(node, "blockquote") && !html_has_class(node, "quote") &&
                 theme_post_number(node, NULL) < 0;
    }
}

static bool is_in_a_body(const struct page *page, const xmlNode *node)
{
    while (node != NULL && !g_hash_table_contains(page->bodies, node))
        node = node->parent;
    return node != NULL;
}

/* A moderator's page also has the posts that are deleted or await approval. */
static bool is_withheld(const xmlNode *element, const xmlNode *body)
{
    bool is_queued = false;
    for (const xmlNode *node = body->prev; node != NULL; node = node->prev) {
        const xmlNode *link = html_has_class(node, "rules") ? theme_find(node, "a") : NULL;
        is_queued |= html_has_class(node, "mcp_approve") || html_has_class(node, "unapproved") ||
                     (link != NULL && strstr(html_attribute(link, "href"), "i=queue") != NULL);
    }
    return is_queued || html_has_class(element, "deleted");
}

static bool read_text(struct page *page, struct post *post, const char *text, GError **error)
{
    static struct pattern reminder = {
        .source = "^(?:rappel du premier message|first topic message reminder) ?:"};
    post->is_repeat = page->reading->thread->posts->len == 1 && pattern_matches(&reminder, text);
    if (!post_text_read(page->reading, post, text, error))
        return false;
    post_digest(post, post->doubtful_orders != NULL ? post->doubtful_orders : post->orders);
    if (post->is_repeat) {
        g_array_set_size(post->orders, 0);
        g_clear_pointer(&post->doubtful_orders, g_array_unref);
    }
    return true;
}

static bool is_garbled(const char *text)
{
    return text != NULL && strstr(text, "\uFFFD") != NULL;
}

static bool read_post(struct page *page, const xmlNode *element, GError **error)
{
    struct reading *reading = page->reading;
    const int32_t line = element->line;
    const int64_t number = theme_post_number(element, NULL);
    struct post_parts parts;
    if (number == 0)
        return true;
    if (is_in_a_body(page, element)) {
        NOTE(reading, MSG_POST_IN_POST, line, number);
        return true;
    }
    const bool fits = theme_find_parts(element, page->frame->engine, &page->theme, &parts);
    if (fits ? is_withheld(element, parts.body) : theme_find(element, ".ignore") != NULL) {
        NOTE(reading, *(fits ? &MSG_POST_WITHHELD : &MSG_POST_HIDDEN), line, number);
        return true;
    }
    g_autofree char *author = fits ? page_line(parts.author) : NULL;
    if (author == NULL || author[0] == '\0')
        return REFUSE(error, MSG_PAGE_UNKNOWN_LAYOUT, reading->file->name);
    g_hash_table_add(page->bodies, (void *)parts.body);
    struct post *post = reading_add_post(reading, number, line, author, error);
    if (post == NULL)
        return false;
    char *notice = edit_notice(element, &parts);
    g_ptr_array_add(page->notices, notice);
    post->is_edited = notice != NULL;
    post->date = date_text(&parts, author);
    g_autofree char *text = page_text(parts.body);
    if (page->is_damaged &&
        (is_garbled(author) || is_garbled(text) || is_garbled(post->date) || is_garbled(notice)))
        return REFUSE(error, MSG_PAGE_GARBLED, reading->file->name, line);
    post->date_fault = post_date_read(&page->clock, post->date, &post->time);
    read_attachments(page, post, element);
    return read_text(page, post, text, error);
}

/* Only now is it known whether some date on the page shows that days come before months. */
static bool settle_dates(struct page *page, GError **error)
{
    const struct thread_file *file = page->reading->file;
    GArray *posts = page->reading->thread->posts;
    const struct post *latest = NULL;
    for (guint i = 0; i < posts->len; i++) {
        struct post *post = &g_array_index(posts, struct post, i);
        page->clock.previous = i > 0 ? post[-1].time : 0;
        if (post->date_fault == DATE_TWO_WAYS)
            post->date_fault = post_date_read(&page->clock, post->date, &post->time);
        if (post->date_fault == DATE_TWO_WAYS)
            return REFUSE(error, MSG_PAGE_DATE_TWO_WAYS, file->name, post->number, post->date);
        if (post->date_fault == DATE_UNREADABLE)
            return REFUSE(error, MSG_PAGE_DATE_UNREADABLE, file->name, post->number, post->date);
        if (post->is_edited)
            post->edited_at = edit_time(page->clock, page->notices->pdata[i], post->time);
        latest = latest == NULL || post->time > latest->time ? post : latest;
    }
    if (latest != NULL && file->saved_at != 0 && latest->time > file->saved_at + CLOCK_SLACK_S)
        NOTE(page->reading, MSG_POST_AFTER_SAVING, latest->line, latest->number,
             as_time(latest->time, file->zone), as_time(file->saved_at, file->zone));
    return true;
}

static void find_factions(const struct reading *reading)
{
    g_autoptr(GHashTable) seen = g_hash_table_new(g_str_hash, g_str_equal);
    for (guint i = 0; reading->file->state != NULL && i < reading->thread->posts->len; i++) {
        struct post *post = &g_array_index(reading->thread->posts, struct post, i);
        const struct post *earlier = g_hash_table_lookup(seen, post->author);
        post->faction = earlier != NULL ? earlier->faction
                                        : forum_author_faction(reading->file->state, post->author);
        g_hash_table_insert(seen, post->author, post);
    }
}

bool page_read(struct reading *reading, const char *bytes, size_t size, GError **error)
{
    const struct thread_file *file = reading->file;
    struct thread *thread = reading->thread;
    bool is_damaged = false;
    g_autoptr(xmlDoc) tree =
        html_parse(file->name, bytes, size, file->encoding, &is_damaged, error);
    if (tree == NULL)
        return false;
    g_auto(PageFrame) frame = {0};
    page_frame_read(&frame, tree, file->url);
    if (frame.posts->len == 0)
        return page_refuse_empty(tree, file->name, error);
    if (frame.topic == 0)
        return REFUSE(error, MSG_PAGE_UNKNOWN_LAYOUT, file->name);
    thread->is_page = true;
    /* No host: some ways of saving a page keep it and some do not, and forums move. */
    TEXT_PRINT(thread->topic, "%s:%" PRId64, engine_name(frame.engine), frame.topic);
    thread->url = g_strdup(frame.url);
    if (frame.next_href != NULL)
        thread->next_url = frame.url != NULL ? page_frame_resolve(&frame, frame.next_href)
                                             : text_line(frame.next_href);
    g_autoptr(GTimeZone) zone = page_frame_zone(&frame, file);
    g_autoptr(GHashTable) bodies = g_hash_table_new(NULL, NULL);
    g_autoptr(GPtrArray) notices = g_ptr_array_new_with_free_func(g_free);
    struct page page = {reading,
                        &frame,
                        {.zone = zone, .now = file->saved_at},
                        .is_damaged = is_damaged,
                        .bodies = bodies,
                        .notices = notices};
    for (guint i = 0; i < frame.posts->len; i++)
        if (!read_post(&page, frame.posts->pdata[i], error))
            return false;
    const bool repeats =
        thread->posts->len > 0 && g_array_index(thread->posts, struct post, 0).is_repeat;
    thread->offset = frame.offset;
    thread->end = MAX(frame.next_offset, frame.offset + thread->posts->len - repeats);
    find_factions(reading);
    return settle_dates(&page, error) && reading_sort_posts(reading, error);
}
