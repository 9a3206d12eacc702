#include "forum_files.h"

#include <inttypes.h>
#include <string.h>

#include "act.h"
#include "base/log.h"
#include "base/when.h"
#include "forum_tell.h"
#include "game/words.h"
#include "ledger/pending.h"
#include "message/sentences/following.h"
#include "pace.h"

enum {
    /* How long a file is asked for, from its first failure. */
    PERSISTENCE_S = WEEK_S,
    SETTLED = -1,
};

/* A forum may answer a guest with a page that says no, and call that a success. */
static struct http_reply *download(struct forum_site *site, const char *url, size_t bytes_max,
                                   bool *may_change, GError **error)
{
    int32_t status = 0;
    g_autoptr(HttpReply) reply = forum_site_get(site, url, bytes_max, &status, error);
    const char *type = reply != NULL ? http_header(reply, "content-type") : NULL;
    const bool is_page = type != NULL && g_str_has_prefix(type, "text/html");
    *may_change =
        is_page || status == 401 || status == 403 || error_status(*error) == STATUS_SYSTEM;
    if (reply != NULL && !is_page)
        return g_steal_pointer(&reply);
    if (*may_change && error_status(*error) != STATUS_SYSTEM) {
        g_clear_error(error);
        REFUSE(error, MSG_FILES_FOR_MEMBERS);
    }
    return NULL;
}

/* The attachments of one post that have come. They are judged together, so that the first game
 * counts. */
struct downloads {
    GPtrArray *replies;
    GPtrArray *memos;
    GArray *files;
};

/* Their memos' names are the request's token, for a crash before the memos are written. */
static bool hand_in(struct campaign *campaign, const struct post *post, const struct downloads *got,
                    GError **error)
{
    g_autoptr(GString) token = g_string_new(NULL);
    for (guint i = 0; i < got->memos->len; i++)
        g_string_append(token, got->memos->pdata[i]);
    g_autofree char *actor = g_strconcat("forum:", post->author, NULL);
    g_autoptr(Effects) effects =
        act_submit(campaign, actor, post->faction, got->files, token->str, error);
    for (guint i = 0; effects != NULL && i < effects->files->len; i++) {
        const struct replay_file *file = &g_array_index(effects->files, struct replay_file, i);
        g_autofree char *words = message_words(&file->judgment.message);
        if (!file_shares_receipt(file))
            log_line("%s %s \"%s\": %s", replay_label(file->id).text,
                     OUTCOME_CODES[file->judgment.outcome], file->name, words);
    }
    bool settled = effects != NULL;
    for (guint i = 0; settled && i < got->memos->len; i++)
        settled = campaign_set_memo_number(campaign, got->memos->pdata[i], SETTLED, error);
    return settled;
}

static char *url_of(const struct attachment *attachment)
{
    return forum_url_without_session(attachment->url != NULL ? attachment->url : "");
}

/* With no host in it, since a forum may move. */
static char *memo_of(const struct post *post, const struct attachment *attachment)
{
    g_autofree char *url = url_of(attachment);
    const char *tail = strrchr(url, '/');
    return g_strdup_printf("forum_file:%s:%" PRId64 ":%.100s", post->thread->topic, post->number,
                           tail != NULL ? tail : "");
}

/* 0 while a file is new, then the time of its first failure, or SETTLED. If the ledger cannot say,
 * it passes for new: its token keeps it from counting twice. */
static int64_t noted(struct campaign *campaign, const struct post *post,
                     const struct attachment *attachment)
{
    g_autofree char *memo = memo_of(post, attachment);
    return act_file_bytes_max(attachment->name) > 0 ? campaign_memo_number(campaign, memo)
                                                    : SETTLED;
}

static bool take(struct forum_site *site, const struct post *post,
                 const struct attachment *attachment, const struct downloads *got, bool *owed,
                 GError **error)
{
    struct campaign *campaign = site->campaign;
    const int64_t since = noted(campaign, post, attachment);
    if (since == SETTLED)
        return true;
    g_autofree char *url = url_of(attachment);
    g_autofree char *memo = memo_of(post, attachment);
    bool may_change = false;
    g_autoptr(GError) cause = NULL;
    g_autoptr(HttpReply) reply =
        download(site, url, act_file_bytes_max(attachment->name), &may_change, &cause);
    if (reply != NULL) {
        act_add_file(got->files, attachment->name, reply);
        g_ptr_array_add(got->replies, g_steal_pointer(&reply));
        g_ptr_array_add(got->memos, g_steal_pointer(&memo));
        return true;
    }
    const int64_t now = campaign_now(campaign);
    const int64_t failing_s = since != 0 ? now - since : 0;
    const bool waits =
        !pace_keep_going() || (error_status(cause) == STATUS_SYSTEM && failing_s < FILE_PATIENCE_S);
    if (!waits)
        forum_tell_once(campaign, memo,
                        message_then(message_then(MESSAGE(MSG_FORUM_FILE_LOST, attachment->name,
                                                          post->number, post->author),
                                                  error_message(cause)),
                                     MESSAGE(MSG_FETCH_IT_YOURSELF)),
                        (struct remedy[]){REMEDY("submit", OPERAND("file", ""))});
    const bool goes_on = waits || (may_change && failing_s < PERSISTENCE_S);
    *owed |= goes_on;
    if (!campaign_set_memo_number(campaign, memo, goes_on ? now - failing_s : SETTLED, error))
        return false;
    if (waits)
        g_propagate_error(error, g_steal_pointer(&cause));
    return !waits;
}

#define ATTACHMENT_AT(post, index) (&g_array_index((post)->attachments, struct attachment, index))

bool forum_files_are_due(struct campaign *campaign, const struct post *post)
{
    for (guint i = 0; i < post->attachments->len; i++) {
        if (noted(campaign, post, ATTACHMENT_AT(post, i)) != SETTLED)
            return true;
    }
    return false;
}

bool forum_files_take(struct forum_site *site, const struct post *post, bool *owed, GError **error)
{
    g_autoptr(GPtrArray) replies = g_ptr_array_new_with_free_func((GDestroyNotify)http_reply_free);
    g_autoptr(GPtrArray) memos = g_ptr_array_new_with_free_func(g_free);
    g_autoptr(GArray) files = arguments_new();
    const struct downloads got = {replies, memos, files};
    for (guint i = 0; i < post->attachments->len; i++) {
        if (!take(site, post, ATTACHMENT_AT(post, i), &got, owed, error))
            return false;
    }
    return files->len == 0 || hand_in(site->campaign, post, &got, error);
}
