#include "forum.h"

#include <inttypes.h>
#include <string.h>

#include "act.h"
#include "base/when.h"
#include "forum_files.h"
#include "forum_tell.h"
#include "ledger/pending.h"
#include "ledger/queries.h"
#include "message/sentences/following.h"
#include "message/sentences/forum.h"
#include "message/sentences/time.h"
#include "pace.h"

#define PLACE_MEMO "forum_place"

enum {
    /* The rest waits for the next round. */
    ROUND_PAGES_MAX = 100,
    ROUND_BYTES_MAX = 32 * 1024 * 1024,
    CLOCK_SLACK_S = 10 * MINUTE_S,
};

struct forum {
    struct forum_site site;
    bool has_failed; /* in its last round */
    /* From forum_fetch() to forum_finish(): */
    GArray *pages; /* of struct page; else NULL */
    GError *failure;
};

struct page {
    char *url;
    GBytes *bytes;
    struct thread *thread;
    bool is_owed; /* it has a file or a post that the next round must see again */
};

struct forum *forum_new(struct campaign *campaign)
{
    struct forum *forum = g_new(struct forum, 1);
    *forum = (struct forum){
        .site = {campaign, .http = http_new("bwledger-bridge/" BWL_VERSION
                                            " (reads one topic for its game master)")}};
    return forum;
}

void forum_free(struct forum *forum)
{
    http_free(forum->site.http);
    g_free(forum);
}

static void page_clear(void *data)
{
    struct page *page = data;
    g_free(page->url);
    g_bytes_unref(page->bytes);
    thread_free(page->thread);
}

#define PAGE_AT(pages, index) (&g_array_index(pages, struct page, index))
#define POST_AT(page, index) (&g_array_index((page)->thread->posts, struct post, index))

/* INT64_MAX if it has none of its own. */
static int64_t first_post(const struct page *page)
{
    for (guint i = 0; i < page->thread->posts->len; i++) {
        if (!POST_AT(page, i)->is_repeat)
            return POST_AT(page, i)->number;
    }
    return INT64_MAX;
}

/* The reader's refusals tell a GM how to save a page, which is not what mends these. */
static void reword(int32_t status, GError **error)
{
    const struct sentence *cause = error_message(*error).sentence;
    if (cause == &MSG_PAGE_LOGIN || status == 401 || status == 403) {
        g_clear_error(error);
        REFUSE(error, MSG_FORUM_WALLED);
    } else if (cause == &MSG_PAGE_MISSING_TOPIC || status == 404 || status == 410) {
        g_clear_error(error);
        REFUSE(error, MSG_FORUM_NO_TOPIC);
    } else if (cause == &MSG_REDIRECT_ELSEWHERE) {
        const struct message where = error_message(*error);
        g_clear_error(error);
        error_refuse(error, message_then(where, MESSAGE(MSG_FORUM_MOVED)));
    } else if (cause == &MSG_PAGE_MISSING) {
        g_clear_error(error);
        REFUSE(error, MSG_FORUM_NOT_FIRST_PAGE);
    } else if (cause == &MSG_PAGE_UNKNOWN_LAYOUT) {
        g_clear_error(error);
        REFUSE(error, MSG_FORUM_NO_POSTS);
    }
}

/* By the forum's clock, from which its "yesterday" counts, unless that is far out. */
static int64_t served_at(const struct http_reply *reply, int64_t asked_at)
{
    const int64_t stated = http_header_time(reply, "date");
    return ABS(stated - asked_at) < CLOCK_SLACK_S ? stated : asked_at;
}

static bool fetch_page(struct forum_site *site, const char *url, GArray *pages, GError **error)
{
    const int64_t asked_at = campaign_now(site->campaign);
    int32_t status = 0;
    g_autoptr(HttpReply) reply = forum_site_get(site, url, 0, &status, error);
    const struct state *state = campaign_state(site->campaign);
    g_autofree char *name = forum_url_without_session(url);
    g_autoptr(Thread) thread =
        reply == NULL ? NULL
                      : thread_read(&(struct thread_file){name, reply->body, state->setup->timezone,
                                                          served_at(reply, asked_at),
                                                          .url = reply->url, .state = state},
                                    error);
    /* The reader also takes pasted threads, and an error in plain text may look like an empty one.
     */
    if (thread != NULL &&
        (!thread->is_page ||
         (pages->len > 0 && strcmp(thread->topic, PAGE_AT(pages, 0)->thread->topic) != 0)))
        REFUSE(error, MSG_PAGE_UNKNOWN_LAYOUT, name);
    if (*error != NULL) {
        reword(status, error);
        return false;
    }
    const struct page page = {g_steal_pointer(&name), g_bytes_ref(reply->body),
                              g_steal_pointer(&thread), false};
    g_array_append_val(pages, page);
    return true;
}

/* The place is three lines: forum.url, a page's address, and the number of its first post. Deleted
 * posts draw later ones back to earlier pages, so if that post has left, the topic is read afresh.
 */
static bool fetch_first_page(struct forum_site *site, GArray *pages, GError **error)
{
    g_autofree char *memo = campaign_memo(site->campaign, PLACE_MEMO, error);
    if (memo == NULL)
        return false;
    g_auto(GStrv) place = g_strsplit(memo, "\n", 3);
    if (g_strv_length(place) == 3 && strcmp(place[0], site->settings.url) == 0 &&
        strcmp(place[1], place[0]) != 0) {
        const bool read = fetch_page(site, place[1], pages, error);
        if (read ? first_post(PAGE_AT(pages, 0)) <= g_ascii_strtoll(place[2], NULL, 10)
                 : error_message(*error).sentence != &MSG_FORUM_NO_TOPIC)
            return read;
        g_clear_error(error);
        g_array_set_size(pages, 0);
    }
    return fetch_page(site, site->settings.url, pages, error);
}

static bool fetch_pages(struct forum_site *site, GArray *pages, GError **error)
{
    if (!forum_site_begin(site, error) || !fetch_first_page(site, pages, error))
        return false;
    for (size_t bytes = 0;;) {
        const struct page *last = PAGE_AT(pages, pages->len - 1);
        const int64_t offset = last->thread->offset;
        bytes += g_bytes_get_size(last->bytes);
        if (last->thread->next_url == NULL || pages->len == ROUND_PAGES_MAX ||
            bytes > ROUND_BYTES_MAX)
            return true;
        g_autofree char *next = forum_url_without_session(last->thread->next_url);
        if (!fetch_page(site, next, pages, error))
            return false;
        if (PAGE_AT(pages, pages->len - 1)->thread->offset <= offset) {
            g_array_set_size(pages, pages->len - 1);
            return REFUSE(error, MSG_FORUM_GOES_ROUND);
        }
    }
}

/* Up to and with post number `until`, or all of them for 0. */
static struct effects *import_pages(struct campaign *campaign, const GArray *pages, int64_t until,
                                    GError **error)
{
    g_auto(Call) call =
        act_call(campaign, action_find("import", NULL), (struct actor){"forum", ROLE_GM, NONE});
    for (guint i = 0; i < pages->len; i++) {
        arguments_add(call.given, "file", PAGE_AT(pages, i)->url, PAGE_AT(pages, i)->bytes);
        ARGUMENTS_OF(call.given)[i].time = PAGE_AT(pages, i)->thread->saved_at;
    }
    g_autofree char *number = g_strdup_printf("%" PRId64, until);
    if (until != 0)
        arguments_add(call.given, "until", number, NULL);
    if (!action_run(&call, error)) {
        reword(0, error);
        return NULL;
    }
    forum_tell_import(campaign, PAGE_AT(pages, 0)->thread->topic, call.effects);
    return g_steal_pointer(&call.effects);
}

/* Each file is handed in at its place among the posts: after the one that began its battle, and
 * before those that lie beyond the turn's end. `until` is as for import_pages(). */
static bool take_files(struct forum_site *site, GArray *pages, int64_t until, GError **error)
{
    struct campaign *campaign = site->campaign;
    struct store *store = campaign_read_begin(campaign, error);
    const int64_t began_at = store != NULL ? history_began_at(store) : 0;
    if (store == NULL || !campaign_read_end(campaign, error))
        return false;
    int64_t previous = 0;
    for (struct page *page = PAGE_AT(pages, 0); page < PAGE_AT(pages, pages->len); page++) {
        for (guint i = 0; i < page->thread->posts->len; i++) {
            const struct post *post = POST_AT(page, i);
            if ((until == 0 || post->number <= until) &&
                MAX(post->time, post->edited_at) + MINUTE_S > began_at &&
                forum_files_are_due(campaign, post)) {
                g_autoptr(Effects) earlier =
                    previous != 0 ? import_pages(campaign, pages, previous, error) : NULL;
                if (*error != NULL || !forum_files_take(site, post, &page->is_owed, error))
                    return false;
            }
            previous = MAX(previous, post->number);
        }
    }
    return true;
}

static bool was_answered(const struct effects *effects, const struct post *post)
{
    for (guint i = 0; i < effects->answers->len; i++) {
        if (g_array_index(effects->answers, struct answer, i).post == post->number)
            return true;
    }
    return false;
}

/* One that lies beyond a deadline which cannot close yet; or, while its turn lasts, a stranger's
 * orders, which count if the GM makes the name known. */
static bool must_be_given_again(struct store *store, const struct effects *effects,
                                const struct post *post)
{
    int32_t faction = NONE;
    char digest[SHA256_HEX_BYTES];
    if (!history_post(store, post->thread->topic, post->number, &faction, digest))
        return !post->is_repeat && !was_answered(effects, post);
    return faction == NONE && post->orders->len > 0 && post->time >= effects->after->turn_opened_at;
}

static bool keep_place(const struct forum_site *site, const GArray *pages,
                       const struct effects *effects, GError **error)
{
    struct store *store = campaign_aside_begin(site->campaign, error);
    if (store == NULL)
        return false;
    const struct page *page = PAGE_AT(pages, 0);
    for (; page < PAGE_AT(pages, pages->len - 1); page++) {
        bool stays = page->is_owed;
        for (guint i = 0; !stays && i < page->thread->posts->len; i++)
            stays = must_be_given_again(store, effects, POST_AT(page, i));
        if (stays)
            break;
    }
    g_autofree char *place =
        g_strdup_printf("%s\n%s\n%" PRId64, site->settings.url, page->url, first_post(page));
    g_autofree char *former = memo_read(store, PLACE_MEMO);
    if (strcmp(place, former) != 0)
        memo_write(store, PLACE_MEMO, place);
    return campaign_aside_end(site->campaign, true, error);
}

void forum_fetch(struct forum *forum)
{
    struct forum_site *site = &forum->site;
    const bool is_current = campaign_refresh(site->campaign, &forum->failure);
    site->settings = campaign_state(site->campaign)->setup->forum;
    if (is_current && site->settings.url[0] == '\0')
        return;
    forum->pages = g_array_new(FALSE, FALSE, sizeof(struct page));
    g_array_set_clear_func(forum->pages, page_clear);
    if (is_current)
        fetch_pages(site, forum->pages, &forum->failure);
}

bool forum_has_pages(const struct forum *forum)
{
    return forum->pages != NULL && forum->failure == NULL;
}

/* INT32_MAX if there is none. */
static int64_t first_post_after(const GArray *pages, int64_t time)
{
    for (const struct page *page = PAGE_AT(pages, 0); page < PAGE_AT(pages, pages->len); page++) {
        for (guint i = 0; i < page->thread->posts->len; i++) {
            if (POST_AT(page, i)->time > time)
                return POST_AT(page, i)->number;
        }
    }
    return INT32_MAX;
}

void forum_play_until(struct forum *forum, int64_t time)
{
    const int64_t until = forum_has_pages(forum) ? first_post_after(forum->pages, time) - 1 : 0;
    if (until > 0 && take_files(&forum->site, forum->pages, until, &forum->failure))
        effects_free(import_pages(forum->site.campaign, forum->pages, until, &forum->failure));
}

bool forum_finish(struct forum *forum)
{
    struct forum_site *site = &forum->site;
    g_autoptr(GArray) pages = g_steal_pointer(&forum->pages);
    g_autoptr(GError) failure = g_steal_pointer(&forum->failure);
    if (pages == NULL)
        return !forum->has_failed;
    g_autoptr(Effects) effects = failure == NULL && take_files(site, pages, 0, &failure)
                                     ? import_pages(site->campaign, pages, 0, &failure)
                                     : NULL;
    forum->has_failed = effects == NULL || !keep_place(site, pages, effects, &failure);
    forum_site_end(site);
    if (pace_keep_going())
        forum_tell_outcome(site->campaign, failure);
    return !forum->has_failed;
}
