#include "forum_tell.h"

#include <string.h>

#include "base/log.h"
#include "ledger/announce.h"
#include "ledger/pending.h"
#include "message/sentences/following.h"
#include "message/sentences/time.h"
#include "store/tokens.h"
#include "text/document.h"
#include "text/writer.h"

#define TROUBLE_MEMO "forum_trouble"

static void log_message(const struct message *message, const struct remedy *remedy)
{
    g_autoptr(Document) document = document_new();
    document_message(document, TONE_PLAIN, message);
    if (remedy != NULL)
        document_remedy(document, *remedy);
    g_autofree char *text = g_strstrip(document_write(document, MARKUP_TEXT));
    log_line("%s", text);
}

static void tell_once(struct campaign *campaign, const char *key, const struct message *message,
                      const struct remedy *remedy, bool announced)
{
    g_autofree char *digest = g_compute_checksum_for_string(G_CHECKSUM_SHA256, key, -1);
    g_autofree char *token = g_strconcat("forum-told:", digest, NULL);
    struct store *store = campaign_aside_begin(campaign, NULL);
    if (store == NULL)
        return;
    const bool is_new = !token_used(store, token, &(int64_t){0});
    if (is_new)
        token_use(store, token, 0);
    if (is_new && announced)
        announce_trouble(store, campaign_state(campaign), *message, remedy);
    if (campaign_aside_end(campaign, is_new, NULL))
        log_message(message, remedy);
}

void forum_tell_once(struct campaign *campaign, const char *key, struct message message,
                     const struct remedy *remedy)
{
    tell_once(campaign, key, &message, remedy, true);
}

void forum_tell_outcome(struct campaign *campaign, const GError *failure)
{
    /* An outage has many faces, and is one trouble. */
    const bool may_pass = error_status(failure) == STATUS_SYSTEM;
    const char *code = failure == NULL ? ""
                       : may_pass      ? "outage"
                                       : error_message(failure).sentence->code;
    g_autofree char *last = campaign_memo(campaign, TROUBLE_MEMO, NULL);
    if (g_strcmp0(last, code) == 0)
        return;
    struct message message = MESSAGE(MSG_FORUM_IS_BACK);
    if (failure != NULL)
        message = message_then(message_then(MESSAGE(MSG_FORUM_NOT_READ), error_message(failure)),
                               MESSAGE(MSG_FORUM_TRIED_AGAIN));
    log_message(&message, NULL);
    struct store *store = campaign_aside_begin(campaign, NULL);
    if (store == NULL)
        return;
    memo_write(store, TROUBLE_MEMO, code);
    if (failure != NULL)
        announce_trouble(store, campaign_state(campaign), message, NULL);
    campaign_aside_end(campaign, true, NULL);
}

/* An import repeats what it leaves to the GM, and its remarks, for as long as it is given the page.
 */
static void tell_news(struct campaign *campaign, const char *topic, struct message message,
                      const struct remedy *remedy, bool announced)
{
    g_autofree char *words = message_words(&message);
    g_autofree char *key = g_strjoin(" ", topic, words, NULL);
    tell_once(campaign, key, &message, remedy, announced);
}

void forum_tell_import(struct campaign *campaign, const char *topic, const struct effects *effects)
{
    for (guint i = 0; i < effects->answers->len; i++) {
        const struct answer *answer = &g_array_index(effects->answers, struct answer, i);
        const struct message post = MESSAGE(MSG_FORUM_POST, answer->post, answer->author);
        if (answer->order[0] == '\0') {
            tell_news(campaign, topic, message_then(post, answer->message), &answer->remedy, true);
            continue;
        }
        g_autofree char *head = message_words(&post);
        g_autofree char *refusal = message_words(&answer->message);
        log_line("%s !%s%s%s", head, answer->order, refusal[0] != '\0' ? ": " : "", refusal);
    }
    for (guint i = 0; i < effects->remarks->len; i++) {
        const struct remark *remark = &g_array_index(effects->remarks, struct remark, i);
        if (remark->message.sentence != &MSG_NO_NEW_POST &&
            remark->message.sentence != &MSG_NO_NEW_ORDER)
            tell_news(campaign, topic, remark->message, &remark->remedy, false);
    }
}
